"""Acorns, seeds, hearts and feathers in the air."""

from dataclasses import dataclass

from baluarte.nodes.common.lookup import spawn
from baluarte.nodes.wires.cable import Cable
from baluarte.nodes.wires.flock import Flock
from baluarte.nodes.wires.troop import Troop
from baluarte_rules.wires import Acorn, Shot, WiresMatch
from godot import Node2D, Vector2, exposed

# By who sent it: its scene, and its arc as a share of the distance. Punches have none.
_MISSILES = {
    "normal": ("acorn", 0.14),
    "flying": ("seed", 0.05),
    "charmer": ("heart", 0.08),
    None: ("feather", 0.0),
}
_FROM_THE_HAND = (0, -52)
_THROWN_SIZE, _THROWN_ARC_PIXELS = 1.9, 130


@dataclass
class _Flight:
    node: Node2D
    shot: Shot
    start: Vector2
    end: Vector2


@exposed
class Volleys(Node2D):
    def __init__(self) -> None:
        self._flights: dict[int, _Flight] = {}
        self._thrown: dict[int, tuple[Node2D, Acorn, Vector2, Vector2]] = {}

    def show_all(self, match: WiresMatch, cables: list[Cable], hollow: Vector2) -> None:
        self._show_thrown(match.state.acorns, cables, hollow)
        shots = {shot.id: shot for shot in match.state.shots if shot.squirrel in _MISSILES}
        for id_ in self._flights.keys() - shots.keys():
            self._flights.pop(id_).node.queue_free()
        for id_ in shots.keys() - self._flights.keys():
            shot = shots[id_]
            node = spawn(f"wires/shots/{_MISSILES[shot.squirrel][0]}", Node2D, self)
            start = cables[shot.from_line].point(shot.from_distance)
            start += Vector2(*_FROM_THE_HAND)
            self._flights[id_] = _Flight(node, shot, start, start)

    def move(self, troop: Troop, flock: Flock, tick: float) -> None:
        for node, acorn, start, end in self._thrown.values():
            share = min((tick - acorn.thrown_at) / (acorn.lands_at - acorn.thrown_at), 1)
            height = _THROWN_ARC_PIXELS * 4 * share * (1 - share)
            node.position = start.lerp(end, share) - Vector2(0, height)
        for flight in self._flights.values():
            shot = flight.shot
            if target := (flock if shot.squirrel else troop).sprite(shot.target):
                flight.end = target.middle
            share = max(0, min((tick - shot.fired_at) / (shot.lands_at - shot.fired_at), 1))
            way = flight.end - flight.start
            height = way.length() * _MISSILES[shot.squirrel][1] * 4 * share * (1 - share)
            flight.node.position = flight.start + way * share - Vector2(0, height)
            flight.node.scale = Vector2(-1 if way.x < 0 else 1, 1)

    def forget(self) -> None:
        self._flights.clear()
        self._thrown.clear()

    def _show_thrown(self, acorns: list[Acorn], cables: list[Cable], hollow: Vector2) -> None:
        """The player's own, which come out of the tree's hollow."""
        flying = {acorn.thrown_at: acorn for acorn in acorns}
        for tick in self._thrown.keys() - flying.keys():
            self._thrown.pop(tick)[0].queue_free()
        for tick in flying.keys() - self._thrown.keys():
            acorn, node = flying[tick], spawn("wires/shots/acorn", Node2D, self)
            node.scale *= _THROWN_SIZE
            end = cables[acorn.line].point(acorn.distance) + Vector2(*_FROM_THE_HAND)
            self._thrown[tick] = node, acorn, hollow, end
