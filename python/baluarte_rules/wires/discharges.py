"""Warnings, sheltering and electrocution. One line at a time has a discharge."""

from baluarte_rules.wires.board import Board
from baluarte_rules.wires.events import BirdsDodged, DischargeStruck, DischargeWarned, LineSheltered
from baluarte_rules.wires.squirrels import wound
from baluarte_rules.wires.state import Discharge, WiresState


def awaits_answer(state: WiresState, line: int) -> bool:
    now = state.discharge
    return bool(now and now.line == line and not now.is_answered and state.tick < now.strikes_at)


def is_live(state: WiresState, line: int) -> bool:
    now = state.discharge
    return bool(now and now.line == line and state.tick >= now.strikes_at)


def shelter(board: Board, number: int) -> None:
    state, actions = board.state, board.setup.actions
    line, discharge = state.lines[number], state.discharge
    if discharge and discharge.line != number:
        discharge = None
    if discharge:
        discharge.is_answered = True
    if actions:
        if not board.is_sheltering(number):
            line.sheltered_at = state.tick
        safe_at = discharge.ends_at if discharge else state.tick + actions.false_alarm_ticks
        line.sheltered_until = safe_at + actions.return_ticks
    board.events.append(LineSheltered(number))


def startle_ticks(board: Board, line: int) -> int:
    figures, is_slowed = board.setup.discharge, "slow" in board.state.lines[line].upgrades
    return figures.slowed_startle_ticks if is_slowed else figures.startle_ticks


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
            _strike(board, discharge)
        for squirrel in board.standing(discharge.line):
            board.lose(discharge.line, squirrel, "electrocuted")


def _strike(board: Board, discharge: Discharge) -> None:
    number, figures = discharge.line, board.setup.discharge
    line = board.state.lines[number]
    board.events.append(DischargeStruck(number))
    line.ice = 0
    if not board.setup.actions:
        return
    if board.is_sheltering(number):
        discharge.is_answered = True  # Those who are in the tree anyway do not run into it.
        line.sheltered_until = discharge.ends_at + board.setup.actions.return_ticks
        if board.state.tick - line.sheltered_at > startle_ticks(board, number):
            board.events.append(BirdsDodged(number))
            return
    damage = figures.slowed_shock_damage if "slow" in line.upgrades else figures.shock_damage
    for bird in board.landed(number):
        wound(board, bird, damage, "shock")


def _warn(board: Board) -> None:
    state = board.state
    strung = [line for line in board.open_lines if state.lines[line].restrung_at is None]
    if not strung:
        plan_next(board, state.tick)
        return
    warn(board, state.rng.choice(strung))


def warn(board: Board, line: int) -> None:
    state, figures = board.state, board.setup.discharge
    is_slowed = "slow" in state.lines[line].upgrades
    strikes_at = state.tick + (figures.slowed_warning_ticks if is_slowed else figures.warning_ticks)
    state.discharge = Discharge(line, state.tick, strikes_at, strikes_at + figures.live_ticks)
    plan_next(board, state.discharge.ends_at)
    board.events.append(DischargeWarned(line))
