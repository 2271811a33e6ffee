"""Stars, talents, laurels and the streak, between battles."""

import shutil
from datetime import date, timedelta
from pathlib import Path

import pytest

from baluarte.app import launch
from baluarte.app.campaign import loadout, outlook, progress
from baluarte.app.campaign.flag_places import clear_place
from baluarte.app.campaign.winnings import with_winnings
from baluarte.app.earnings import Earnings
from baluarte.app.profile import Profile, open_profile
from baluarte_rules import campaign
from baluarte_rules.campaign import PLAY_ORDER, TRIAL, Progress, Restriction

DAY = date(2026, 3, 1)


def winner(*stages):
    profile = Profile()
    for stage in stages:
        profile = profile.with_win(stage, "normal", 3)
    return profile


def win(profile, stage, today=DAY, **choices):
    setup = campaign.stage_setup(stage, **choices)
    earnings = with_winnings(Earnings(stage, setup.difficulty, 2), setup, profile, today)
    return earnings.applied_to(profile), [remark.key for remark in earnings.remarks]


def test_a_released_profile_has_its_laurels_and_stars_to_spend(tmp_path):
    shutil.copy(Path(__file__).parents[2] / "fixtures/profile-v1.json", tmp_path / "profile.json")
    store = open_profile(tmp_path)
    assert progress.progress_of(store.value) == Progress(("forest-1", "forest-2"), 3 + 1 + 2)
    assert store.value.has_laurel("forest-2") and "guards" in loadout.within_reach(store.value)
    store.update(lambda old: old.with_talents(("guards",)).with_daily_win(DAY))
    assert open_profile(tmp_path).value == store.value


def test_a_stage_gives_five_stars_at_most_and_other_battles_none():
    profile = winner("forest-1", "daily", "somebody-elses")
    for level in ("casual", "heroic", TRIAL):
        profile = profile.with_win("forest-1", level, 3)
    assert progress.progress_of(profile) == Progress(("forest-1",), 5)


def test_the_map_leads_through_the_order_of_play():
    leads = [progress.next_stage(winner(*PLAY_ORDER[:won])) for won in range(22)]
    assert leads == [*PLAY_ORDER, None]


def test_only_a_win_with_no_talents_earns_the_laurel_and_it_is_never_lost():
    profile, news = win(Profile(), "forest-1")
    assert news == ["result.talents_open"]
    profile, news = win(profile, "forest-2", talents=["guards"])
    assert not profile.has_laurel("forest-2") and "result.laurel" not in news
    profile, news = win(profile, "forest-2")
    assert news == ["result.laurel"]
    assert win(profile, "forest-2", talents=["guards"])[0].has_laurel("forest-2")
    assert "result.challenges_open" in win(profile, "forest-3")[1]


def test_the_streak_counts_each_day_once_and_breaks_at_a_gap():
    profile, lengths = Profile(), []
    for offset in (0, 0, 1, 2, 4):
        day = DAY + timedelta(offset)
        profile, _ = win(profile, "daily", day, seed=progress.daily_seed(day))
        lengths.append(profile.streak.on(day))
    assert (lengths, profile.streak.longest) == ([1, 1, 2, 3, 1], 3)
    assert win(profile, "daily", DAY + timedelta(5), seed=20990101)[0].streak == profile.streak


def test_talents_that_no_longer_fit_are_left_behind():
    stored = ("gone", "reserves", "guards", "guards", "tar", "bounty")
    assert loadout.talents_of(winner("forest-1").with_talents(stored)) == ("guards",)
    rich = winner(*PLAY_ORDER).with_talents(stored)
    assert loadout.talents_of(rich) == ("guards", "reserves", "tar", "bounty")


def test_talents_beyond_the_profile_are_played_but_not_earned():
    mine = progress.progress_of(winner("forest-1"))
    for talents, is_earned in ((["guards"], True), (["conduit"], False)):
        lent = loadout.stretched(mine, talents, None)
        setup = campaign.stage_setup("forest-2", talents=talents, progress=lent)
        assert loadout.is_earned(setup, mine) == is_earned


def test_a_summon_that_was_taken_out_stays_out_unless_it_stands_in():
    profile = winner("forest-1", "forest-2").with_summons(("forest-light",), ("forest-medium",))
    assert progress.suggested_summons(profile) == ("forest-light",)
    rule = Restriction(barred=("forest-light",))
    assert progress.suggested_summons(profile, rule=rule) == ("forest-medium",)
    later = profile.with_win("forest-3", "normal", 1)
    assert progress.suggested_summons(later) == ("forest-light", "forest-heavy")


def test_a_presence_needs_its_summon_and_a_reaction_both_its_magics():
    talents = [campaign.talent_kinds()[each] for each in ("guards", "tailwind", "roots", "storm")]
    wind, lightning = (campaign.summon_kinds()[each] for each in campaign.SUMMONS[:2])
    assert outlook.idle_talents(talents, [wind]) == ["roots", "storm"]
    assert outlook.idle_talents(talents, [wind, lightning]) == ["roots"]


def test_an_added_flag_moves_only_if_it_would_cover_another():
    assert clear_place((600, 700), [(300, 700)]) == (600, 700)
    assert clear_place((600, 700), [(560, 700)]) == (675, 700)


def test_talents_pass_through_the_command_line():
    options = launch.parse(["forest-2", "--talent", "guards", "--talent=tar"])
    assert launch.parse(options.to_args()).talent == ("guards", "tar")


@pytest.mark.parametrize(
    ("args", "reason"),
    [
        ("forest-2 --talent gaurds", "guards"),
        ("forest-2 --talent reserves", "without guards"),
        ("forest-2 --talent=" + " --talent=".join(campaign.talent_kinds()), "over budget"),
        ("forest-2 --talent tar --bot expert", "a person's battle"),
        ("daily --talent tar", "its own talents"),
        ("wires --talent tar", "has no talents"),
        ("--talent tar", "needs a stage"),
    ],
    ids=lambda value: value[:30],
)
def test_talents_that_cannot_be_had_are_refused_with_the_reason(args, reason):
    with pytest.raises(launch.LaunchError, match=reason):
        launch.parse(args.split())
