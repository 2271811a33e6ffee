"""The names and descriptions in a pack's `text/LANGUAGE.po` files."""

import re
from collections.abc import Iterable, Mapping

from baluarte_rules import ContentError, Problem

CONTENT_KEY = re.compile(r"(?:enemy|form|summon|stage)\.([^.]+)\.(name|flavour|brief)")
"""The keys that a pack may give. None of them has blanks to fill, so its text stays text."""

_LONGEST = {"name": 40, "flavour": 160, "brief": 240}
_KEYS = "KIND.ID.name or KIND.ID.flavour, for an enemy, form or summon, or stage.ID.brief"
_FILE = re.compile(r"text/([a-z]+)[^/]*\.po")
_QUOTED_LINE = re.compile(r'(msg\S+\s+)?".*(?<!\\)(\\\\)*"')

Texts = dict[str, dict[str, str]]
"""By key, then by language."""


def merged(packs: Iterable[Mapping[str, bytes]]) -> Texts:
    """From each pack's files. A later pack's text replaces an earlier one's in that language."""
    texts: Texts = {}
    for files in packs:
        for path, data in sorted(files.items()):
            if language := _FILE.fullmatch(path):
                for key, text in read(path, data).items():
                    texts.setdefault(key, {})[language[1]] = text
    return texts


def read(path: str, data: bytes) -> dict[str, str]:
    """One file's texts, by key. Raises ContentError with all its mistakes."""
    import polib  # Only a game with packs pays for it at start.

    if not _FILE.fullmatch(path):
        raise ContentError([Problem(path, "", "must be named for its language, as text/en.po is")])
    try:
        lines = [line.strip() for line in data.decode("utf-8-sig").splitlines()]
    except UnicodeDecodeError:
        raise ContentError([Problem(path, "", "is not UTF-8 text; save it as UTF-8")]) from None
    # polib would drop the last letter of a text that lacks its closing quote.
    problems = [
        Problem(path, f"line {number}", 'must be msgid "KEY", msgstr "TEXT" or a # comment')
        for number, line in enumerate(lines, 1)
        if line and not line.startswith("#") and not _QUOTED_LINE.fullmatch(line)
    ]
    if problems:
        raise ContentError(problems)
    try:
        # Without the last line's end, polib could take the text for a file's name.
        entries = polib.pofile("\n".join(lines) + "\n", encoding="utf-8").translated_entries()
    except (OSError, ValueError) as error:
        raise ContentError([Problem(path, "", f"cannot be read: {error}")]) from None
    texts: dict[str, str] = {}
    for entry in entries:
        key, text = entry.msgid, " ".join(entry.msgstr.split())
        if not (parts := CONTENT_KEY.fullmatch(key)):
            problems.append(Problem(path, key, f"is not a text that a pack can give: use {_KEYS}"))
        elif key in texts:
            problems.append(Problem(path, key, "is given twice"))
        elif len(text) > _LONGEST[parts[2]]:
            problems.append(Problem(path, key, f"is longer than {_LONGEST[parts[2]]} characters"))
        texts[key] = text
    if problems:
        raise ContentError(problems)
    return texts
