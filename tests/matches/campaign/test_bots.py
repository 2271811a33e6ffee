from functools import cache

import pytest
from msgspec.structs import replace

from baluarte_rules import Replay, RulesError, advance, campaign, mode_of, record, simulate
from baluarte_rules.campaign import (
    PLAY_ORDER,
    STAGES,
    Build,
    CallWave,
    Summon,
    bot_summons,
    bot_talents,
)

MODE = mode_of("forest-1")


def forms_built(match):
    return {order.command.form for order in match.log if isinstance(order.command, Build)}


@cache
def by_the_expert(stage, level="normal"):
    """The outcome, and the kinds of event on the way to it."""
    match, bot = MODE.start_for_bot(stage, "expert", 1, level), MODE.bot("expert", 1)
    seen = set()
    while match.outcome is None:
        seen.update(map(type, advance(match, bot)))
    return match.outcome, {kind.__name__ for kind in seen}


@pytest.mark.parametrize("stage", PLAY_ORDER)
def test_the_expert_wins(stage):
    assert by_the_expert(stage)[0] == "won"


@pytest.mark.parametrize("stage", PLAY_ORDER)
def test_idle_only_calls_the_first_wave_and_loses(stage):
    match = simulate(stage, "idle")
    assert (match.outcome, [order.command for order in match.log]) == ("lost", [CallWave()])


def test_the_novice_wins_the_first_stage_with_the_first_two_forms():
    match = simulate("forest-1", "novice")
    assert (match.outcome, forms_built(match)) == ("won", {"base", "base-evo"})


def test_the_steady_bot_wins_the_first_stage():
    assert simulate("forest-1", "steady").outcome == "won"


@pytest.mark.parametrize("bot", [bot for bot in MODE.bots if bot.startswith("staller")])
def test_a_staller_pins_its_spells_builds_nothing_and_loses(bot):
    match = simulate("forest-1", bot)
    summons = [order.command for order in match.log if isinstance(order.command, Summon)]
    assert summons
    assert all(each.pin for each in summons)
    assert (match.outcome, forms_built(match)) == ("lost", set())


def test_the_measuring_experts_keep_to_their_limits():
    assert forms_built(simulate("forest-2", "expert-only-a")) & {"a", "b"} == {"a"}
    assert forms_built(simulate("forest-2", "expert-only-b")) & {"a", "b"} == {"b"}
    log = simulate("ice-1", "expert-no-summons").log
    assert not any(isinstance(order.command, Summon) for order in log)


@pytest.mark.parametrize("bot", ["novice", "expert"])
def test_a_bot_takes_only_summons_that_earlier_stages_unlock(bot):
    for won, stage in enumerate(STAGES):
        taken = bot_summons(stage, bot)
        assert len(taken) == min(won, 3)
        assert set(taken) <= set(campaign.SUMMONS[:won])


@pytest.mark.parametrize("name", ["novice", "expert", "steady", "staller-ice-light"])
def test_a_bot_needs_neither_the_generator_nor_the_bag_and_changes_nothing_itself(name):
    match, bot = MODE.start_for_bot("ice-1", name, seed=1), MODE.bot(name, seed=1)
    while match.outcome is None and match.seconds < 120:
        state, orders = match.state, iter(bot.commands(match))
        while True:
            rng, bag, state.rng, state.bag = state.rng, state.bag, None, None
            command = next(orders, None)
            state.rng, state.bag = rng, bag
            if command is None:
                break
            assert match.apply(command) is None
        match.step()
    assert len(match.log) > 3
    replay = Replay(record(match))
    replay.run()
    assert replay.match.state == match.state


@pytest.mark.parametrize("name", ["novice", "expert", "steady"])
def test_a_bot_plays_the_same_after_a_rewind(name):
    match, bot = MODE.start_for_bot("forest-3", name, seed=2), MODE.bot(name, seed=2)
    for _ in range(1005):
        advance(match, bot)
    snapshot = match.snapshot()
    hashes = []
    for _ in range(2):
        match.restore(snapshot)
        for _ in range(600):
            advance(match, bot)
        hashes.append(match.hash())
    assert hashes[0] == hashes[1]


@pytest.mark.parametrize("stage", ["forest-1", "forest-4", "desert-5", "ice-boss"])
def test_a_bot_brings_only_talents_that_the_stars_so_far_would_buy(stage):
    taken, progress = bot_talents(stage), campaign.progress_before(stage)
    assert bool(taken) == (stage != "forest-1")
    assert not any(campaign.talent_refusal(each, taken, progress) for each in taken)
    assert {each.id for each in MODE.start_for_bot(stage, "expert", 1).setup.talents} == set(taken)
    assert bot_talents(stage, "expert-no-talents") == bot_talents(stage, "novice") == ()


def test_the_expert_uses_what_the_frontier_adds():
    seen = by_the_expert("ice-boss")[1] | by_the_expert("forest-2", "trial")[1]
    assert seen >= {"AbilityLearnt", "DeviceUsed", "GuardStruck", "Reacted", "MoveEnded"}


def test_four_mortars_first_lose_to_armour():
    match = simulate("forest-5", "recipe-mortars")
    branches = [o.command.form for o in match.log if getattr(o.command, "form", "") in ("a", "b")]
    assert (match.outcome, branches[:4]) == ("lost", ["b"] * 4)


def test_the_expert_copes_when_plots_are_moved_and_renumbered():
    baked = campaign.baked_geometry("forest-1")
    plots = ((12_700, 100), *((x + 100, y) for x, y in reversed(baked.plots[1:])))
    match = campaign.start("forest-1", geometry=replace(baked, plots=plots))
    bot = MODE.bot("expert", seed=1)
    while match.outcome is None:
        advance(match, bot)
    assert (match.outcome, match.state.towers[0]) == ("won", None)


def test_the_registry_names_what_it_does_not_know():
    with pytest.raises(RulesError, match="unknown stage 'ice3'; did you mean 'ice-3'"):
        mode_of("ice3")
    with pytest.raises(RulesError, match="unknown bot 'x'; choose from idle, novice, expert"):
        MODE.bot("x", seed=1)
