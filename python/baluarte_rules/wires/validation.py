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
        if len(table) != len(ids):
            yield key, f"must hold {', '.join(ids)}"
    lines = setup.lines
    if 1 not in lines.levels:
        yield "cable.levels", "must open a line at level 1"
    if lines.upgraded_limit < lines.limit:
        yield "cable.upgraded_limit", "is below the limit"
    for name, bird in setup.birds.items():
        if bird.weight > lines.limit:
            yield f"birds.{name}.weight", f"is above the limit of {lines.limit}: it could not land"
    if setup.discharge.most_gap_ticks < setup.discharge.least_gap_ticks:
        yield "discharge.most_gap_seconds", "is below the least gap"
    for number, round_ in enumerate(setup.rounds, 1):
        birds = sum(each.size * each.count for each in round_.flocks)
        yield from over_limit(f"levels[{number}].flocks", birds, MAX_ROUND_BIRDS, "birds")
        longest = (max(each.size for each in round_.flocks) - 1) * setup.habits.flock_spacing_ticks
        if round_.ticks <= setup.first_bird_ticks + longest:
            yield f"levels[{number}].seconds", "is too short for its flocks to arrive"
