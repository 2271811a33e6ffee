"""A roof over each tile that birds drop on, marked in the rounds that use it."""

from baluarte.nodes.common.lookup import find, spawn
from baluarte.nodes.wires.twists.view import TwistView
from baluarte_rules.wires import WiresMatch, middle_of
from godot import Node2D, exposed


@exposed
class Roofs(TwistView):
    def _build(self, match: WiresMatch) -> None:
        self._marks: dict[tuple[int, int], Node2D] = {}
        for flocks in (each for round_ in match.setup.rounds for each in round_.flocks):
            line, tile = flocks.line, flocks.tile
            if line is not None and tile is not None and (line, tile) not in self._marks:
                roof = spawn("wires/neighbourhoods/roof", Node2D, self)
                roof.name = f"Roof{line + 1}_{tile + 1}"
                roof.position = self.cables[line].point(middle_of(tile))
                self._marks[line, tile] = find(roof, Node2D, "Mark")

    def _show(self, match: WiresMatch) -> None:
        for (line, tile), mark in self._marks.items():
            mark.visible = any(flocks.tile == tile for flocks in match.flocks_for(line))
