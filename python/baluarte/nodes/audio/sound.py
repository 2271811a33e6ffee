"""Effects and music, by name (see docs/sound.md). All of it works while the tree is paused."""

from collections.abc import Callable
from functools import partial

from baluarte.nodes.audio import streams
from baluarte.nodes.audio.mixer import Mixer
from baluarte.nodes.common import preparing


def play(name: str) -> None:
    """Plays `assets/audio/NAME.ogg`, unless it just did. LookupError if it is missing."""
    Mixer.current.play(name)


def expect(*names: str) -> None:
    """Loads effects before they are needed, as the first play of one takes most of a frame."""
    for name in names:
        preparing.later(Mixer.current, partial(Mixer.current.effect, name))


def music(name: str | None) -> None:
    """Fades to the loop `assets/music/NAME.ogg`, or to silence. LookupError if it is missing."""
    Mixer.current.music(name)


def has_effect(name: str) -> bool:
    return streams.exists("audio", name)


def has_music(name: str) -> bool:
    return streams.exists("music", name)


def forget_effects() -> None:
    """Has each effect looked up again, after the packs have changed."""
    Mixer.current.forget_effects()


def after_silence(then: Callable[[], object]) -> None:
    """Ends all sound for good, and calls `then` once the engine can quit without leaking any."""
    Mixer.current.after_silence(then)
