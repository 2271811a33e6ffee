"""Keeps scenes, resources and project.godot in the form in which the editor saves them."""

import graphlib
import re
import tempfile
from collections.abc import Sequence
from pathlib import Path

from baluarte.toolchain import importer, progress
from baluarte.toolchain.errors import ToolchainError
from baluarte.toolchain.game import Game

_SUFFIXES = (".tscn", ".tres", ".godot")
_SCRIPT = Path(__file__).with_name("resave.gd")
_END_MARK = "All are saved."
_REFERENCE = re.compile(r'^\[ext_resource type="\w+"(?: uid="(.*?)")? path="res://(.*?)"', re.M)
_OWN_UID = re.compile(r'\A\[gd_\w+ .*uid="(.*?)"|\A(uid://\w+)|^uid="(.*?)"', re.M)
_NODE_WITHOUT_ID = re.compile(r'^\[node name="[^"]*" type=(?!.* unique_id=)', re.M)


def files_under(*paths: Path) -> list[Path]:
    """The scenes, resources and settings among `paths`, and in those that are folders."""
    found = [each for path in paths for each in (path, *sorted(path.rglob("*")))]
    return [path for path in found if path.suffix in _SUFFIXES and path.is_file()]


def all_files(project: Path) -> list[Path]:
    """Every file of the game's project that the editor saves."""
    top = [*project.glob("*.tres"), project / "project.godot"]
    return files_under(project / "assets", project / "scenes", *top)


def lacking_ids(project: Path) -> list[Path]:
    """Files with a missing or wrong id, which the editor cannot have saved. Needs no engine."""
    files = [path for path in all_files(project) if path.suffix != ".godot"]
    return [path for path in files if not _has_its_ids(project, path)]


def resave(game: Game, files: Sequence[Path], *, keep: bool = True) -> list[Path]:
    """Has the editor open and save each file. Returns those that changed, or would have."""
    # Saving a scene also saves the resources that it uses.
    before = {path: path.read_bytes() for path in {*all_files(game.project), *files}}
    try:
        _run_editor(game, _used_first(game.project, files))
    except BaseException:
        keep = False  # The editor drops from a scene whatever it could not load.
        raise
    finally:
        changed = sorted(path for path in before if path.read_bytes() != before[path])
        for path in () if keep else changed:
            path.write_bytes(before[path])
    return changed


def _run_editor(game: Game, files: list[Path]) -> None:
    names = [f"res://{path.relative_to(game.project).as_posix()}" for path in files]
    with tempfile.TemporaryDirectory() as folder, progress.step("Saving in the editor") as report:
        listing = Path(folder, "files.txt")
        listing.write_bytes("\n".join(names).encode())
        options = ("--editor", "--script", _SCRIPT, "--", listing)
        log = importer.run_editor(game.project, game.engine, report, *options)
    # An editor that a script ends reports leaks of its own as it goes.
    work, ended, _ = log.partition(_END_MARK)
    if (errors := importer.logged_errors(work)) or not ended:
        raise ToolchainError(f"The editor could not save them, and none was changed:\n{errors}")


def _used_first(project: Path, files: Sequence[Path]) -> list[Path]:
    """A file records the ids of those that it uses, so they must have theirs by then."""
    uses = {path: [project / used for _, used in _REFERENCE.findall(_text(path))] for path in files}
    try:
        return [path for path in graphlib.TopologicalSorter(uses).static_order() if path in uses]
    except graphlib.CycleError as error:
        circle = ", ".join(path.name for path in error.args[1])
        raise ToolchainError(f"These files use each other in a circle: {circle}.") from error


def _has_its_ids(project: Path, path: Path) -> bool:
    text = _text(path)
    references = _REFERENCE.findall(text)
    return (
        bool(_uid(path))
        and not _NODE_WITHOUT_ID.search(text)
        and all(uid and uid == _uid(project / used) for uid, used in references)
    )


def _uid(path: Path) -> str:
    holders = [path] if path.suffix in _SUFFIXES else [Path(f"{path}.import"), Path(f"{path}.uid")]
    found = _OWN_UID.search("".join(_text(each) for each in holders if each.is_file()))
    return "".join(found.groups("")) if found else ""


def _text(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace")
