"""`baluarte resave`: puts files that were written by hand in the editor's own form."""

from pathlib import Path
from typing import Annotated

import typer

from baluarte.cli.errors import CommandError
from baluarte.toolchain import saved_form
from baluarte.toolchain.game import prepare


def resave(
    files: Annotated[
        list[Path] | None,
        typer.Argument(
            help="Scenes, resources, project.godot, or folders. By default, those that lack an id.",
            exists=True,
            resolve_path=True,
        ),
    ] = None,
    everything: Annotated[bool, typer.Option("--all", help="Save every such file.")] = False,
    check: Annotated[
        bool, typer.Option("--check", help="Change nothing, and fail if a file would change.")
    ] = False,
) -> None:
    """Have the editor open and save scenes and resources, which gives them their uids."""
    game = prepare()
    known = saved_form.all_files(game.project)
    named = saved_form.files_under(*files or ())
    if strangers := [path for path in named if path not in known]:
        raise CommandError(f"{strangers[0]} is not a file of the game's project.")
    chosen = known if everything else named or saved_form.lacking_ids(game.project)
    changed = saved_form.resave(game, chosen, keep=not check) if chosen else []
    for path in changed:
        print(f"{path.relative_to(game.project)}: {'would change' if check else 'rewritten'}")
    if changed and check:
        raise CommandError("Run `baluarte resave` on these files.")
    print(f"{len(chosen)} checked, and {len(changed)} rewritten.")
