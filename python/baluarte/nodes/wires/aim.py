"""Shows where the tool in hand can go, and what it would reach there."""

from baluarte.nodes.common.lookup import art, child, clear, spawn
from baluarte.nodes.wires.field import WiresField
from baluarte.nodes.wires.tools import THROW, Spot, Tool
from baluarte_rules.wires import WiresMatch, middle_of
from godot import Color, Node2D, Rect2, Sprite2D, Texture2D, Vector2, export, exposed


@exposed
class Aim(Node2D):
    free_tile = export(Texture2D)
    reach_colour = export(Color, default=Color(1, 0.97, 0.7, 0.42))
    reach_pixels = export(float, default=34.0)

    _cursor = child(Node2D, "Cursor")
    _ghost = child(Node2D, "Cursor/Ghost")
    _emblem = child(Sprite2D, "Cursor/Emblem")
    _lifted = child(Node2D, "Lifted")

    def __init__(self) -> None:
        self._ghost_of: Tool | None = None
        self._marks: list[Vector2] = []
        self._reaches: list[list[Vector2]] = []

    def show_aim(
        self, match: WiresMatch, field: WiresField, held: Tool | None, spot: Spot | None
    ) -> None:
        lines, kind = match.state.lines, held.squirrel(match.setup) if held else None
        strung = [line for line in match.open_lines if lines[line].restrung_at is None]
        marks = [
            field.cables[line].point(middle_of(tile))
            for line in (strung if kind else ())
            for tile, taken in enumerate(lines[line].tiles)
            if not taken
        ]
        origin = held.origin if held else None
        self._lifted.visible = origin is not None
        if origin:
            self._lifted.position = field.cables[origin.line].point(middle_of(origin.tile))
        reaches: list[list[Vector2]] = []
        self._cursor.visible = spot is not None and spot.line in match.open_lines
        if spot and self._cursor.visible:
            here, squirrel = middle_of(spot.tile), lines[spot.line].tiles[spot.tile]
            self._cursor.position = field.cables[spot.line].point(here)
            self._show_ghost(held, is_taken=squirrel is not None)
            kind = match.setup.squirrels[squirrel.kind] if squirrel else kind
            cable, actions = field.cables[spot.line], match.setup.actions
            if held and held.takes_a_line:
                reaches = [cable.stretch(0, cable.length)]
            elif held == THROW and actions:
                reaches = [cable.stretch(here - actions.throw_radius, here + actions.throw_radius)]
            elif kind:
                reaches = [
                    field.cables[line].stretch(here - kind.range, here + kind.range)
                    for line in match.open_lines
                    if abs(line - spot.line) <= kind.reach_lines
                ]
        if (marks, reaches) != (self._marks, self._reaches):
            self._marks, self._reaches = marks, reaches
            self.queue_redraw()

    def _show_ghost(self, held: Tool | None, is_taken: bool) -> None:
        is_squirrel = held is not None and held.kind in ("squirrel", "move")
        self._ghost.visible = not is_taken
        self._emblem.visible = held is not None and not is_squirrel
        if held != self._ghost_of:
            self._ghost_of = held
            clear(self._ghost)
            if held and is_squirrel:
                spawn(f"wires/squirrels/{held.id}", Node2D, self._ghost)
            elif held:
                self._emblem.texture = art(held.picture)

    def _draw(self) -> None:
        for reach in self._reaches:
            self.draw_polyline(reach, self.reach_colour, self.reach_pixels, True)
        size = self.free_tile.get_size() / 2
        for mark in self._marks:
            self.draw_texture_rect(self.free_tile, Rect2(mark - size / 2, size), False)
