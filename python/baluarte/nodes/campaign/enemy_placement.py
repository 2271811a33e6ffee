"""Where enemies are drawn: a little off the road's middle, and spread around the core."""

import math
from collections.abc import Iterable, Sequence

from baluarte.nodes.campaign.space import PIXELS
from baluarte_rules.campaign import DISTANCE_SCALE, Enemy, Point, Track

LANES = 16
STEP = 5
"""The tables have an entry for every STEP of the rules' distance."""
FAN_OUT_DISTANCE = 6 * DISTANCE_SCALE
_GOLDEN = (math.sqrt(5) - 1) / 2
_LOOK_AHEAD = 150
_TURN_THRESHOLD = 30

# Neighbours in a file get lanes far apart, so that a tight pack still shows every face.
LANE_OFFSETS = [
    ((lane * 0.381 % 1 - 0.5) * 40, (lane * _GOLDEN % 1 - 0.5) * 52 + 8) for lane in range(LANES)
]
_LANE_DEPTHS = [y for _, y in LANE_OFFSETS]


class Walk:
    """One route in pixels."""

    def __init__(self, track: Track, core: Point) -> None:
        self.length = track.length
        self.fans_out_from = track.length - FAN_OUT_DISTANCE
        self.places: list[tuple[float, float, int]] = []
        """x, y, and 1 or -1 for facing right or left."""
        facing = 1 if track.points[0][0] < core[0] else -1
        for distance in range(0, track.length + 1, STEP):
            x, y = track.points[distance]
            heading = track.points[min(distance + _LOOK_AHEAD, track.length)][0] - x
            if abs(heading) > _TURN_THRESHOLD:
                facing = 1 if heading > 0 else -1
            self.places.append((x * PIXELS, y * PIXELS, facing))
        self.ys = [y for _, y, _ in self.places]
        self._core_x, core_y = core[0] * PIXELS, core[1] * PIXELS
        end_x, end_y, _ = self.places[-1]
        approach = math.atan2(end_y - core_y, end_x - self._core_x)
        self.posts = []
        for lane in range(LANES):
            angle = approach + (lane * _GOLDEN + 0.5) % 1 * 2.6 - 1.3
            reach = 1 + lane % 3 * 0.14
            post = (
                self._core_x + math.cos(angle) * 112 * reach,
                core_y + math.sin(angle) * 68 * reach,
            )
            self.posts.append(post)

    def foot_of(self, enemy: Enemy) -> tuple[float, float, int]:
        """x, y and facing. Near the core it eases from the road to its lane's own post."""
        lane = enemy.id % LANES
        x, y, facing = self.places[enemy.distance // STEP]
        aside, ahead = LANE_OFFSETS[lane]
        x, y = x + aside, y + ahead
        if enemy.distance <= self.fans_out_from:
            return x, y, facing
        share = (enemy.distance - self.fans_out_from) / FAN_OUT_DISTANCE
        post_x, post_y = self.posts[lane]
        x, y = x + (post_x - x) * share, y + (post_y - y) * share
        return x, y, 1 if x < self._core_x else -1


def depths(walks: Sequence[Walk], enemies: Iterable[Enemy]) -> list[float]:
    """The y of each foot, without a call for those that are still on the road."""
    return [
        walk.ys[enemy.distance // STEP] + _LANE_DEPTHS[enemy.id % LANES]
        if enemy.distance <= (walk := walks[enemy.route]).fans_out_from
        else walk.foot_of(enemy)[1]
        for enemy in enemies
    ]


def route_table(walks: Sequence[Walk]) -> list[float]:
    """For enemies.gdshader: an entry for each route, then each route's lanes and places."""
    heads: list[float] = []
    bodies: list[float] = []
    for walk in walks:
        heads += len(walks) + len(bodies) // 4, walk.length, walk.fans_out_from, 0
        for post, offset in zip(walk.posts, LANE_OFFSETS, strict=True):
            bodies += *post, *offset
        # The last place twice, since the shader blends each with the next.
        for place in (*walk.places, walk.places[-1]):
            bodies += *place, 0
    return heads + bodies
