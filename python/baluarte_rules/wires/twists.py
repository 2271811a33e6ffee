"""A neighbourhood's twist. Short lines and rain need no rule: they are figures of their own."""

from baluarte_rules.wires.board import Board
from baluarte_rules.wires.ids import TILE, middle_of
from baluarte_rules.wires.state import Bird

LAMP_REACH = 3 * TILE // 2
"""How far a lamp lights its line on each side."""


def gust(board: Board) -> int:
    """1 while the wind blows towards the tree, -1 while it blows towards the pole, or 0."""
    twist, began = board.setup.twist, board.state.round_started_at
    if twist is None or not twist.gust_ticks or began is None:
        return 0
    return 1 if (board.state.tick - began) // twist.gust_ticks % 2 else -1


def ticks_per_tile(board: Board, in_still_air: int) -> int:
    twist = board.setup.twist
    percent = 100 + gust(board) * twist.gust_percent if twist else 100
    return max(1, in_still_air * 100 // percent)


def is_seen(board: Board, bird: Bird, from_distance: int) -> bool:
    """By night a bird is seen only from close by, or under a lamp."""
    twist = board.setup.twist
    if twist is None or not twist.sight or abs(bird.distance - from_distance) <= twist.sight:
        return True
    return any(
        line == bird.line and abs(bird.distance - middle_of(tile)) <= LAMP_REACH
        for line, tile in twist.lamps
    )


def crosses_to(board: Board, bird: Bird) -> int | None:
    """The line that it must hop to, if it has just come to the crossing."""
    twist = board.setup.twist
    if twist is None or not twist.crosses_to or bird.has_crossed:
        return None
    other = twist.crosses_to[bird.line]
    return other if other != bird.line and bird.distance <= twist.crossing else None


def gather_ice(board: Board) -> None:
    twist = board.setup.twist
    if twist and twist.ice_ticks and board.state.tick % twist.ice_ticks == 0:
        for line in board.state.lines:
            if line.restrung_at is None:
                line.ice = min(twist.most_ice, line.ice + 1)
