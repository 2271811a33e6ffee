"""Warnings, sheltering and electrocution. One line at a time has a discharge."""

from baluarte_rules.wires.board import Board
from baluarte_rules.wires.events import DischargeStruck, DischargeWarned, LineSheltered
from baluarte_rules.wires.state import Discharge, WiresState


def awaits_answer(state: WiresState, line: int) -> bool:
    now = state.discharge
    return bool(now and now.line == line and not now.is_answered and state.tick < now.strikes_at)


def is_live(state: WiresState, line: int) -> bool:
    now = state.discharge
    return bool(now and now.line == line and state.tick >= now.strikes_at)


def shelter(board: Board) -> None:
    if discharge := board.state.discharge:
        discharge.is_answered = True
        board.events.append(LineSheltered(discharge.line))


def plan_next(board: Board, from_tick: int) -> None:
    figures = board.setup.discharge
    spread = board.state.rng.below(figures.most_gap_ticks - figures.least_gap_ticks + 1)
    board.state.next_warning_at = from_tick + figures.least_gap_ticks + spread
    board.state.gap_began_at = from_tick


def redraw_gap(board: Board) -> None:
    """The next warning may come at any moment of the gap that has not passed."""
    state, figures = board.state, board.setup.discharge
    earliest = max(state.tick + 1, state.gap_began_at + figures.least_gap_ticks)
    latest = max(earliest, state.gap_began_at + figures.most_gap_ticks)
    state.next_warning_at = earliest + state.rng.below(latest - earliest + 1)


def run_discharges(board: Board) -> None:
    state = board.state
    discharge = state.discharge
    if discharge is None:
        if board.level >= board.setup.discharge.level and state.tick >= state.next_warning_at:
            _warn(board)
    elif state.tick >= discharge.ends_at:
        state.discharge = None
    elif state.tick >= discharge.strikes_at:
        if state.tick == discharge.strikes_at:
            board.events.append(DischargeStruck(discharge.line))
        for squirrel in board.standing(discharge.line):
            board.lose(discharge.line, squirrel, "electrocuted")


def _warn(board: Board) -> None:
    state, figures = board.state, board.setup.discharge
    strung = [line for line in board.open_lines if state.lines[line].restrung_at is None]
    if not strung:
        plan_next(board, state.tick)
        return
    line = state.rng.choice(strung)
    is_slowed = "slow" in state.lines[line].upgrades
    strikes_at = state.tick + (figures.slowed_warning_ticks if is_slowed else figures.warning_ticks)
    state.discharge = Discharge(line, state.tick, strikes_at, strikes_at + figures.live_ticks)
    plan_next(board, state.discharge.ends_at)
    board.events.append(DischargeWarned(line))
