"""The ways in which a bot may fall short of the expert."""

from typing import NamedTuple


class Habits(NamedTuple):
    is_hurried: bool = False
    """It looks once a second, shelters a second after a warning, and has no finer tricks."""
    misses_percent: int = 0
    """Of the warnings."""
    presses_blindly: bool = False
    """It shelters every line each second, in place of watching for warnings."""
    formation: str | None = None
    """The one of `formations.FIXED` that it builds on every line, whatever birds are coming."""
    shuns: tuple[str, ...] = ()
    """Squirrels and upgrades."""
    minds_weight: bool = True
    retires: bool = True
