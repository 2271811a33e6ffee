"""What a mode tells the title screen and the commands, with no engine.

Each mode has a `DESCRIPTION` in `baluarte/app/MODE/description.py`, which is found by its id.
What needs the engine is in `nodes/menus/mode_screens.py`.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from importlib import import_module
from pathlib import Path

from baluarte.app.achievements import Achievement
from baluarte.app.advice.adviser import Adviser
from baluarte_rules import MODES, Problem, Ruleset


@dataclass(frozen=True)
class Bench:
    """How `baluarte bench` runs `scenes/MODE/bench.tscn`, which prints a line of JSON."""

    summary: str
    """A sentence with a `{name}` for each measure that it tells."""
    baseline_towers: int | None = None
    """If given, the GDScript baseline is timed too, with this many towers."""
    mixed_summary: str | None = None
    """If given, the scene also takes the argument `mixed`, to be timed beside its plain crowd."""


@dataclass(frozen=True, kw_only=True)
class ModeDescription:
    name_key: str
    icon: str
    """`assets/art/ICON.svg`, for its title button and its book in the codex."""
    menu_scene: str | None = None
    """`scenes/MENU_SCENE.tscn`, which its title button opens. With none, its first stage starts."""
    plays_any_stage: bool = False
    """Whether it has a `scenes/MODE/any_stage.tscn`, for stages with no scene of their own."""
    fixed_pad_actions: tuple[str, ...] = ()
    """Those of its actions whose gamepad buttons cannot be changed."""
    check_project: Callable[[Path], list[Problem]] = lambda _project: []
    """For `baluarte check`: what its data needs from the Godot project, and does not find."""
    screenshots: Mapping[str, str] = field(default_factory=dict)
    """For `baluarte screenshots`: each picture's name, and the arguments of `play` that show it."""
    bench: Bench | None = None
    check_talents: Callable[[Sequence[str], str, str, Ruleset | None], None] | None = None
    """For `--talent`, with the stage and difficulty: raises `RulesError` for what cannot be had."""
    achievements: Sequence[Achievement] = ()
    adviser: Adviser = field(default_factory=Adviser)


@cache
def descriptions() -> Mapping[str, ModeDescription]:
    """By mode id, in the registry's order. The first is the main mode."""
    return {
        mode.id: import_module(f"baluarte.app.{mode.id}.description").DESCRIPTION for mode in MODES
    }


def every_achievement() -> list[Achievement]:
    return [each for mode in descriptions().values() for each in mode.achievements]
