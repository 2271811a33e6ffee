"""Each of the campaign's targets can be met, and can be missed."""

import pytest

from baluarte_rules import Tally, mode_of
from baluarte_rules.campaign import FRONTIER_STAGES, PLAY_ORDER

BALANCE = mode_of("forest-1").balance
WINS = {"novice": 20, "novice, Casual": 11, "steady": 15, "expert": 16, "expert, no talents": 16}
WINS |= {"planner": 17, "planner, Heroic": 1, "planner, trial": 1}


def tally(wins, three_stars=0, xp_left=14):
    return Tally(20, wins, score=100 * wins, notes=(three_stars, xp_left, 86))


def missed(changes):
    tallies = {
        (trial, stage): changes.get((trial.title, stage), tally(WINS.get(trial.title, 0)))
        for trial in BALANCE.trials
        for stage in trial.stages or PLAY_ORDER
    }
    return [verdict.target for verdict in BALANCE.judge(tallies) if not verdict.met]


def on(title, stages, result):
    return {(title, stage): result for stage in stages}


def test_every_target_can_be_met_and_none_is_met_by_playing_nothing():
    assert missed({}) == []
    assert (
        missed(on("recipe-tar", [*FRONTIER_STAGES[:4], "ice-1", "ice-2", "ice-3"], tally(20))) == []
    )
    assert not any(verdict.met for verdict in BALANCE.judge({}))


@pytest.mark.parametrize(
    ("changes", "target"),
    [
        (on("staller-ice-heavy-early", ["ice-boss"], tally(1)), "idle and the stallers"),
        (on("novice", ["forest-1"], tally(19)), "novice always"),
        (on("novice, Casual", PLAY_ORDER, tally(10)), "novice wins most"),
        (on("steady", PLAY_ORDER, tally(13)), "steady wins 70%"),
        (on("steady", ["desert-5"], tally(7)), "steady wins 40%"),
        (on("expert", ["ice-4"], tally(15)), "expert wins"),
        (on("expert", ["ice-4"], tally(16, xp_left=16)), "expert leaves"),
        (on("expert, no talents", ["ice-2"], tally(15)), "with no talents"),
        (on("recipe-tar", FRONTIER_STAGES[:5], tally(10)), "recipe-tar"),
        (on("recipe-mixed", ["desert-1", "ice-1", "ice-2", "ice-3"], tally(10)), "recipe-mixed"),
        (on("recipe-mortars", ["desert-1", "ice-3"], tally(10, three_stars=10)), "recipe-mortars"),
        (on("planner, Heroic", ["forest-1"], tally(0)), "planner wins each stage"),
        (on("planner, trial", ["ice-4"], tally(0)), "planner wins each trial"),
        (on("planner", ["ice-6"], tally(15)), "planner wins as often"),
        (on("planner, trial, no tar", PLAY_ORDER, tally(1)), "planner does worse without tar"),
    ],
)
def test_one_shortfall_misses_one_target(changes, target):
    assert [each[: len(target)] for each in missed(changes)] == [target]
