"""Effects and music, by name."""

from collections.abc import Callable


def play(name: str) -> None:
    """Plays an effect."""


def music(name: str | None) -> None:
    """Fades to a looping piece, or to silence."""


def after_silence(then: Callable[[], object]) -> None:
    then()
