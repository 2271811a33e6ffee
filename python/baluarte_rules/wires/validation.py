"""Checks that a setup hangs together, wherever it came from."""

from collections.abc import Iterator

from baluarte_rules.kernel.errors import Problem
from baluarte_rules.kernel.work import over_limit
from baluarte_rules.wires.ids import BIRDS, SQUIRRELS, UPGRADES
from baluarte_rules.wires.stats import WiresSetup

MAX_ROUND_BIRDS = 1000


def setup_problems(setup: WiresSetup) -> list[Problem]:
    return [Problem("setup", *each) for each in mistakes(setup)]


def mistakes(setup: WiresSetup) -> Iterator[tuple[str, str]]:
    """Each one's key, as the data files spell it, and its cause."""
    for key, table, ids in (
        ("squirrels", setup.squirrels, SQUIRRELS),
        ("birds", setup.birds, BIRDS),
        ("line_upgrades", setup.upgrades, UPGRADES),
    ):
        if not set(ids) <= set(table):
            yield key, f"must hold {', '.join(ids)}"
    lines = setup.lines
    if 1 not in lines.levels:
        yield "cable.levels", "must open a line at level 1"
    if lines.upgraded_limit < lines.limit:
        yield "cable.upgraded_limit", "is below the limit"
    for name, bird in setup.birds.items():
        if bird.weight > lines.limit:
            yield f"birds.{name}.weight", f"is above the limit of {lines.limit}: it could not land"
        if bird.calls and (bird.called not in setup.birds or setup.birds[bird.called].calls):
            yield f"birds.{name}.called", "must be a bird that calls none"
    if twist := setup.twist:
        for key, values in (("tiles", twist.tiles), ("crosses_to", twist.crosses_to)):
            if len(values) not in (0, len(lines.levels)):
                yield f"twist.{key}", "must have a value for each line"
        if any(line >= len(lines.levels) or lines.levels[line] > 1 for line in twist.crosses_to):
            yield "twist.crosses_to", "names a line that is not open"
    if setup.discharge.most_gap_ticks < setup.discharge.least_gap_ticks:
        yield "discharge.most_gap_seconds", "is below the least gap"
    for number, round_ in enumerate(setup.rounds, 1):
        if any(each.bird not in setup.birds for each in round_.flocks):
            yield f"levels[{number}].flocks", "names a bird that this stage cannot have"
            continue
        opened = [None, *(line for line, level in enumerate(lines.levels) if level <= number)]
        if 1 in lines.levels and any(each.line not in opened for each in round_.flocks):
            yield f"levels[{number}].flocks", "names a line that is not open"
        kinds = [(each.size * each.count, setup.birds[each.bird]) for each in round_.flocks]
        birds = sum(count * (1 + kind.hops * kind.calls) for count, kind in kinds)
        yield from over_limit(f"levels[{number}].flocks", birds, MAX_ROUND_BIRDS, "birds")
        longest = (max(each.size for each in round_.flocks) - 1) * setup.habits.flock_spacing_ticks
        if round_.ticks <= setup.first_bird_ticks + longest:
            yield f"levels[{number}].seconds", "is too short for its flocks to arrive"
