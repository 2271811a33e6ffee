from pathlib import Path

from baluarte.app.launch import SPEEDS
from baluarte_rules import advance, mode_of
from benchmarks.memory import run_inside_game
from tests.app.battles import DAY, OTHER_MODES
from tests.engine_log import assert_clean

STAGES = ("daily", *OTHER_MODES)


def test_every_speed_and_a_pause_in_the_engine_give_the_hash_of_the_rules_alone(game_project):
    script = Path(__file__).with_name("changing_pace.py")
    seen, log = run_inside_game(script, {"stages": STAGES, "seed": DAY})
    assert_clean(log)
    for stage in STAGES:
        paused_at, resumed_at, end = seen[stage]["ticks"]
        assert sorted(seen[stage]["speeds"]) == list(SPEEDS) and 0 < paused_at == resumed_at
        mode = mode_of(stage)
        match, bot = mode.start_for_bot(stage, "expert", DAY), mode.bot("expert", DAY)
        while match.tick < end:
            advance(match, bot)
        assert seen[stage]["hash"] == match.hash(), stage
