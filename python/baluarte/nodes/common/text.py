"""All that the player reads comes from assets/text/, by key."""

from baluarte.app.match_stats import Phrase
from godot import TranslationServer


def tr(key: str, /, **values: object) -> str:
    """The text for `key`, with each `{name}` in it filled in."""
    shown = {name: number(v) if isinstance(v, float) else v for name, v in values.items()}
    return TranslationServer.translate(key).format_map(shown)


def say(phrase: Phrase) -> str:
    values = phrase.values.items()
    return tr(phrase.key, **{name: say(v) if isinstance(v, Phrase) else v for name, v in values})


def number(value: float) -> str:
    """At most two decimals, with the language's own mark."""
    return f"{round(value, 2):g}".replace(".", TranslationServer.translate("number.decimal_mark"))


def clock(seconds: float) -> str:
    minutes, rest = divmod(int(seconds), 60)
    return f"{minutes}:{rest:02}"
