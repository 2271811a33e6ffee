"""Sets up a Citadel battle or city in a line."""

from msgspec.structs import replace

from baluarte_rules.citadel import RESOURCES, StartRaid, Tower, stage_setup, start
from baluarte_rules.citadel.combat import fight, fight_round, line_up
from baluarte_rules.kernel.rng import Rng


def simple(level):
    return Tower("simple", level)


def magic(level):
    return Tower("magic", level)


def setup_on(terrain="forest", **attacks):
    """`warrior=(4, 6)` gives that kind another attack."""
    setup = stage_setup(f"citadel-{terrain}")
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


def rich_city(**goods):
    match = start("citadel-forest")
    match.state.city.goods = dict.fromkeys(RESOURCES, 10**7) | goods
    return match


def play_raid(match):
    """Starts the raid, and returns its events."""
    assert match.apply(StartRaid()) is None
    events = []
    while not match.is_waiting and match.outcome is None:
        events += match.step()
    return events


def planned(match, *orders):
    for order in orders:
        assert match.apply(order) is None
    return match
