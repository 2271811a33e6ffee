"""Shots and spells on their way."""

from math import atan2, hypot
from typing import NamedTuple

from baluarte.nodes.effects.pool import Pool
from godot import Node2D, Vector2, exposed


class Flight(NamedTuple):
    node: Node2D
    mover: Node2D
    """The node itself, or the part of it that flies."""
    start: tuple[float, float]
    end: tuple[float, float]
    start_tick: int
    end_tick: int
    arc: float
    """The height of its path, as a share of its length."""


@exposed
class Flights(Node2D):
    def __init__(self) -> None:
        self.flights: dict[int, Flight] = {}
        self.pool = Pool(self)

    def launch(self, number: int, flight: Flight) -> None:
        self.flights[number] = flight
        _place(flight, flight.start_tick)

    def keep_only(self, numbers: set[int]) -> None:
        for number in self.flights.keys() - numbers:
            self.pool.give_back(self.flights.pop(number).node)

    def move(self, tick: float) -> None:
        for flight in self.flights.values():
            _place(flight, tick)


def _place(flight: Flight, tick: float) -> None:
    _, mover, (x, y), (end_x, end_y), start_tick, end_tick, arc = flight
    share = min(1.0, max(0.0, (tick - start_tick) / (end_tick - start_tick)))
    across, down = end_x - x, end_y - y
    lift = 4 * arc * hypot(across, down)
    mover.set_position(Vector2(x + across * share, y + (down - lift * (1 - share)) * share))
    mover.set_rotation(atan2(down - lift * (1 - 2 * share), across))
