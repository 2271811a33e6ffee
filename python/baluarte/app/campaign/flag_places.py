"""Keeps an added stage's flag clear of the others on the map."""

from collections.abc import Collection
from itertools import product
from math import hypot

Place = tuple[float, float]

_ROOM = (115, 125)  # for one flag
_STEP = 15
_MOST_STEPS = 24
_ACROSS, _DOWN = (70, 1850), (230, 920)  # between the window's edges and its buttons


def clear_place(wanted: Place, taken: Collection[Place]) -> Place:
    """`wanted` itself, unless it would overlap a flag and there is a free place near it."""

    def is_free(x: float, y: float) -> bool:
        return all(abs(x - at[0]) >= _ROOM[0] or abs(y - at[1]) >= _ROOM[1] for at in taken)

    if is_free(*wanted):
        return wanted
    steps = product(range(-_MOST_STEPS, _MOST_STEPS + 1), repeat=2)
    for across, down in sorted(steps, key=lambda step: hypot(*step)):
        x, y = wanted[0] + across * _STEP, wanted[1] + down * _STEP
        if _ACROSS[0] <= x <= _ACROSS[1] and _DOWN[0] <= y <= _DOWN[1] and is_free(x, y):
            return x, y
    return wanted
