"""Finds the parts of a screen that can be drawn once, and the props that somebody may go behind."""

from collections.abc import Iterable, Iterator
from typing import Any

from baluarte.nodes.common.lookup import children
from godot import CanvasItem, CPUParticles2D, GPUParticles2D, Node, Node2D, Rect2, Sprite2D

_Edges = tuple[float, float, float, float]


class Survey:
    """The group `still` and any y-sorted `scenery` count, less what moves inside them.

    That is particles, the group `moving`, and each part with an AnimationPlayer of its own.
    """

    def __init__(self, screen: Node) -> None:
        self.still: list[CanvasItem] = []
        self.holders: list[CanvasItem] = []
        """Nodes that must be drawn both ways, since they hold still parts and moving ones."""
        self._props: list[Node2D] = []
        self._taken_areas: list[Rect2] = []
        if isinstance(screen, CanvasItem):
            self._visit(screen, is_still=False, is_sorted=False)

    def props_in_front(self, walked_areas: Iterable[Rect2]) -> Iterator[Node2D]:
        areas = list(map(_edges, [*walked_areas, *self._taken_areas]))
        for prop in self._props:
            pictures = [_edges(_area(each)) for each in _sprites(prop)]
            foot = prop.global_position.y
            behind = [area for area in areas if area[1] < foot]
            if any(_overlap(picture, area) for picture in pictures for area in behind):
                yield prop

    def _visit(self, item: Any, *, is_still: bool, is_sorted: bool) -> tuple[bool, bool]:
        """Returns whether it holds anything still, and whether it holds anything else."""
        if not item.visible:
            return False, not is_still
        sorts = item.y_sort_enabled
        if item.is_in_group("still") or (sorts and item.is_in_group("scenery")):
            is_still = True
        elif is_still and _moves(item):
            is_still = False
        is_sorted = is_sorted and item.z_index == 0
        if not is_still and isinstance(item, Sprite2D) and item.z_index == 0:
            self._taken_areas.append(_area(item))
        found = [
            self._visit(part, is_still=is_still, is_sorted=sorts and item.z_index == 0)
            for part in children(item, CanvasItem)
        ]
        has_still = is_still or any(still for still, _ in found)
        # Whatever sorts its children will be given covers for some of them.
        has_other = not is_still or sorts or any(other for _, other in found)
        if has_still:
            (self.holders if has_other else self.still).append(item)
        if is_sorted and not has_other:
            self._props.append(item)
        return has_still, has_other


def _moves(item: Node) -> bool:
    is_particles = isinstance(item, CPUParticles2D | GPUParticles2D)
    return is_particles or item.is_in_group("moving") or item.has_node("AnimationPlayer")


def _sprites(prop: Node) -> list[Sprite2D]:
    parts = prop, *prop.find_children("*", "Sprite2D", True, False)
    return [part for part in parts if isinstance(part, Sprite2D)]


def _area(sprite: Sprite2D) -> Rect2:
    return sprite.global_transform * sprite.get_rect()


def _edges(area: Rect2) -> _Edges:
    (left, top), (right, bottom) = area.position, area.end
    return left, top, right, bottom


def _overlap(one: _Edges, other: _Edges) -> bool:
    return one[0] < other[2] and other[0] < one[2] and one[1] < other[3] and other[1] < one[3]
