"""The planner, on a short stage of a pack, of which it can know nothing special."""

import pytest

from baluarte_rules import advance, campaign, load_ruleset, mode_of, read_pack, simulate

STAGE = """
name = "The Ford"
enemies_of = "forest-1"
start_xp = { casual = 310, normal = 310, heroic = 310 }
core_health = { casual = 300, normal = 300, heroic = 300 }

[[waves]]
rest_seconds = 5
groups = [{ enemy = "light", count = 3, spacing = 1 }]

[[waves]]
groups = [{ enemy = "medium", count = 5, spacing = 2 }]
"""
# Better than the game's towers by its figures, but its shots come down too late.
LOBBER = """
[forms.lobber]
evolves_from = "plot"
damage = 50
range = 10
cadence_seconds = 1.2
cost = 25
build_seconds = 1
flight_seconds = 30
"""
MAP = """
core = [60, 30]
plots = [[30, 36], [42, 21], [54, 36]]
circles = []
routes.main = [[10, 30], [58, 30]]
"""


@pytest.fixture(scope="module")
def ruleset(tmp_path_factory):
    folder = tmp_path_factory.mktemp("packs") / "ford"
    files = {
        "pack.toml": 'format_version = 1\nname = "Ford"',
        "stages/ford.toml": STAGE,
        "geometry/ford.toml": MAP,
    }
    for name, text in (files | {"towers.toml": LOBBER}).items():
        (folder / name).parent.mkdir(exist_ok=True, parents=True)
        (folder / name).write_text(text)
    return load_ruleset([read_pack(folder)])


def test_it_finds_out_a_tower_that_fools_the_expert(ruleset):
    planner, expert = (simulate("ford", bot, ruleset=ruleset) for bot in ("planner", "expert"))
    assert planner.outcome == "won"
    assert planner.state.core_health > expert.state.core_health


def test_it_plays_the_same_after_a_rewind_and_leaves_the_match_itself_alone(ruleset):
    mode = mode_of("ford", ruleset)
    match, bot = mode.start_for_bot("ford", "planner", 1), mode.bot("planner", 1)
    for _ in range(45):
        before = match.hash()
        orders = iter(bot.commands(match))
        assert match.hash() == before
        for order in orders:
            assert match.apply(order) is None
        match.step()
    snapshot = match.snapshot()
    for _ in range(2):
        match.restore(snapshot)
        while match.outcome is None:
            advance(match, bot)
        assert match.hash() == simulate("ford", "planner", ruleset=ruleset).hash()


def test_it_does_without_what_is_barred(ruleset):
    log = simulate("ford", "planner-no-a", ruleset=ruleset).log
    forms = {order.command.form for order in log if isinstance(order.command, campaign.Build)}
    assert "base-evo" in forms and "a" not in forms
