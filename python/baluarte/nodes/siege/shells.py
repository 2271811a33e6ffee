"""Mortar shells, grenades and spit in flight, each over its shadow."""

from typing import NamedTuple

from baluarte.nodes.common.lookup import find, spawn
from baluarte.nodes.siege.space import to_pixels
from baluarte_rules.siege import Shell, SiegeMatch
from godot import Node2D, Vector2

_ARC_HEIGHTS = {"mortar": 190, "grenade": 110, "spit": 80}
_THROWN_FROM_HEIGHT = 44
_SPIN_RADIANS = 9


class _Flight(NamedTuple):
    node: Node2D
    missile: Node2D
    start: Vector2
    end: Vector2


class Shells:
    def __init__(self, parent: Node2D, match: SiegeMatch) -> None:
        self._parent, self._match = parent, match
        self._flights: dict[int, _Flight] = {}

    def forget(self) -> None:
        while self._flights:
            self._flights.popitem()[1].node.queue_free()

    def show_state(self, now: float) -> None:
        shells = self._match.state.shells
        for shell in shells:
            node, missile, start, end = self._flights.get(shell.id) or self._launch(shell)
            share = min(1, (now - shell.thrown_at) / (shell.lands_at - shell.thrown_at))
            height = (_THROWN_FROM_HEIGHT + 4 * _ARC_HEIGHTS[shell.kind] * share) * (1 - share)
            node.set_position(start.lerp(end, share))
            missile.set_position(Vector2(0, -height))
            missile.set_rotation(_SPIN_RADIANS * share)
        if len(self._flights) > len(shells):
            for landed in self._flights.keys() - {shell.id for shell in shells}:
                self._flights.pop(landed).node.queue_free()

    def _launch(self, shell: Shell) -> _Flight:
        node = spawn(f"siege/shells/{shell.kind}", Node2D, self._parent)
        ends = to_pixels(shell.from_x, shell.from_y), to_pixels(shell.x, shell.y)
        self._flights[shell.id] = _Flight(node, find(node, Node2D, "%Missile"), *ends)
        return self._flights[shell.id]
