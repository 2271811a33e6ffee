"""Why a command is refused, and what it does when it is not."""

from baluarte_rules.kernel.contract import Command
from baluarte_rules.wires import discharges, events, rounds, weight
from baluarte_rules.wires.board import Board
from baluarte_rules.wires.commands import Hire, Place, Remove, Retire, Shelter, StartRound, Upgrade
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
            is_warned = discharges.awaits_answer(state, command.line)
            return _off_board(board, command.line) or (None if is_warned else "no-warning")
        case Hire() if len(state.workers) >= setup.worker.most:
            return "too-many-workers"
        case Hire():
            return _cannot_pay(board, setup.worker.cost)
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
            discharges.shelter(board)
        case Hire():
            state.money -= setup.worker.cost
            state.workers.append(0)
            board.events.append(events.WorkerHired())
        case StartRound():
            rounds.start_round(board)
        case Retire():
            rounds.end_run(board)


def _off_board(board: Board, line: int, tile: int = 0) -> str | None:
    if not (0 <= line < len(board.state.lines) and 0 <= tile < board.setup.lines.tiles):
        return "no-such-tile"
    return None if line in board.open_lines else "line-locked"


def _cannot_pay(board: Board, cost: int) -> str | None:
    return "too-few-acorns" if cost > board.state.money else None


def _cannot_place(board: Board, order: Place) -> str | None:
    setup, line = board.setup, board.state.lines[order.line]
    kind = setup.squirrels[order.squirrel]
    if kind.level > board.level:
        return "not-unlocked"
    if line.restrung_at is not None:
        return "line-broken"
    if line.tiles[order.tile]:
        return "tile-taken"
    if discharges.is_live(board.state, order.line) and not board.is_sheltering(order.line):
        return "line-live"
    breaks = weight.load(setup, line) + kind.weight > weight.limit(setup, line)
    must_ask = breaks and not order.even_if_it_breaks
    return _cannot_pay(board, kind.cost) or ("would-break" if must_ask else None)


def _cannot_remove(board: Board, order: Remove) -> str | None:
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
