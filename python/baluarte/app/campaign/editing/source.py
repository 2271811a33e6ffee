"""Where content is kept: the game's own files, or a pack's folder."""

import re
import tomllib
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from typing import Any

import polib

from baluarte.app import files, pack_texts, packs
from baluarte.app.campaign.editing import toml_edits
from baluarte.app.campaign.editing.toml_edits import EditError, Key
from baluarte.app.campaign.stage_adding import DATA_FOLDER
from baluarte_rules import ContentError, Problem, Ruleset, read_pack
from baluarte_rules.campaign.checking import draft_problems
from baluarte_rules.campaign.ruleset import game_ruleset
from baluarte_rules.kernel.toml_text import parse_toml

Change = dict[Path, bytes]
"""What some files are to hold."""

_GAME_TEXTS = {"enemy": "creatures.po", "form": "towers.po", "summon": "campaign_names.po"}
_TEXT_HEADER = (
    'msgid ""\nmsgstr ""\n"Language: {}\\n"\n"Content-Type: text/plain; charset=UTF-8\\n"\n'
)
_parsed = lru_cache(maxsize=16)(parse_toml)


@dataclass(frozen=True)
class Source:
    project: Path
    pack: Path | None = None

    def path(self, name: str) -> Path:
        """Of a data file. Its name on disk may be in any letter case."""
        return _existing(self.pack or self.project / DATA_FOLDER, name)

    def art(self, name: str) -> Path:
        """Of a picture, such as `enemies/mill-rat`, whether or not it exists."""
        folder, name = self.pack or self.project / "assets", f"art/{name.replace('-', '_')}"
        painted = _existing(folder, f"{name}.png")
        return painted if painted.is_file() else _existing(folder, f"{name}.svg")

    def values(self, name: str) -> dict[str, Any]:
        """Raises `ContentError` if the file is not TOML."""
        return _parsed(name, contents(self.path(name)))

    def ruleset(self) -> Ruleset:
        """The game with this pack over it, mistakes and all."""
        return replace(game_ruleset(), packs=(read_pack(self.pack),) if self.pack else ())

    def with_value(self, name: str, key: Key, value: object) -> Change:
        """Raises `EditError` if it would bring a new mistake into the file."""
        data = contents(self.path(name))
        try:
            draft = toml_edits.with_value(data, key, value)
            ruleset = self.ruleset()
        except (tomllib.TOMLDecodeError, ContentError) as error:
            raise EditError(f"{name} cannot be changed: {error}") from error
        if problems := draft_problems(ruleset, name, draft):
            known = draft_problems(ruleset, name, data)
            _refuse([problem for problem in problems if problem not in known])
        return {self.path(name): draft}

    def text(self, key: str, language: str) -> str:
        found = _text_entry(key).search(toml_edits.decoded(contents(self._texts(key, language))))
        return str(polib.unescape("".join(re.findall(r'"(.*)"', found[2])))) if found else ""

    def with_texts(self, language: str, texts: dict[str, str]) -> Change:
        """Names and descriptions, by key, within the limits that a pack's have."""
        change: Change = {}
        for key, typed in texts.items():
            if not typed.split():
                raise EditError("A name or a description cannot be empty.")
            quoted = f'"{polib.escape(" ".join(typed.split()))}"'
            entry = f'msgid "{key}"\nmsgstr {quoted}\n'
            try:
                pack_texts.read(f"text/{language}.po", entry.encode())
            except ContentError as error:
                _refuse(list(error.problems))
            path = self._texts(key, language)
            data = change.get(path) or contents(path)
            text = toml_edits.decoded(data) or _TEXT_HEADER.format(language)
            found = _text_entry(key).search(text)
            text = (
                f"{text[: found.end(1)]} {quoted}{text[found.end() :]}"
                if found
                else f"{text}\n{entry}"
            )
            change[path] = toml_edits.encoded(text, like=data)
        return change

    def _texts(self, key: str, language: str) -> Path:
        """The file that has a text, or that should."""
        if self.pack:
            return _existing(self.pack, f"text/{language}.po")
        folder, wanted = self.project / "assets/text" / language, f'msgid "{key}"'.encode()
        having = (path for path in sorted(folder.glob("*.po")) if wanted in path.read_bytes())
        return next(having, folder / _GAME_TEXTS[key.partition(".")[0]])


def sources(project: Path) -> list[Source]:
    """The game, and then each installed pack that is a folder."""
    folders = [path for path in packs.installed(files.home()) if path.is_dir()]
    return [Source(project, pack) for pack in (None, *folders)]


def contents(path: Path) -> bytes:
    return path.read_bytes() if path.is_file() else b""


def write(change: Change) -> None:
    for path, data in change.items():
        files.write_atomically(path, data)


def _existing(folder: Path, name: str) -> Path:
    for part in name.split("/"):
        alike = (each for each in folder.glob("*") if each.name.lower() == part)
        folder = folder / part if (folder / part).exists() else next(alike, folder / part)
    return folder


def _text_entry(key: str) -> re.Pattern[str]:
    return re.compile(rf'^(msgid\s+"{re.escape(key)}"\s+msgstr)((?:\s*".*")+)', re.M)


def _refuse(problems: list[Problem]) -> None:
    if problems:
        raise EditError("\n".join(f"{each.key or each.file} {each.cause}." for each in problems))
