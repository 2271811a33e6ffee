"""Unseen buttons over every tile and line, with each line's gauge and shelter button."""

from functools import partial

from baluarte.nodes.common.lookup import spawn
from baluarte.nodes.hud.field_camera import FIELD_SIZE
from baluarte.nodes.hud.site_overlay import SiteOverlay
from baluarte.nodes.wires.battle import WiresBattle
from baluarte.nodes.wires.gauge import Gauge
from baluarte.nodes.wires.shelter_button import ShelterButton
from baluarte.nodes.wires.tools import Spot
from godot import Button, Vector2, export, exposed, signal


@exposed
class Tiles(SiteOverlay[WiresBattle, Spot]):
    chosen = signal("line", "tile")
    line_chosen = signal("line")
    """By a click beside its tiles."""
    shelter_asked = signal("line")

    above_pixels = export(float, default=125.0)
    below_pixels = export(float, default=90.0)

    def _ready(self) -> None:
        super()._ready()
        self.gauges: list[Gauge] = []
        self.shelters: list[ShelterButton] = []
        for line in range(len(self.battle.match.state.lines)):
            self._add_line(line)

    def refresh(self) -> None:
        open_lines = self.battle.match.open_lines
        if self.changed("open", open_lines):
            for spot, button in self.buttons.items():
                button.focus_mode = self.FOCUS_ALL if spot.line in open_lines else self.FOCUS_NONE

    def _add_line(self, line: int) -> None:
        field, tiles = self.battle.field, len(self.battle.match.state.lines[line].tiles)
        tree, pole = (field.marker(f"Anchors/{end}{line + 1}") for end in ("Tree", "Pole"))
        top, width = tree.y - self.above_pixels, (pole.x - tree.x) / tiles
        whole = self._add_button(f"Line{line + 1}", Vector2(0, top), FIELD_SIZE[0])
        whole.focus_mode = self.FOCUS_NONE
        whole.pressed.connect(partial(self.line_chosen.emit, line))
        for tile in range(tiles):
            spot, corner = Spot(line, tile), Vector2(tree.x + tile * width, top)
            button = self._add_button(f"Tile{line + 1}_{tile + 1}", corner, width)
            button.pressed.connect(partial(self.chosen.emit, *spot))
            self._watch(spot, button)
        gauge = spawn("wires/hud/gauge", Gauge, self)
        gauge.name, gauge.line = f"Gauge{line + 1}", line
        gauge.position += field.marker(f"Gauges/Line{line + 1}")
        self.gauges.append(gauge)
        shelter = spawn("wires/hud/shelter", ShelterButton, self)
        shelter.name, shelter.line = f"Shelter{line + 1}", line
        shelter.position += tree
        shelter.button.pressed.connect(partial(self.shelter_asked.emit, line))
        self.shelters.append(shelter)

    def _add_button(self, name: str, corner: Vector2, width: float) -> Button:
        button = spawn("wires/hud/tile", Button, self)
        button.name, button.position = name, corner
        button.size = Vector2(width, self.above_pixels + self.below_pixels)
        return button
