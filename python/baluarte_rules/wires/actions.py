"""What a player can do by hand in mid-round: move a squirrel, throw an acorn, or buy a rescue."""

from baluarte_rules.wires import events, squirrels, weight
from baluarte_rules.wires.board import Board
from baluarte_rules.wires.commands import BuyRescue, Move, Throw
from baluarte_rules.wires.state import Acorn
from baluarte_rules.wires.stats import Actions

_RESCUE_DISTANCE = 400  # from the tree


def move(board: Board, order: Move, figures: Actions) -> None:
    """Between rounds it takes no time."""
    lines, state = board.state.lines, board.state
    squirrel = lines[order.line].tiles[order.tile]
    assert squirrel
    lines[order.line].tiles[order.tile] = None
    lines[order.to_line].tiles[order.to_tile] = squirrel
    squirrel.tile = order.to_tile
    if state.round_started_at is not None:
        squirrel.away_until = state.tick + figures.move_ticks
    board.events.append(events.SquirrelMoved(order.to_line, squirrel, order.line, order.tile))
    weight.break_if_overloaded(board, order.to_line)


def throw(board: Board, order: Throw, figures: Actions) -> None:
    state = board.state
    state.money -= figures.throw_cost
    state.throw_ready_at = state.tick + figures.throw_rest_ticks
    lands_at = state.tick + figures.throw_flight_ticks
    state.acorns.append(Acorn(order.line, order.distance, state.tick, lands_at))
    board.events.append(events.AcornThrown(order.line, order.distance))


def buy_rescue(board: Board, order: BuyRescue, figures: Actions) -> None:
    board.state.money -= figures.rescue_cost
    board.state.lines[order.line].rescue = "ready"
    board.events.append(events.RescueBought(order.line))


def land_acorns(board: Board, figures: Actions) -> None:
    state = board.state
    for acorn in [each for each in state.acorns if each.lands_at <= state.tick]:
        state.acorns.remove(acorn)
        board.events.append(events.AcornLanded(acorn.line, acorn.distance))
        if twist := board.setup.twist:
            line = state.lines[acorn.line]
            line.ice = max(0, line.ice - twist.ice_knocked_off)
        for bird in board.landed(acorn.line):
            if abs(bird.distance - acorn.distance) <= figures.throw_radius:
                squirrels.wound(board, bird, figures.throw_damage, "acorn")


def spring_rescues(board: Board, figures: Actions) -> None:
    """A rescue sweeps its line's birds back to the pole, just before one would reach the tree."""
    for number, line in enumerate(board.state.lines):
        if line.rescue == "ready" and any(b.distance <= _RESCUE_DISTANCE for b in line.birds):
            line.rescue = "spent"
            board.events.append(events.RescueSprung(number))
            for bird in list(line.birds):
                if bird.doing != "carrying":
                    bird.distance = board.length_of(number)
                squirrels.wound(board, bird, figures.rescue_damage, "rescue")
