"""Which birds of a round come to which line, and when."""

from baluarte_rules.wires.board import Board
from baluarte_rules.wires.state import Arrival, Flock
from baluarte_rules.wires.stats import Round


def deal(board: Board, round_: Round) -> None:
    """Of the flocks with no line, each line gets one before any gets another. A boss comes last."""
    state = board.state
    state.flocks = []
    lines: list[int] = []
    for kind in state.rng.shuffled([each for each in round_.flocks for _ in range(each.count)]):
        if kind.line is None:
            lines = lines or state.rng.shuffled(board.open_lines)
        line = lines.pop() if kind.line is None else kind.line
        state.flocks.append(Flock(kind.bird, kind.size, line, kind.tile, kind.line is not None))
    state.flocks.sort(key=lambda flock: _is_boss(board, flock))
    state.arrivals = _arrivals(board, round_)


def redeal(board: Board, round_: Round) -> None:
    """Deals again, by the same rule, the flocks of which no bird has come."""
    state, lines = board.state, board.open_lines
    seen_until = state.tick - (state.tick == state.round_started_at)

    def is_unseen(place: int, size: int) -> bool:
        return _first_tick(board, round_, place, size) > seen_until

    seen = {n: flock for n, flock in enumerate(state.flocks) if not is_unseen(n, flock.size)}
    places = [n for n in range(len(state.flocks)) if n not in seen]
    kinds = state.rng.shuffled(sorted((state.flocks[n] for n in places), key=_as_previewed))
    kinds.sort(key=lambda flock: _is_boss(board, flock))
    dealt = dict(seen)
    for place in places:
        # A larger flock sets out sooner, so it may be too late for one to take an early place.
        flock = kinds.pop(next(n for n, kind in enumerate(kinds) if is_unseen(place, kind.size)))
        first = place - place % len(lines)
        taken = [dealt[n].line for n in range(first, first + len(lines)) if n in dealt]
        if not flock.is_foretold:
            flock.line = state.rng.choice([line for line in lines if line not in taken])
        dealt[place] = flock
    state.flocks = [dealt[n] for n in sorted(dealt)]
    state.arrivals = [each for each in _arrivals(board, round_) if each.tick > seen_until]


def _is_boss(board: Board, flock: Flock) -> bool:
    return board.setup.birds[flock.bird].hops > 0


def _as_previewed(flock: Flock) -> tuple[str, int, int, int]:
    tile = -1 if flock.tile is None else flock.tile
    return flock.bird, flock.size, flock.line if flock.is_foretold else -1, tile


def _arrivals(board: Board, round_: Round) -> list[Arrival]:
    spacing = board.setup.habits.flock_spacing_ticks
    arrivals = []
    for place, flock in enumerate(board.state.flocks):
        first = _first_tick(board, round_, place, flock.size)
        arrivals += [
            Arrival(first + n * spacing, flock.line, flock.bird, flock.tile)
            for n in range(flock.size)
        ]
    return sorted(arrivals, key=lambda arrival: arrival.tick)


def _first_tick(board: Board, round_: Round, place: int, size: int) -> int:
    """Flocks are spread evenly, and the last bird is due on the round's last tick."""
    setup, state = board.setup, board.state
    latest = round_.ticks - (size - 1) * setup.habits.flock_spacing_ticks
    gaps, still_to_come = max(1, len(state.flocks) - 1), len(state.flocks) - 1 - place
    since_start = latest - (latest - setup.first_bird_ticks) * still_to_come // gaps
    return (state.round_started_at or 0) + since_start
