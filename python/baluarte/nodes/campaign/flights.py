"""Shots and spells on their way: as a batch, or as nodes if the scene is too rich for one."""

from collections.abc import Set
from functools import partial
from math import atan2, hypot
from typing import NamedTuple

from baluarte.nodes.common import preparing
from baluarte.nodes.effects import pose_table
from baluarte.nodes.effects.clock import BEATS_ON_CLOCK
from baluarte.nodes.effects.pool import Pool
from baluarte.nodes.effects.sprite_batch import SHOWING, SpriteBatch
from baluarte_rules.campaign import TICKS_PER_SECOND
from godot import Node2D, Vector2, exposed


class Flight(NamedTuple):
    scene: str
    start: Vector2
    end: Vector2
    start_tick: int
    end_tick: int
    arc: float
    """The height of its path, as a share of its length. All of one scene have the same."""


@exposed
class Flights(Node2D):
    def __init__(self) -> None:
        self.scene_of: dict[int, str] = {}
        """For each shot or spell in the air."""
        self._batches: dict[str, SpriteBatch] = {}
        self._showings: dict[str, dict[int, bytes]] = {}
        self._changed: set[str] = set()
        self._pool = Pool(self)
        self._nodes: dict[int, tuple[Node2D, Flight]] = {}
        self._own_rotations: dict[str, float] = {}

    def expect(self, scene: str) -> None:
        preparing.later(self, partial(self._make_batch, scene))

    def _make_batch(self, scene: str) -> None:
        if scene not in self._batches and (poses := pose_table.of(scene, "", self)):
            self._batches[scene] = SpriteBatch(self, "flight", poses, TICKS_PER_SECOND)
            self._showings[scene] = {}

    def launch(self, number: int, flight: Flight) -> None:
        scene, start, end, start_tick, end_tick, arc = flight
        self.scene_of[number] = scene
        self._make_batch(scene)
        if scene in self._batches:
            when = start_tick % BEATS_ON_CLOCK, max(1, end_tick - start_tick)
            way = end.x - start.x, end.y - start.y
            self._showings[scene][number] = SHOWING.pack(1, start.x, 1, start.y, *when, *way)
            if len(self._showings[scene]) == 1:  # The others in the air have the same.
                self._batches[scene].set("arc", arc)
            self._changed.add(scene)
        else:
            node, is_new = self._pool.take(scene)
            if is_new:
                self._own_rotations[scene] = node.rotation
            self._nodes[number] = node, flight

    def keep_only(self, numbers: Set[int]) -> None:
        for number in self.scene_of.keys() - numbers:
            scene = self.scene_of.pop(number)
            if scene in self._batches:
                del self._showings[scene][number]
                if not self._showings[scene]:
                    self._changed.add(scene)
            else:
                self._pool.give_back(self._nodes.pop(number)[0])

    def move(self, tick: float) -> None:
        while self._changed:
            scene = self._changed.pop()
            self._batches[scene].fill(self._showings[scene].values())
        for number, (node, flight) in self._nodes.items():
            _place(node, flight, tick, self._own_rotations[self.scene_of[number]])


def _place(node: Node2D, flight: Flight, tick: float, own_rotation: float) -> None:
    _, (x, y), (end_x, end_y), start_tick, end_tick, arc = flight
    share = min(1.0, max(0.0, (tick - start_tick) / max(1, end_tick - start_tick)))
    across, down = end_x - x, end_y - y
    lift = 4 * arc * hypot(across, down)
    node.set_position(Vector2(x + across * share, y + (down - lift * (1 - share)) * share))
    node.set_rotation(own_rotation + atan2(down - lift * (1 - 2 * share), across))
