"""Advice in the player's language."""

from collections.abc import Iterable

from baluarte.app.advice.wording import worded
from baluarte.app.match_stats import Phrase
from baluarte.nodes.common.text import has_text, tr


def _translate(key: str, /, **values: object) -> str | None:
    return tr(key, **values) if has_text(key) else None


def paragraph(sentences: Iterable[Phrase]) -> str:
    return " ".join(worded(each, _translate) for each in sentences)


def capitalised(clause: Phrase) -> str:
    words = worded(clause, _translate)
    return words[:1].upper() + words[1:]
