"""What an artist has yet to do for a stage's scene to be a stage of the game."""

import re
from pathlib import Path

from baluarte_rules import MODES, campaign

_DATA = "python/baluarte_rules/campaign/data"
_SCENES = "scenes/campaign/stages"
_MAP = "scenes/menus/art/map_backdrop.tscn"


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
        return f"It has no waves yet. In {_DATA}/stages/, copy a file as {stage}.toml."
    return None


def remaining_steps(project: Path, stage: str) -> list[str]:
    """What a stage that can be run needs for players to reach it."""
    name, steps = stage.replace("-", "_"), []
    if not (project / _DATA / "geometry" / f"{stage}.toml").is_file():
        steps.append("Save the scene, so that the menus and the bots know its roads.")
    if stage in campaign.FRONTIER_STAGES:  # Their markers are in the map's own frontier scene.
        return steps
    try:
        markers = (project / _MAP).read_text(encoding="utf-8", errors="replace")
    except OSError:
        markers = ""
    if f'[node name="{name}" type="Marker2D" parent="."' not in markers:
        steps.append(f"It is not on the map yet. Give the root of {_MAP} a Marker2D named {name}.")
    return steps


def waves_stamp(project: Path, stage: str) -> int | None:
    """Changes whenever the stage's waves are saved."""
    try:
        return _waves_file(project, stage).stat().st_mtime_ns
    except OSError:
        return None


def _waves_file(project: Path, stage: str) -> Path:
    return project / _DATA / "stages" / f"{stage}.toml"
