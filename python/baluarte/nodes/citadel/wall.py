"""A city's wall: pieces set along its paths, which crack and fall as it takes damage."""

import random

from baluarte.nodes.common.lookup import child, children, spawn
from godot import Node2D, Path2D, Range, Sprite2D, Texture2D, Vector2, Vector2i, export, exposed

_COLUMNS = (0, 1, 1, 2, 2, 3)
_SIZES = (1.0, 0.9, 1.08, 0.94, 1.06, 1.0)
"""By level. Two levels share a picture, and the higher is drawn larger."""
_WHOLE, _CRACKED, _BROKEN = range(3)
_ALL_CRACKED_AT = 0.55
_FIRST_BREAKS_AT = 0.25
_DISORDER_PIXELS = 260


def row_of(place: float, harm: float) -> int:
    """A piece's state, where `place` runs from 0 for the first to suffer to below 1."""
    if harm > _FIRST_BREAKS_AT + place * (1 - _FIRST_BREAKS_AT):
        return _BROKEN
    return _CRACKED if harm > place * _ALL_CRACKED_AT else _WHOLE


@exposed
class WallView(Node2D):
    sheet = export(Texture2D)
    """Columns for no wall and three heights; rows for whole, cracked and broken."""
    spacing = export(float, default=31.0)

    _gauge = child(Range, "Gauge")

    def _ready(self) -> None:
        self._pieces: list[Sprite2D] = []
        for path in children(self, Path2D):
            curve = path.curve
            gaps = max(1, round(curve.get_baked_length() / self.spacing))
            for step in range(gaps + 1):
                piece = spawn("citadel/walls/piece", Sprite2D, self)
                piece.texture = self.sheet
                along = curve.get_baked_length() * step / gaps
                piece.position = path.transform * curve.sample_baked(along)
                self._pieces.append(piece)
        disorder = random.Random(len(self._pieces))
        self._pieces.sort(key=lambda each: disorder.uniform(0, _DISORDER_PIXELS) - each.position.x)
        self._scale = self._pieces[0].scale

    def show_wall(self, level: int, share: float, *, is_fighting: bool) -> list[Vector2]:
        """`share` is of its whole health. Returns the places of the pieces that changed."""
        level, changed = min(level, len(_COLUMNS) - 1), []
        self._gauge.visible, self._gauge.value = is_fighting and level > 0, share
        for number, piece in enumerate(self._pieces):
            frame = Vector2i(_COLUMNS[level], row_of(number / len(self._pieces), 1 - share))
            if frame != piece.frame_coords:
                changed.append(piece.global_position)
            piece.frame_coords, piece.scale = frame, self._scale * _SIZES[level]
        return changed

    def somewhere(self) -> Vector2:
        """On the side that faces the raiders."""
        facing = self._pieces[: len(self._pieces) // 3 + 1]
        return random.choice(facing).global_position + Vector2(0, -24)
