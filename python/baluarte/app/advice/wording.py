"""Advice as text, for the game and for the command line alike."""

from collections.abc import Callable

from baluarte.app.match_stats import Phrase

Translate = Callable[..., str | None]
"""Takes a key, and its values by name. Gives None for a key that has no text."""


def worded(phrase: Phrase, translate: Translate) -> str:
    values = {
        name: worded(value, translate) if isinstance(value, Phrase) else value
        for name, value in phrase.values.items()
    }
    # What a missing pack or a newer game brought is called by its id.
    return translate(phrase.key, **values) or phrase.key.removesuffix(".name").rpartition(".")[2]
