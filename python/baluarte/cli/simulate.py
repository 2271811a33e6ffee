"""`baluarte simulate`: a bot's match with no engine."""

from pathlib import Path
from typing import Annotated

import typer

import baluarte_rules as rules
from baluarte.app import packs
from baluarte.cli.errors import CommandError
from baluarte.cli.matches import Job, play_all, print_summary
from baluarte.cli.recording_files import require_replaceable, save_recording

_MAX_SEEDS = 100_000


def simulate(
    stage: Annotated[str, typer.Argument(help="The stage, such as forest-1.")],
    bot: Annotated[str, typer.Option(help="Who plays: idle, novice or expert.")],
    seed: Annotated[int, typer.Option(min=0, max=rules.MAX_SEED, help="The first seed.")] = 1,
    seeds: Annotated[
        int, typer.Option(min=1, max=_MAX_SEEDS, help="How many seeds to play, counting up.")
    ] = 1,
    difficulty: Annotated[str, typer.Option(help="One of the stage's difficulties.")] = "normal",
    players: Annotated[int, typer.Option(help="How many seats the bot takes.")] = 1,
    record: Annotated[Path | None, typer.Option(help="Save the match to this file.")] = None,
    jobs: Annotated[
        int | None, typer.Option(min=1, help="Processes to use.", show_default="every core")
    ] = None,
    json: Annotated[bool, typer.Option("--json", help="Print a JSON line a match.")] = False,
    pack: Annotated[list[Path] | None, typer.Option(help="Add a pack: a folder or a zip.")] = None,
) -> None:
    """Play a stage with a bot and no engine."""
    paths = packs.needed(stage, pack or ())
    ruleset = packs.require(paths)
    # Starting the last match finds any bad input before a result is printed.
    rules.mode_of(stage, ruleset).start_for_bot(stage, bot, seed + seeds - 1, difficulty, players)
    if record is None:
        batch = [
            Job(stage, bot, each, difficulty, players, paths) for each in range(seed, seed + seeds)
        ]
        for summary in play_all(batch, jobs):
            print_summary(summary, json)
        return
    if seeds > 1:
        raise CommandError("--record saves one match, so it cannot go with --seeds")
    require_replaceable(record)
    match = rules.simulate(stage, bot, seed, difficulty, players, ruleset)
    save_recording(record, rules.record(match, rules.Notes(bot=bot)))
    print_summary(match.summary(), json)
