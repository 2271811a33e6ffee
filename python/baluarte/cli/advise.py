"""`baluarte advise`: finds the way out of a recorded defeat."""

import json as json_text
from pathlib import Path
from typing import Annotated

import polib
import typer
from msgspec.structs import replace

from baluarte.app import packs
from baluarte.app.advice.playout import finish
from baluarte.app.advice.search import Search
from baluarte.app.advice.wording import Translate, worded
from baluarte.app.launch import LANGUAGES
from baluarte.app.mode_description import descriptions
from baluarte.app.numbers import written
from baluarte.cli.errors import CommandError
from baluarte.cli.recording_files import opened_recording, require_replaceable, save_recording
from baluarte.toolchain import project
from baluarte_rules import Notes, Recording, Replay
from baluarte_rules.kernel.errors import require_known


def advise(
    file: Annotated[Path, typer.Argument(help="A recording of a lost battle.")],
    record: Annotated[Path | None, typer.Option(help="Save the winning battle here.")] = None,
    json: Annotated[bool, typer.Option("--json", help="Print the advice as JSON.")] = False,
    lang: Annotated[str, typer.Option(help="The sentences' language: en or es.")] = "en",
    pack: Annotated[
        list[Path] | None, typer.Option(help="The battle's pack, for trying other loadouts.")
    ] = None,
) -> None:
    """Find a late moment from which a lost battle can be won, and say how."""
    require_known("language", lang, LANGUAGES)
    ruleset = packs.require(tuple(pack or ()))
    with opened_recording(file) as lost:
        _require_defeat(file, lost)
        if record is not None:
            _require_room(record, file)
        finding = finish(Search(lost, descriptions()[lost.mode].adviser, None, ruleset).run())
    line, translate = finding.line, _texts(lang)
    if line and record is not None:
        save_recording(record, replace(line.recording, notes=Notes(taken_over=True)))
    sentences = [worded(each, translate) for each in finding.sentences]
    if json:
        print(json_text.dumps({"tick": line.tick if line else None, "sentences": sentences}))
    else:
        print(f"tick {line.tick if line else 'null'}", *sentences, sep="\n")


def _require_defeat(file: Path, recording: Recording) -> None:
    replay = Replay(recording)
    if recording.outcome != "lost":
        replay.run()  # A damaged file must not pass for a win.
        state = "was won" if recording.outcome else "is unfinished"
        raise CommandError(f"{file}: this battle {state}, and advice is for a defeat")
    if not descriptions()[recording.mode].adviser.can_be_won(replay.match):
        raise CommandError(f"{file}: this battle is endless, so there is no win to find")


def _require_room(record: Path, file: Path) -> None:
    """Before the search, which may take a while."""
    if record.exists() and record.samefile(file):
        raise CommandError(f"--record would replace the defeat itself, {file}; name another file")
    if not record.resolve().parent.is_dir():
        raise CommandError(f"cannot write {record}: there is no folder {record.parent}")
    require_replaceable(record)


def _texts(language: str) -> Translate:
    """The game's own, read with no engine."""
    files = (project.assets() / "text" / language).glob("*.po")
    texts = {entry.msgid: entry.msgstr for file in files for entry in polib.pofile(str(file))}
    marks = texts["number.thousands_mark"], texts["number.decimal_mark"]

    def translate(key: str, /, **values: float | str) -> str | None:
        shown = {n: v if isinstance(v, str) else written(v, *marks) for n, v in values.items()}
        return texts[key].format_map(shown) if key in texts else None

    return translate
