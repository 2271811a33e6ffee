"""What an artist has yet to do for a stage's scene to be a stage of the game."""

import re
from contextlib import suppress
from pathlib import Path

from baluarte.app.campaign.stage_review import Sketch, review
from baluarte_rules import MODES, Problem, RulesError, campaign

DATA_FOLDER = "python/baluarte_rules/campaign/data"
_SCENES = "scenes/campaign/stages"
MAP_SCENE = "scenes/menus/art/map_backdrop.tscn"
PACK_SCENES = "scenes/campaign/pack_stages"
"""A folder for each pack, with the scenes in which its stages are drawn. They are no part of it."""
NOT_BAKED = "not_baked"
"""The metadata in which a scene that was saved with an unplayable map keeps the cause."""


def blocking_step(project: Path, scene: str) -> str | None:
    """What must be done before the scene can be run. `scene` is its path in the project."""
    name = Path(scene).stem
    stage = name.replace("_", "-")
    if not re.fullmatch(rf"{_SCENES}/[a-z0-9][a-z0-9_]{{0,39}}\.tscn", scene):
        return f"Save the scene in {_SCENES}/ with a name like old_mill.tscn: a-z, 0-9 and _."
    if stage in campaign.PLAY_ORDER:
        return None
    if any(stage in mode.stages for mode in MODES):
        return f"The game already has a stage called {name}. Rename the scene."
    if not _waves_file(project, stage).is_file():
        return (
            "It has no waves yet. Make stages with New stage in the Content dock, or in "
            f"{DATA_FOLDER}/stages/, copy a file as {stage}.toml."
        )
    return None


def remaining_steps(project: Path, stage: str) -> list[str]:
    """What a stage that can be run needs for players to reach it."""
    name, steps = stage.replace("-", "_"), []
    if not (project / DATA_FOLDER / "geometry" / f"{stage}.toml").is_file():
        steps.append("Save the scene, so that the menus and the bots know its roads.")
    if stage in campaign.FRONTIER_STAGES:  # Their markers are in the map's own frontier scene.
        return steps
    try:
        markers = (project / MAP_SCENE).read_text(encoding="utf-8", errors="replace")
    except OSError:
        markers = ""
    if f'[node name="{name}" type="Marker2D" parent="."' not in markers:
        steps.append(
            f"It is not on the map yet. Give the root of {MAP_SCENE} a Marker2D named {name}."
        )
    return steps


def stage_problems(project: Path) -> list[Problem]:
    """All that the editor warns of on the stages' roots, from their scenes as last saved."""
    problems = []
    for path in sorted((project / _SCENES).glob("*.tscn")):
        scene, stage = path.relative_to(project).as_posix(), path.stem.replace("_", "-")
        text = path.read_text(encoding="utf-8", errors="replace")
        if "nodes/campaign/stage.py" not in text:
            continue
        if blocker := blocking_step(project, scene):
            warnings = [blocker]
        elif cause := re.search(rf'^metadata/{NOT_BAKED} = "(.*)"', text, re.M):
            warnings = [cause[1].replace("\\", "")]
        else:
            warnings = remaining_steps(project, stage)
            with suppress(RulesError):  # The data's own check reports this.
                campaign.stage_setup(stage)
                sketch = Sketch.of(campaign.baked_geometry(stage))
                warnings += [mistake.text for mistake in review(stage, sketch)]
        problems += [Problem(scene, "", warning) for warning in warnings]
    return problems


def _waves_file(project: Path, stage: str) -> Path:
    return project / DATA_FOLDER / "stages" / f"{stage}.toml"
