"""A round's birds, the workers' pay, and the end of a round or of the run."""

from baluarte_rules.kernel.contract import Outcome
from baluarte_rules.wires import birds, discharges, events, flocks, weight
from baluarte_rules.wires.board import Board
from baluarte_rules.wires.state import WiresState
from baluarte_rules.wires.stats import Round, WiresSetup


def round_at(setup: WiresSetup, level: int) -> Round:
    return setup.rounds[min(level, len(setup.rounds)) - 1]


def health_percent(setup: WiresSetup, level: int) -> int:
    endless = 100 + max(0, level - len(setup.rounds)) * setup.endless_health_percent
    return round_at(setup, level).health_percent * endless // 100


def is_won(setup: WiresSetup, state: WiresState) -> bool:
    return state.rounds_completed >= len(setup.rounds)


def start_round(board: Board) -> None:
    state = board.state
    weight.mend_at_once(board)
    state.round_started_at = state.tick
    flocks.deal(board, round_at(board.setup, board.level))
    discharges.plan_next(board, state.tick)
    board.events.append(events.RoundStarted(board.level))


def run_workers(board: Board) -> None:
    state, worker = board.state, board.setup.worker
    if not state.arrivals:
        return
    for number, ticks in enumerate(state.workers):
        state.workers[number] = (ticks + 1) % worker.trip_ticks
        if state.workers[number] == 0:
            state.money += worker.pay
            state.earned += worker.pay
            board.events.append(events.TripCompleted(worker.pay))


def bring_birds(board: Board) -> None:
    setup, state = board.setup, board.state
    while state.arrivals and state.arrivals[0].tick <= state.tick:
        due = state.arrivals.pop(0)
        birds.bring(board, due.bird, due.line, health_percent(setup, board.level), due.tile)


def judge_round(board: Board) -> None:
    state = board.state
    present = [bird for line in state.lines for bird in line.birds]
    if invader := next((bird for bird in present if bird.distance <= 0), None):
        board.events.append(events.TreeReached(invader))
        end_run(board)
    elif not present and not state.arrivals:
        _clear_round(board)


def end_run(board: Board) -> None:
    """A run that has cleared the last round stays won, however its endless rounds finish."""
    outcome: Outcome = "won" if is_won(board.setup, board.state) else "lost"
    board.state.outcome = outcome
    board.events.append(events.RunEnded(outcome))


def _clear_round(board: Board) -> None:
    state = board.state
    board.events.append(events.RoundCleared(board.level))
    state.rounds_completed += 1
    state.round_started_at = state.discharge = None
    state.shots, state.acorns = [], []
    state.throw_ready_at = state.surge_ready_at = 0
    weight.mend_at_once(board)
    for line in state.lines:
        line.sheltered_until = line.ice = 0
        for squirrel in filter(None, line.tiles):
            squirrel.health = board.setup.squirrels[squirrel.kind].health
            squirrel.away_until = squirrel.stunned_until = 0
    if board.setup.twist and is_won(board.setup, state):
        end_run(board)


def stars(setup: WiresSetup, state: WiresState) -> int:
    if not is_won(setup, state):
        return 0
    if setup.twist is None:
        return min(3, 1 + state.rounds_completed - len(setup.rounds))
    is_unrescued = all(line.rescue != "spent" for line in state.lines)
    return 1 + is_unrescued + (state.squirrels_lost <= setup.par_losses)
