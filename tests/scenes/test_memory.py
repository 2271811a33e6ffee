"""A short form of benchmarks/memory.py."""

from benchmarks.memory import play_in_a_row
from tests.app.battles import OTHER_MODES
from tests.engine_log import assert_clean

STAGES = ("forest-3", *OTHER_MODES)


def test_a_battle_of_any_mode_leaves_no_memory_nodes_or_objects_behind(game_project):
    # The first fills the caches.
    readings, log = play_in_a_row(STAGES, read_after=(1, 2), frames=20)
    assert_clean(log)
    first = readings[STAGES[0]][0]
    for stage in STAGES:
        before, after = readings[stage]
        assert (after["nodes"], after["matches"]) == (before["nodes"], 0), stage
        assert after["megabytes"] - first["megabytes"] < 80, stage
        assert after["engine objects"] - before["engine objects"] < 40, stage
        assert after["python objects"] - before["python objects"] < 300, stage
