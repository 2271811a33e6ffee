"""All that the player reads comes by key, from assets/text/ or from a pack."""

from functools import lru_cache

from baluarte.app.match_stats import Phrase
from baluarte.app.numbers import tied_to_units, written
from baluarte.app.pack_texts import CONTENT_KEY, Texts
from godot import TranslationServer

_WORD_JOINER = "\u2060"
_MARKS = ("thousands", "decimal")

_pack_texts: Texts = {}


def use_language(language: str) -> None:
    TranslationServer.set_locale(language)
    number.cache_clear()


def use_pack_texts(texts: Texts) -> None:
    _pack_texts.clear()
    _pack_texts.update(texts)


def tr(key: str, /, **values: object) -> str:
    """The text for `key`, with each `{name}` in it filled in. Numbers are written by `number`.

    A unit or a stage that has no name is called by its id, and one with no description has "".
    """
    if given := _pack_text(key):
        return as_typed(given)
    text = TranslationServer.translate(key)
    if text == key and (parts := CONTENT_KEY.fullmatch(key)):
        return parts[1] if parts[2] == "name" else ""
    return tied_to_units(text).format_map({name: figure(value) for name, value in values.items()})


def has_text(key: str) -> bool:
    return bool(_pack_text(key)) or TranslationServer.translate(key) != key


def _pack_text(key: str) -> str | None:
    given = _pack_texts.get(key)
    if given is None:
        return None
    language = TranslationServer.get_locale()
    if language in given or TranslationServer.translate(key) != key:
        return given.get(language)
    return given.get("en") or next(iter(given.values()))


def as_typed(words: str) -> str:
    """Someone's own words, with an unseen mark added if a Label would take them for a key."""
    return words if TranslationServer.translate(words) == words else words + _WORD_JOINER


def difficulty_name(difficulty: str) -> str:
    """A recording may have one that this copy of the game lacks."""
    key = f"difficulty.{difficulty}"
    return tr(key) if has_text(key) else as_typed(difficulty)


def say(phrase: Phrase) -> str:
    values = phrase.values.items()
    return tr(phrase.key, **{name: say(v) if isinstance(v, Phrase) else v for name, v in values})


@lru_cache(typed=True)
def number(value: float) -> str:
    """How every amount is written: in thousands, to at most two decimals, as the language does."""
    marks = (TranslationServer.translate(f"number.{each}_mark") for each in _MARKS)
    return written(value, *marks)


def figure(value: object) -> str:
    """A number as `number` writes it, and words as they are."""
    return number(value) if isinstance(value, int | float) else str(value)


def signed(value: float) -> str:
    return f"+{number(value)}" if value > 0 else number(value)


def out_of(part: float, whole: float) -> str:
    return f"{number(part)}/{number(whole)}"


def percent(value: float | str) -> str:
    return tr("number.percent", percent=value)


def clock(seconds: float) -> str:
    minutes, rest = divmod(int(seconds), 60)
    return f"{minutes}:{rest:02}"
