"""Acorns, seeds, hearts and feathers in the air."""

from dataclasses import dataclass

from baluarte.nodes.common.lookup import spawn
from baluarte.nodes.wires.cable import Cable
from baluarte.nodes.wires.flock import Flock
from baluarte.nodes.wires.troop import Troop
from baluarte_rules.wires import Shot, WiresMatch
from godot import Node2D, Vector2, exposed

# By who sent it: its scene, and its arc as a share of the distance. Punches have none.
_MISSILES = {
    "normal": ("acorn", 0.14),
    "flying": ("seed", 0.05),
    "charmer": ("heart", 0.08),
    None: ("feather", 0.0),
}
_FROM_THE_HAND = (0, -52)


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

    def show_all(self, match: WiresMatch, cables: list[Cable]) -> None:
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
