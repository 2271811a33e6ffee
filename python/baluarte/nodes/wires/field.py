"""The suburb and all that moves in it."""

from typing import cast

from baluarte.app.session import Session
from baluarte.nodes.common.lookup import child, clear, find, spawn
from baluarte.nodes.effects.effects import Effects
from baluarte.nodes.wires.cable import Cable
from baluarte.nodes.wires.flock import Flock
from baluarte.nodes.wires.troop import Troop
from baluarte.nodes.wires.volleys import Volleys
from baluarte.nodes.wires.workers import Workers
from baluarte_rules.wires import TILE, WiresMatch
from godot import Curve2D, Node2D, Path2D, Rect2, Vector2, exposed

_PERCH_PIXELS = 62


@exposed
class WiresField(Node2D):
    troop = child(Troop, "Troop")
    flock = child(Flock, "Flock")
    effects = child(Effects, "Effects")
    _suburb = child(Node2D, "Suburb")
    _workers = child(Workers, "Workers")
    _volleys = child(Volleys, "Volleys")

    def string_cables(self, match: WiresMatch) -> None:
        self.cables: list[Cable] = []
        for number in range(len(match.state.lines)):
            cable = spawn("wires/cable", Cable, find(self, Node2D, "Cables"))
            tree, pole = (self.marker(f"Anchors/{end}{number + 1}") for end in ("Tree", "Pole"))
            cable.string(number, tree, pole, len(match.state.lines[number].tiles) * TILE)
            self.cables.append(cable)
        self._trunk = self._curve("WorkerPath")
        ends = (self._trunk.get_point_position(n) for n in (0, self._trunk.point_count - 1))
        self.workers_area = Rect2(next(ends), Vector2.ZERO).expand(next(ends)).grow(_PERCH_PIXELS)
        self._is_fresh = True

    def marker(self, path: str) -> Vector2:
        return find(self._suburb, Node2D, path).position

    def perch(self, line: int, rank: int, count: int) -> Vector2:
        """Where a sheltering squirrel sits on its line's branch."""
        branch = self._curve(f"Shelters/Line{line + 1}")
        return branch.sample_baked(
            (rank + 0.5) * min(_PERCH_PIXELS, branch.get_baked_length() / count)
        )

    def show_match(self, match: WiresMatch) -> None:
        at_once, self._is_fresh = self._is_fresh, False
        for cable in self.cables:
            cable.show_line(match, at_once=at_once)
        self.troop.show_all(match, self.perch)
        self.flock.show_all(match, self.cables, at_once=at_once)
        self._volleys.show_all(match, self.cables, self.marker("Hollow"))

    def move(self, session: Session, seconds: float, blend: float) -> None:
        """Draws one frame, `blend` of the way through the last step."""
        for cable in self.cables:
            cable.settle(seconds)
        match, ahead = cast(WiresMatch, session.match), blend * session.ticks_per_step
        self.flock.move(self.cables, seconds, blend, session.paused)
        self.troop.move(self.cables, self.flock, seconds, match.tick + ahead)
        self._volleys.move(self.troop, self.flock, match.tick + ahead)
        self._workers.move(match, self._trunk, ahead, session.paused)

    def forget(self) -> None:
        self._is_fresh = True
        for part in (self.troop, self.flock, self._volleys, self._workers):
            part.forget()
            clear(part)
        self.effects.clear()

    def _curve(self, path: str) -> Curve2D:
        curve = find(self._suburb, Path2D, path).curve
        if curve is None:
            raise LookupError(f"the suburb's {path} needs a curve")
        return curve
