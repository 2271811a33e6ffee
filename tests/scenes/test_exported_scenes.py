"""An export saves every scene again, which can override what a scene left unsaid."""

from pathlib import Path

from tests.engine_log import assert_clean, run_godot


def test_saving_a_scene_again_moves_none_of_its_controls(engine, blank_project):
    scenes = [
        f"res://{path.relative_to(blank_project).as_posix()}"
        for path in (blank_project / "scenes").rglob("*.tscn")
        # A second copy of the autoload would take the place of the running one.
        if "layout_mode" in path.read_text("utf-8") and path.name != "game.tscn"
    ]
    script = Path(__file__).with_name("repack.gd")
    log = run_godot(engine, blank_project, "--script", script, "--", *scenes).stdout
    assert_clean(log)
    assert log.count("compared ") == len(scenes) > 20
