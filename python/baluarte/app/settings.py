"""A player's preferences."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, ClassVar, Literal, TypeVar

from msgspec import Meta, Struct, field

from baluarte.app.store import Store

FORMAT_VERSION = 1
_Key = TypeVar("_Key", int, str)
_Volume = Annotated[int, Meta(ge=0, le=100)]
_Place = Annotated[int, Meta(ge=-(2**20), le=2**20)]
_Side = Annotated[int, Meta(ge=1, le=2**20)]


class Settings(Struct, frozen=True):
    language: Literal["en", "es"] | None = None
    """None follows the system."""
    music_percent: _Volume = 70
    effects_percent: _Volume = 80
    window: Literal["windowed", "maximized", "fullscreen"] = "windowed"
    interface_percent: Annotated[int, Meta(ge=80, le=120)] = 100
    reduced_motion: bool = False
    hints: bool = True
    keys: dict[str, Annotated[int, Meta(ge=1, lt=2**31)]] = field(default_factory=dict)
    """The physical key of each action that has been rebound."""
    buttons: dict[str, str] = field(default_factory=dict)
    """Likewise for gamepads, by the button's name."""
    packs: tuple[str, ...] = ()
    """Those in the data folder that are switched on, by file name in small letters."""
    window_box: tuple[_Place, _Place, _Side, _Side] | None = None
    """Left, top, width and height as the player left them. None suits the screen."""
    frame_cap: Annotated[int, Meta(ge=0, le=1000)] = 0
    """The most frames a second. 0 follows the screen."""
    scenery: Literal["auto", "moving", "still"] = "auto"
    """Still scenery is drawn once. `auto` stills it if the machine falls behind."""

    later_keys: ClassVar = ("window_box", "buttons", "packs", "frame_cap", "scenery")
    """Those that some released files of this version lack."""


def open_settings(folder: Path) -> Store[Settings]:
    return Store(folder, "settings", Settings, FORMAT_VERSION)


def are_rivals(action: str, other: str) -> bool:
    """An action named `MODE__NAME` comes first in its mode, so others may share its key."""
    return action.rpartition("__")[0] == other.rpartition("__")[0]


def rebound(keys: Mapping[str, _Key], action: str, key: _Key) -> dict[str, _Key]:
    """`keys` with `key` on `action`. An action that had it takes `action`'s old key.

    Nothing changes if that would leave the other action with no key (0, or "" for a button).
    """
    holders = [other for other, held in keys.items() if held == key and are_rivals(action, other)]
    if holders and not keys[action]:
        return dict(keys)
    return {**keys, **dict.fromkeys(holders, keys[action]), action: key}
