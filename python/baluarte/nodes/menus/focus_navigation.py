"""Where the arrows lead. The engine's own guess skips a button that lies beside a wider one."""

from collections.abc import Callable, Sequence
from itertools import pairwise

from baluarte.nodes.common.lookup import children
from godot import (
    SIDE_BOTTOM,
    SIDE_LEFT,
    SIDE_RIGHT,
    SIDE_TOP,
    BaseButton,
    Control,
    Node,
    Slider,
    Vector2,
)


def rows_of(column: Node) -> list[list[Control]]:
    """The visible buttons and sliders in each of a column's children."""
    return [row for row in map(_stops, children(column, Control)) if row]


def link_across(row: Sequence[Control]) -> None:
    for left, right in pairwise(row):
        left.focus_neighbor_right = right.get_path()
        right.focus_neighbor_left = left.get_path()


def link_rows(rows: Sequence[Sequence[Control]]) -> None:
    for row in rows:
        link_across(row)
        row[0].focus_neighbor_left = row[0].get_path()
        row[-1].focus_neighbor_right = row[-1].get_path()
    for upper, lower in pairwise(rows):
        for place, control in enumerate(upper):
            control.focus_neighbor_bottom = _facing(place, upper, lower).get_path()
        for place, control in enumerate(lower):
            control.focus_neighbor_top = _facing(place, lower, upper).get_path()


def link_scattered(
    controls: Sequence[Control], place: Callable[[Control], Vector2] = lambda each: each.position
) -> None:
    """Each direction leads to the nearest control in its quarter, which leaves none out."""
    for control in controls:
        here = place(control)
        others = sorted(controls, key=lambda other: -here.distance_to(place(other)))
        for other in others[:-1]:
            x, y = place(other) - here
            across, down = (
                (SIDE_RIGHT if x > 0 else SIDE_LEFT),
                (SIDE_BOTTOM if y > 0 else SIDE_TOP),
            )
            control.set_focus_neighbor(across if abs(x) > abs(y) else down, other.get_path())


def _facing(place: int, row: Sequence[Control], other: Sequence[Control]) -> Control:
    return other[int((place + 0.49) / len(row) * len(other))]


def _stops(control: Control) -> list[Control]:
    if not control.visible:
        return []
    if isinstance(control, BaseButton | Slider):
        return [control]
    return [stop for each in children(control, Control) for stop in _stops(each)]
