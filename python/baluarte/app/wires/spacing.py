"""Where to draw birds that the rules put on top of one another, so that each can be seen."""

from collections.abc import Sequence
from itertools import pairwise


def in_order(places: Sequence[float], shifts: Sequence[float]) -> list[int]:
    """Their numbers from left to right, given how far `spread` last moved each.

    Two that walk abreast lead by turns. If they swapped each time, both would be drawn between.
    """
    return sorted(range(len(places)), key=lambda n: places[n] + shifts[n] / 2)


def spread(
    places: Sequence[float], widths: Sequence[float], least: float, most: float
) -> list[float]:
    """Moves the middles of things in a row apart, within `least` and `most`, keeping their order.

    Each gives way to the one before it. If there is too little room, all overlap equally.
    """
    gaps = [(before + after) / 2 for before, after in pairwise(widths)]
    squeeze = min(1, max(0, most - least) / (sum(gaps) or 1))
    row = list(places)
    for n, gap in enumerate(gaps):
        row[n + 1] = max(row[n + 1], row[n] + gap * squeeze)
    limit = most
    for n in reversed(range(len(row))):
        row[n] = min(row[n], limit)
        limit = row[n] - (gaps[n - 1] * squeeze if n else 0)
    return row
