"""Why a command is refused, and what it does when it is not."""

from baluarte_rules.kernel.contract import Command
from baluarte_rules.wires import actions, discharges, events, rounds, weight
from baluarte_rules.wires.board import Board
from baluarte_rules.wires.commands import (
    BuyRescue,
    Hire,
    Move,
    Place,
    Remove,
    Retire,
    Shelter,
    StartRound,
    Surge,
    Throw,
    Upgrade,
)
from baluarte_rules.wires.ids import FULL_CHARGE
from baluarte_rules.wires.state import Squirrel


def refusal(board: Board, command: Command) -> str | None:
    setup, state = board.setup, board.state
    match command:
        case Place():
            return _off_board(board, command.line, command.tile) or _cannot_place(board, command)
        case Remove():
            return _off_board(board, command.line, command.tile) or _cannot_remove(board, command)
        case Upgrade():
            return _off_board(board, command.line) or _cannot_upgrade(board, command)
        case Shelter():
            return _off_board(board, command.line) or _cannot_shelter(board, command.line)
        case Move() | Throw() | BuyRescue() | Surge():
            return _off_board(board, command.line) or _cannot_act(board, command)
        case Hire() if len(state.workers) >= setup.worker.most:
            return "too-many-workers"
        case Hire():
            return _cannot_pay(board, worker_cost(board))
        case Retire() if not rounds.is_won(setup, state):
            return "run-not-won"
    return None if state.round_started_at is None else "round-under-way"


def perform(board: Board, command: Command) -> None:
    setup, state = board.setup, board.state
    match command:
        case Place():
            _place(board, command)
        case Remove(line, tile) if squirrel := state.lines[line].tiles[tile]:
            board.lose(line, squirrel, "removed")
        case Upgrade(line, upgrade):
            state.money -= setup.upgrades[upgrade].cost
            state.lines[line].upgrades.append(upgrade)
            board.events.append(events.LineUpgraded(line, upgrade))
        case Shelter():
            discharges.shelter(board, command.line)
        case Move() if setup.actions:
            actions.move(board, command, setup.actions)
        case Throw() if setup.actions:
            actions.throw(board, command, setup.actions)
        case BuyRescue() if setup.actions:
            actions.buy_rescue(board, command, setup.actions)
        case Surge() if setup.twist:
            state.surge_ready_at = state.tick + setup.twist.surge_ticks
            discharges.warn(board, command.line)
        case Hire():
            state.money -= worker_cost(board)
            state.workers.append(0)
            board.events.append(events.WorkerHired())
        case StartRound():
            rounds.start_round(board)
        case Retire():
            rounds.end_run(board)


def worker_cost(board: Board) -> int:
    worker = board.setup.worker
    return worker.cost + (len(board.state.workers) - 1) * worker.cost_step


def _off_board(board: Board, line: int, tile: int = 0) -> str | None:
    if not (0 <= line < len(board.state.lines) and 0 <= tile < len(board.state.lines[line].tiles)):
        return "no-such-tile"
    return None if line in board.open_lines else "line-locked"


def _cannot_pay(board: Board, cost: int) -> str | None:
    return "too-few-acorns" if cost > board.state.money else None


def _cannot_place(board: Board, order: Place) -> str | None:
    setup, kind = board.setup, board.setup.squirrels[order.squirrel]
    if kind.level > board.level:
        return "not-unlocked"
    if setup.party and order.squirrel not in setup.party:
        return "not-in-party"
    return (
        _cannot_stand(board, order.line, order.tile)
        or _cannot_pay(board, kind.cost)
        or _would_break(board, order.line, 0 if order.even_if_it_breaks else kind.weight)
    )


def _cannot_stand(board: Board, number: int, tile: int) -> str | None:
    line = board.state.lines[number]
    if line.restrung_at is not None:
        return "line-broken"
    if line.tiles[tile]:
        return "tile-taken"
    is_exposed = discharges.is_live(board.state, number) and not board.is_sheltering(number)
    return "line-live" if is_exposed else None


def _would_break(board: Board, number: int, added: int) -> str | None:
    setup, line = board.setup, board.state.lines[number]
    load = weight.of_squirrels(setup, line) + weight.of_landed_birds(setup, line) + line.ice
    return "would-break" if added and load + added > weight.limit(setup, line) else None


def _cannot_shelter(board: Board, line: int) -> str | None:
    if discharges.awaits_answer(board.state, line):
        return None
    if board.setup.actions is None:
        return "no-warning"
    if board.state.round_started_at is None:
        return "no-round"
    return "already-sheltering" if board.is_sheltering(line) else None


def _cannot_act(board: Board, order: Move | Throw | BuyRescue | Surge) -> str | None:
    setup, state, figures = board.setup, board.state, board.setup.actions
    if figures is None or (
        isinstance(order, Surge) and not (setup.twist and setup.twist.surge_ticks)
    ):
        return "not-here"
    if isinstance(order, Move):
        return _cannot_move(board, order)
    if isinstance(order, BuyRescue):
        is_bought = state.lines[order.line].rescue
        return "rescue-bought" if is_bought else _cannot_pay(board, figures.rescue_cost)
    if state.round_started_at is None:
        return "no-round"
    if isinstance(order, Surge):
        if state.lines[order.line].restrung_at is not None:
            return "line-broken"
        return "not-ready" if state.discharge or state.tick < state.surge_ready_at else None
    if not 0 <= order.distance <= board.length_of(order.line):
        return "no-such-tile"
    return (
        "not-ready" if state.tick < state.throw_ready_at else _cannot_pay(board, figures.throw_cost)
    )


def _cannot_move(board: Board, order: Move) -> str | None:
    if reason := (
        _off_board(board, order.line, order.tile)
        or _off_board(board, order.to_line, order.to_tile)
        or _cannot_remove(board, order)
        or _cannot_stand(board, order.to_line, order.to_tile)
    ):
        return reason
    squirrel = board.state.lines[order.line].tiles[order.tile]
    assert squirrel
    if board.state.tick < squirrel.away_until:
        return "squirrel-away"
    is_asked = order.even_if_it_breaks or order.to_line == order.line
    return _would_break(
        board, order.to_line, 0 if is_asked else board.setup.squirrels[squirrel.kind].weight
    )


def _cannot_remove(board: Board, order: Remove | Move) -> str | None:
    squirrel = board.state.lines[order.line].tiles[order.tile]
    if squirrel is None:
        return "no-squirrel"
    return None if squirrel.carried_by is None else "squirrel-carried"


def _cannot_upgrade(board: Board, order: Upgrade) -> str | None:
    upgrade = board.setup.upgrades[order.upgrade]
    if upgrade.level > board.level:
        return "not-unlocked"
    if order.upgrade in board.state.lines[order.line].upgrades:
        return "already-upgraded"
    return _cannot_pay(board, upgrade.cost)


def _place(board: Board, order: Place) -> None:
    kind = board.setup.squirrels[order.squirrel]
    ready = FULL_CHARGE - kind.hits_per_100_seconds
    squirrel = Squirrel(board.new_id(), order.squirrel, order.tile, kind.health, ready)
    board.state.money -= kind.cost
    board.state.lines[order.line].tiles[order.tile] = squirrel
    board.events.append(events.SquirrelPlaced(order.line, squirrel))
    weight.break_if_overloaded(board, order.line)
