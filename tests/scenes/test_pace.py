from itertools import pairwise
from pathlib import Path

import pytest

from baluarte.app.launch import SPEEDS
from baluarte_rules import advance, mode_of
from benchmarks.memory import run_inside_game
from tests.app.battles import DAY, OTHER_MODES
from tests.engine_log import assert_clean

STAGES = ("daily", *OTHER_MODES)


def test_every_speed_and_a_pause_in_the_engine_give_the_hash_of_the_rules_alone(blank_project):
    script = Path(__file__).with_name("changing_pace.py")
    seen, log = run_inside_game(script, {"stages": STAGES, "seed": DAY}, source=blank_project)
    assert_clean(log)
    for stage in STAGES:
        paused_at, resumed_at, end = seen[stage]["ticks"]
        assert sorted(seen[stage]["speeds"]) == list(SPEEDS) and 0 < paused_at == resumed_at
        mode = mode_of(stage)
        match, bot = mode.start_for_bot(stage, "expert", DAY), mode.bot("expert", DAY)
        while match.tick < end:
            advance(match, bot)
        assert seen[stage]["hash"] == match.hash(), stage


@pytest.mark.parametrize("rate", [30, 144])
def test_the_picture_glides_evenly_between_ticks_and_never_goes_back_at_a_pause(
    blank_project, rate
):
    moments, log = run_inside_game(Path(__file__).with_name("gliding.py"), {}, rate, blank_project)
    assert_clean(log)
    strides = [after - before for before, after in pairwise(moments)]
    assert strides[:19] + strides[-9:] == pytest.approx([20 / rate] * 28, abs=0.01)
    assert min(strides) == strides[38] == 0
