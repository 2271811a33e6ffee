"""Chooses where a theme's scenery stands, clear of everything in play. In field pixels."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise
from math import sin, tau
from random import Random
from typing import NamedTuple

from baluarte.app.campaign.clearance import (
    HEIGHT,
    PIXELS_PER_UNIT,
    WIDTH,
    Area,
    Box,
    depth_in_field,
    in_play,
)
from baluarte.app.campaign.stage_review import HUD_AREAS
from baluarte_rules.campaign import Geometry

PLACINGS = ("ground", "landmark", "once", "frame", "clumps", "verge", "open")
SCENERY = Box(-340, -200, 2260, 1280)
"""What the widest and the tallest windows show."""

_SET_PIECE_SCALES = (1.0, 0.85, 0.7, 0.55)
_SET_PIECE_GAP = 520
_TRIES = 2
_CLIFF_STEP = 40
_CLIFF_HEIGHT = 85
_FAR_FROM_PLAY = 130
_HUD = [Box(*(edge * PIXELS_PER_UNIT for edge in (*start, *end))) for start, end in HUD_AREAS]


class Layer(NamedTuple):
    placing: str
    """One of `PLACINGS`."""
    pictures: Sequence[Box]
    """What each of its props covers, from where it stands."""
    spacing: float = 100
    share: float = 1
    """Of the places that suit it, how many it takes."""


class Placed(NamedTuple):
    prop: int
    place: complex
    scale: float


class Scatterer:
    """Places one layer after another, each in the room that the earlier ones left."""

    def __init__(self, geometry: Geometry, seed: str) -> None:
        self._random = Random(seed)
        self._phases = [self._random.uniform(0, tau) for _ in range(4)]
        self._kept_in_sight = in_play(geometry)
        self._near_play = in_play(geometry, _FAR_FROM_PLAY)
        self._stood_on = Area()
        self._set_places: list[complex] = []

    def cliff(self) -> list[complex]:
        """The foot of a cliff along the top, which draws back from roads and sites."""
        columns = range(int(SCENERY.left), int(SCENERY.right) + 1, _CLIFF_STEP)
        feet = []
        for x in columns:
            y = 165 + 85 * self._noise(complex(x, 0)) + abs(x - WIDTH / 2) * 0.05
            while y > SCENERY.top - 50 and self._kept_in_sight.touches(
                Box(x - _CLIFF_STEP, SCENERY.top, x + _CLIFF_STEP, y + 30)
            ):
                y -= 10
            feet.append(y)
        line = []
        for x in columns:
            # Curves away from each narrow place, and so has no steps.
            y = min(foot + ((x - at) / 26) ** 2 for at, foot in zip(columns, feet, strict=True))
            line.append(complex(x, y - self._random.uniform(0, 14)))
        for left, right in pairwise(line):
            high, low = sorted((left.imag, right.imag))
            self._stood_on.add(Box(left.real, high - _CLIFF_HEIGHT, right.real, low - 8))
        return line

    def scatter(self, layer: Layer) -> list[Placed]:
        if not layer.pictures:
            return []
        if layer.placing in ("landmark", "once"):
            return self._set_pieces(layer)
        if layer.placing == "ground":
            return [self._any_prop(layer, place, 0.3) for place in self._grid(layer)]
        placed = []
        for place in filter(partial(self._suits, layer.placing), self._grid(layer)):
            for _ in range(_TRIES):
                prop = self._any_prop(layer, place, 0.16)
                picture = layer.pictures[prop.prop].at(place, prop.scale)
                base = _base(picture, place)
                if not (self._kept_in_sight.touches(picture) or self._stood_on.touches(base)):
                    placed.append((prop, base))
                    break
        # Only now, so that the props of one layer may overlap.
        for _, base in placed:
            self._stood_on.add(base)
        return [prop for prop, _ in placed]

    def _grid(self, layer: Layer) -> Iterator[complex]:
        across, down, uniform = layer.spacing, layer.spacing * 0.7, self._random.uniform
        # Tall props that stand below the window still show in it.
        for row in range(int((SCENERY.bottom + 90 - SCENERY.top) / down) + 1):
            for column in range(int((SCENERY.right - SCENERY.left) / across) + 1):
                if self._random.random() < layer.share:
                    x = SCENERY.left + (column + row % 2 / 2 + uniform(-0.35, 0.35)) * across
                    yield complex(x, SCENERY.top + (row + uniform(-0.35, 0.35)) * down)

    def _suits(self, placing: str, place: complex) -> bool:
        if placing == "open":
            return True
        if placing == "verge":
            return self._kept_in_sight.touches(Box(0, 0, 0, 0).grown(55).at(place))
        # A prop is seen above where it stands.
        depth, noise = depth_in_field(place - 55j), self._noise(place)
        if placing == "clumps":
            return -120 < depth < 170 + 110 * noise or self._noise(place * 2.3) > 0.15
        is_remote = not self._near_play.touches(Box(-1, -1, 1, 1).at(place))
        return depth < 70 + 110 * noise or (is_remote and noise > depth / 500 - 0.5)

    def _any_prop(self, layer: Layer, place: complex, variety: float) -> Placed:
        """Mostly the same as its neighbours, as plants and rocks are."""
        count = len(layer.pictures)
        local = int((self._noise(place * 0.8 + 3000) + 1) * count) % count
        prop = local if self._random.random() < 0.5 else self._random.randrange(count)
        return Placed(prop, place, 1 + self._random.uniform(-variety, variety))

    def _set_pieces(self, layer: Layer) -> list[Placed]:
        """Each prop once, if there is room. Of landmarks, only one."""
        props = list(enumerate(layer.pictures))
        self._random.shuffle(props)
        is_landmark, placed = layer.placing == "landmark", []
        for scale in _SET_PIECE_SCALES if is_landmark else _SET_PIECE_SCALES[:2]:
            for prop, picture in props[:]:
                if (place := self._best_room(picture.at(0, scale))) is not None:
                    box = picture.at(place, scale)
                    self._stood_on.add(box._replace(top=box.top + (box.bottom - box.top) / 4))
                    self._kept_in_sight.add(box.grown(-20))
                    placed.append(Placed(prop, place, scale))
                    self._set_places.append(place)
                    props.remove((prop, picture))
                    if is_landmark:
                        return placed
        return placed

    def _best_room(self, picture: Box) -> complex | None:
        """Wholly in sight, near the middle, and away from the other set pieces."""
        places = [
            complex(x, y)
            for x in range(int(-picture.left), int(WIDTH - picture.right), 30)
            for y in range(int(-picture.top), int(HEIGHT - picture.bottom), 30)
        ]
        middle = complex(WIDTH, HEIGHT - picture.top - picture.bottom) / 2

        def cost(place: complex) -> float:
            crowding = sum(max(0, _SET_PIECE_GAP - abs(place - each)) for each in self._set_places)
            return abs(place - middle) + 2 * crowding

        for place in sorted(places, key=cost):
            box = picture.at(place)
            ground = box._replace(top=(box.top + box.bottom) / 2)
            if not (
                self._kept_in_sight.touches(box.grown(8))
                or self._stood_on.touches(ground)
                or any(_overlap(box, panel) for panel in _HUD)
            ):
                return place
        return None

    def _noise(self, place: complex) -> float:
        """From -1 to 1, changing over a few hundred pixels."""
        x, y, (a, b, c, d) = place.real, place.imag, self._phases
        return (sin(x / 170 + a + sin(y / 210 + b)) + sin(y / 130 + c + sin(x / 260 + d))) / 2


def _base(picture: Box, place: complex) -> Box:
    half = (picture.right - picture.left) * 0.25
    return Box(-half, -half * 0.3, half, half * 0.3).at(place)


def _overlap(a: Box, b: Box) -> bool:
    return a.left < b.right and b.left < a.right and a.top < b.bottom and b.top < a.bottom
