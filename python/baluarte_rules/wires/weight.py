"""What a line bears: landing, breaking, restringing, pecking and regeneration."""

from baluarte_rules.wires.board import Board
from baluarte_rules.wires.events import (
    BirdLanded,
    CablePecked,
    LineBroke,
    LineRestrung,
    LineStunned,
)
from baluarte_rules.wires.state import Bird, Line
from baluarte_rules.wires.stats import WiresSetup


def full_limit(setup: WiresSetup, line: Line) -> int:
    return setup.lines.upgraded_limit if "weight" in line.upgrades else setup.lines.limit


def limit(setup: WiresSetup, line: Line) -> int:
    return full_limit(setup, line) - line.pecked


def of_squirrels(setup: WiresSetup, line: Line) -> int:
    """Sheltering and carried ones count, so that coming back never breaks a line."""
    return sum(setup.squirrels[each.kind].weight for each in line.tiles if each)


def of_landed_birds(setup: WiresSetup, line: Line) -> int:
    return sum(setup.birds[bird.kind].weight for bird in line.birds if bird.doing != "hovering")


def of_hovering_birds(setup: WiresSetup, line: Line) -> int:
    return sum(setup.birds[bird.kind].weight for bird in line.birds if bird.doing == "hovering")


def load(setup: WiresSetup, line: Line) -> int:
    return of_squirrels(setup, line) + of_landed_birds(setup, line) + of_ice(line)


def of_ice(line: Line) -> int:
    """It counts only beside squirrels, or birds alone could break a line again and again."""
    return line.ice if any(line.tiles) else 0


def land_birds(board: Board, number: int) -> None:
    setup, tick, line = board.setup, board.state.tick, board.state.lines[number]
    for bird in line.birds:
        if bird.doing != "hovering" or tick < bird.busy_until or line.restrung_at is not None:
            continue
        if of_landed_birds(setup, line) + setup.birds[bird.kind].weight <= limit(setup, line):
            bird.doing = "walking"
            bird.pecks_at = tick + setup.habits.walk_between_pecks_ticks
            board.events.append(BirdLanded(bird))
            if stun_ticks := setup.birds[bird.kind].stun_ticks:
                board.events.append(LineStunned(number))
                for squirrel in board.standing(number):
                    squirrel.stunned_until = tick + stun_ticks
            break_if_overloaded(board, number)


def peck(board: Board, bird: Bird) -> None:
    """Never below the heaviest bird, which could otherwise wait to land for ever."""
    setup, line = board.setup, board.state.lines[bird.line]
    spare = limit(setup, line) - max(kind.weight for kind in setup.birds.values())
    taken = min(setup.birds[bird.kind].peck_weight, spare)
    line.pecked += taken
    board.events.append(CablePecked(bird, taken))
    break_if_overloaded(board, bird.line)


def break_if_overloaded(board: Board, number: int) -> None:
    setup, state, line = board.setup, board.state, board.state.lines[number]
    if load(setup, line) <= limit(setup, line):
        return
    board.events.append(LineBroke(number, load(setup, line), limit(setup, line)))
    state.breaks += 1
    line.ice = 0
    line.restrung_at = state.tick + (
        setup.lines.regenerating_restring_ticks
        if "regeneration" in line.upgrades
        else setup.lines.restring_ticks
    )
    for squirrel in filter(None, line.tiles):
        board.lose(number, squirrel, "fell")
    for bird in line.birds:
        bird.doing, bird.charge = "hovering", 0
    if state.discharge and state.discharge.line == number:
        state.discharge = None


def mend_over_time(board: Board, number: int) -> None:
    tick, line = board.state.tick, board.state.lines[number]
    if line.restrung_at is not None and tick >= line.restrung_at:
        _restring(board, number)
    elif line.pecked and "regeneration" in line.upgrades:
        line.pecked -= tick % board.setup.lines.regenerating_ticks_per_weight == 0


def mend_at_once(board: Board) -> None:
    """Does all that time would, so that waiting between rounds gains nothing."""
    for number, line in enumerate(board.state.lines):
        if line.restrung_at is not None:
            _restring(board, number)
        if "regeneration" in line.upgrades:
            line.pecked = 0


def _restring(board: Board, number: int) -> None:
    line = board.state.lines[number]
    line.restrung_at, line.pecked = None, 0
    for bird in line.birds:
        bird.busy_until = board.state.tick + board.setup.habits.landing_ticks
    board.events.append(LineRestrung(number))
