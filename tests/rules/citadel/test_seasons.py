"""What seasons bring: systems one at a time, dilemmas, raiders that learn, scouts and sacks."""

import pytest

from baluarte_rules.citadel import (
    MAGE_SUPPLIES,
    SYSTEMS,
    TERRAINS,
    TROOPS,
    Answer,
    Build,
    Choice,
    ConsequenceCame,
    Dilemma,
    Effect,
    Fortify,
    Invest,
    Later,
    Recruit,
    Sacked,
    Scout,
    SeasonBegan,
    start,
)
from tests.rules.citadel.scenario import open_city, planned, play_raid, played_until, rich_city

LOAN = Dilemma((Choice(Effect(gold=50), Later(2, Effect(gold=-400))), Choice(Effect(archer=100))))


def unbeatable(terrain="forest", seed=1):
    match = start(f"citadel-{terrain}", seed)
    match.state.city.garrison = dict.fromkeys(TROOPS, 10**5)
    return match


def test_one_system_opens_in_each_of_the_first_seasons():
    match = unbeatable()
    assert [each for each in SYSTEMS if match.is_open(each)] == ["orders"]
    assert match.refusal(Fortify()) == "not-open-yet"
    began = [each for _ in range(6) for each in play_raid(match) if isinstance(each, SeasonBegan)]
    assert [each.opened for each in began] == [*SYSTEMS[1:], None]


@pytest.mark.parametrize("terrain", TERRAINS)
def test_every_later_season_asks_a_new_dilemma_and_the_warlord_leads_two_raids(terrain):
    for seed in range(1, 9):
        match, warlords = unbeatable(terrain, seed), []
        while match.outcome is None:
            state = match.state
            assert (state.city.dilemma is None) == (state.season == 1)
            if match.warlord:
                warlords.append(state.season)
            play_raid(match)
        assert (len(set(state.asked)), state.city.pending, warlords) == (11, [], [6, 12])
    assert sum(each.terrain in (None, terrain) for each in match.setup.dilemmas.values()) >= 24


def test_a_consequence_comes_later_and_a_debt_takes_no_more_than_the_city_has():
    match = open_city(dilemmas={"loan": LOAN})
    city = match.state.city
    city.garrison["flyer"], gold = 1000, city.goods["gold"]
    assert match.refusal(Answer(2)) == "no-such-answer"
    planned(match, Answer(0))
    assert (city.goods["gold"], match.refusal(Answer(0))) == (gold + 5000, "no-dilemma")
    first, second = play_raid(match), play_raid(match)
    came = ConsequenceCame("loan", 0, True, Effect(gold=-400))
    assert (came in first, came in second, city.goods["gold"]) == (False, True, 0)


def test_an_open_dilemma_gets_its_last_answer_and_the_war_table_knows_it():
    match = open_city(dilemmas={"loan": LOAN})
    assert (
        match.forecast().run(9).expected_losses == match.forecast(Answer(1)).run(9).expected_losses
    )
    play_raid(match)
    assert match.state.raid.garrison["archer"] == match.setup.figures.seasons[0].pool


def test_raiders_hunt_the_troop_that_beat_them_and_the_scouts_say_so():
    archers = planned(rich_city(), Recruit("archer", 400))
    mixed = planned(rich_city(), *(Recruit(kind, 100) for kind in TROOPS))
    play_raid(archers), play_raid(mixed)
    assert [each.state.notices[1].hunts for each in (archers, mixed)] == ["archer", None]
    assert archers.state.scouted[1]["warrior"] > mixed.state.scouted[1]["warrior"]


def test_raiders_bring_more_mages_after_simple_towers_beat_them():
    reports = {}
    for kind in ("simple", "magic"):
        match = planned(rich_city(), Build(0, kind, 7), Recruit("flyer", 300))
        play_raid(match), play_raid(match)
        assert match.state.notices[1].more_mages == (kind == "simple")
        reports[kind] = match.state.scouted[1]["mage"]
    assert reports["simple"] > reports["magic"]


def test_a_run_draws_its_supply_of_mages_and_a_fork_keeps_it():
    mages = {}
    for seed in range(1, 13):
        match = unbeatable(seed=seed)
        for _ in range(3):
            play_raid(match)
        mages[match.state.mage_supply] = match.state.scouted[1]["mage"]
        assert match.fork(seed=99).state.mage_supply == match.state.mage_supply
    few, usual, many = (mages[each] for each in MAGE_SUPPLIES)
    assert few < usual < many


def test_scouting_halves_the_ranges_and_the_raid_keeps_to_them():
    match = planned(rich_city(), Recruit("flyer", 300))
    for _ in range(2):
        before = match.state.scouted[0]
        for kind, (least, most) in planned(match, Scout()).state.scouted[0].items():
            assert before[kind][0] <= least <= most <= before[kind][1]
            assert most - least == (before[kind][1] - before[kind][0]) // 2
    report = match.state.scouted[0]
    play_raid(match)
    assert all(report[k][0] <= n <= report[k][1] for k, n in match.state.raid.raiders.items())


def test_the_first_fall_is_a_sack_and_the_second_ends_the_run():
    match = planned(rich_city(), Invest("forge"))
    gold = match.state.city.goods["gold"]
    (sacked,) = (each for each in play_raid(match) if isinstance(each, Sacked))
    assert (sacked.taken["gold"], match.state.city.under_way) == (gold // 2, {})
    assert (match.outcome, match.state.seasons_held, match.can_survive_a_fall) == (None, 0, False)
    play_raid(match)
    assert match.outcome == "lost"


def test_a_fall_to_the_warlord_ends_the_run():
    match = played_until(6)
    match.state.city.garrison, match.state.city.towers = dict.fromkeys(TROOPS, 0), [None, None]
    play_raid(match)
    assert (match.state.sacked, match.outcome) == (0, "lost")
