"""Sets up a Citadel battle or city in a line."""

from functools import cache
from pathlib import Path

from msgspec.structs import replace

from baluarte_rules import advance, decode_recording, mode_of
from baluarte_rules.citadel import (
    RESOURCES,
    SYSTEMS,
    CitadelMatch,
    StartRaid,
    Tower,
    stage_setup,
    start,
)
from baluarte_rules.citadel.combat import fight, fight_round, line_up
from baluarte_rules.kernel.rng import Rng

FIRST_RELEASE = Path(__file__).parents[2] / "fixtures" / "citadel-expert-v1.baluarte"


@cache
def first_setup():
    """Rules version 1, with figures that retuning does not move."""
    return decode_recording(FIRST_RELEASE.read_bytes()).setup


def simple(level):
    return Tower("simple", level)


def magic(level):
    return Tower("magic", level)


def setup_on(terrain="forest", **attacks):
    """`warrior=(4, 6)` gives that kind another attack."""
    setup = replace(first_setup(), stage=f"citadel-{terrain}", terrain=terrain)
    troops = {
        kind: replace(troop, attack=attacks.get(kind, troop.attack))
        for kind, troop in setup.figures.troops.items()
    }
    return replace(setup, figures=replace(setup.figures, troops=troops))


def battle(garrison, raiders, *towers, setup=None, seed=1, rounds=None):
    """Fought to its end, or for that many rounds."""
    setup, rng = setup or setup_on(), Rng.seeded(seed, "test")
    raid = line_up(setup.figures, [*towers, None, None][:2], garrison, raiders)
    for _ in range(rounds or 0):
        fight_round(setup, raid, rng)
    return raid if rounds else fight(setup, raid, rng)


def first_round(*arguments, **options):
    return battle(*arguments, **options, rounds=1).rounds[0]


def open_city(terrain="forest", seed=1, dilemmas=None):
    """A first season with every system open, and only the dilemmas that are given."""
    setup = stage_setup(f"citadel-{terrain}", seed)
    systems = setup.systems and replace(setup.systems, opens=dict.fromkeys(SYSTEMS, 1))
    return CitadelMatch(replace(setup, systems=systems, dilemmas=dilemmas or {}))


def rich_city(*city, **goods):
    match = open_city(*city)
    match.state.city.goods = dict.fromkeys(RESOURCES, 10**7) | goods
    return match


def play_raid(match):
    """Starts the raid, and returns its events."""
    assert match.apply(StartRaid()) is None
    events = []
    while not match.is_waiting and match.outcome is None:
        events += match.step()
    return events


def played_until(season, stage="citadel-forest", seed=1, bot="steady"):
    match, player = start(stage, seed, "casual"), mode_of(stage).bot(bot, seed)
    while match.state.season < season:
        assert match.outcome is None
        advance(match, player)
    return match


def planned(match, *orders):
    for order in orders:
        assert match.apply(order) is None
    return match
