"""What a map's obstacles do to walking and to shots."""

from math import isqrt

from baluarte_rules.siege import geometry as pixels
from baluarte_rules.siege.geometry import Geometry
from baluarte_rules.siege.units import ONE, UNIT, Point

LEFT, TOP = pixels.LEFT * UNIT, pixels.TOP * UNIT
RIGHT, BOTTOM = pixels.RIGHT * UNIT, pixels.BOTTOM * UNIT
TOWER_RADIUS = pixels.TOWER_RADIUS * UNIT
_CELL_BITS = 10
_COLUMNS, _ROWS = (RIGHT >> _CELL_BITS) + 1, (BOTTOM >> _CELL_BITS) + 1
_WIDEST_BODY = 60 * UNIT

Block = tuple[int, int, int, int, int]
"""Left, top, right and bottom, and a radius that is 0 for a box."""


def _disc(x: int, y: int, radius: int) -> Block:
    return x - radius, y - radius, x + radius, y + radius, radius


class Terrain:
    """The tower stops walking but not shots, so that its attackers can be hit from any side."""

    def __init__(self, geometry: Geometry) -> None:
        self.tower = geometry.tower[0] * UNIT, geometry.tower[1] * UNIT
        half = UNIT // 2
        self.blocks: list[Block] = [
            (x * UNIT - w * half, y * UNIT - h * half, x * UNIT + w * half, y * UNIT + h * half, 0)
            for x, y, w, h in geometry.boxes
        ]
        self.blocks += [_disc(x * UNIT, y * UNIT, r * UNIT) for x, y, r in geometry.discs]
        solids = [*self.blocks, _disc(*self.tower, TOWER_RADIUS)]
        self._nearby: list[list[Block]] = [[] for _ in range(_COLUMNS * _ROWS)]
        for solid in solids:
            left, top = (max(0, edge - _WIDEST_BODY) >> _CELL_BITS for edge in solid[:2])
            right, bottom = (edge + _WIDEST_BODY >> _CELL_BITS for edge in solid[2:4])
            for row in range(top, min(bottom + 1, _ROWS)):
                for column in range(left, min(right + 1, _COLUMNS)):
                    self._nearby[row * _COLUMNS + column].append(solid)

    def free_place(self, x: int, y: int, body: int) -> Point:
        """The nearest place for a body of that radius, so that it slides along what it meets."""
        x = LEFT if x < LEFT else RIGHT if x > RIGHT else x
        y = TOP if y < TOP else BOTTOM if y > BOTTOM else y
        for left, top, right, bottom, radius in self._nearby[
            (y >> _CELL_BITS) * _COLUMNS + (x >> _CELL_BITS)
        ]:
            if not (left - body < x < right + body and top - body < y < bottom + body):
                continue
            near_x = min(max(x, left + radius), right - radius)
            near_y = min(max(y, top + radius), bottom - radius)
            dx, dy, wanted = x - near_x, y - near_y, body + radius
            gap = isqrt(dx * dx + dy * dy)
            if gap == 0:
                y = top - body if y - top < bottom - y else bottom + body
            elif gap < wanted:
                x, y = near_x + dx * wanted // gap, near_y + dy * wanted // gap
        return x, y

    def clear_share(self, x: int, y: int, to_x: int, to_y: int) -> int:
        """How much of a line lies before the first obstacle, out of `ONE`."""
        low_x, high_x = (x, to_x) if x < to_x else (to_x, x)
        low_y, high_y = (y, to_y) if y < to_y else (to_y, y)
        share = ONE
        for block in self.blocks:
            if block[0] < high_x and block[2] > low_x and block[1] < high_y and block[3] > low_y:
                meets = _meets_disc if block[4] else _meets_box
                share = min(share, meets(block, x, y, to_x - x, to_y - y))
        return share

    def sees(self, x: int, y: int, to_x: int, to_y: int) -> bool:
        return self.clear_share(x, y, to_x, to_y) == ONE


def _meets_box(box: Block, x: int, y: int, dx: int, dy: int) -> int:
    enters, leaves = 0, ONE
    for start, span, low, high in ((x, dx, box[0], box[2]), (y, dy, box[1], box[3])):
        if span:
            one, other = (low - start) * ONE // span, (high - start) * ONE // span
            enters, leaves = max(enters, min(one, other)), min(leaves, max(one, other))
    return enters if enters < leaves else ONE


def _meets_disc(disc: Block, x: int, y: int, dx: int, dy: int) -> int:
    radius = disc[4]
    to_x, to_y = disc[0] + radius - x, disc[1] + radius - y
    span, ahead = dx * dx + dy * dy, to_x * dx + to_y * dy
    inside = ahead * ahead - span * (to_x * to_x + to_y * to_y - radius * radius)
    if ahead <= 0 or inside <= 0:
        return ONE
    return max(0, (ahead - isqrt(inside)) * ONE // span)
