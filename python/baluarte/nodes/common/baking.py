"""The copies of stages' geometry that let the rules run without their scenes."""

from collections.abc import Callable
from pathlib import Path, PurePosixPath

from baluarte.app.files import write_atomically
from baluarte_rules import ContentError
from godot import Node, push_warning


def stage_id(stage: Node) -> str:
    """A stage is named by its file: forest_1.tscn is forest-1."""
    return PurePosixPath(stage.scene_file_path).stem.replace("_", "-")


def refresh_copy(folder: Path, stage: Node, text: str, *, check_only: bool) -> bool:
    """Brings a stage's copy up to date. True if it was stale."""
    file = folder / f"{stage_id(stage)}.toml"
    is_stale = not file.is_file() or file.read_text(encoding="utf-8", errors="replace") != text
    if is_stale and not check_only:
        write_atomically(file, text.encode())
    return is_stale


def bake_or_warn(stage: Node, bake: Callable[[Node], object]) -> None:
    """For a scene that the editor has just saved, which may be half drawn."""
    try:
        bake(stage)
    except (ContentError, LookupError, OSError) as error:
        push_warning(f"{stage_id(stage)} was saved, but not baked: {error}")
