"""What a mode gives the shared screens and the editor's tools.

Each mode has a `SCREENS` in `baluarte/nodes/MODE/description.py`, which is found by its id.
What needs no engine is in `app/mode_description.py`.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple, Protocol

from baluarte.nodes.common.text import clock, tr
from baluarte.nodes.menus.codex_page import Chapter
from baluarte_rules import Recording
from godot import Node, Node2D, Vector2


class Baker(Protocol):
    def __call__(self, stage: Node, /, *, check_only: bool) -> bool:
        """Copies a stage's geometry from its scene to the rules. True if the copy was stale."""


class Ghost(NamedTuple):
    """Where on the field advice draws an order, and what it would put there."""

    place: Vector2
    figure: Node2D | None = None


@dataclass(frozen=True, kw_only=True)
class ModeScreens:
    chapters: Callable[[], Sequence[Chapter]]
    """Its book in the codex."""
    stage_name: Callable[[str], str] = lambda stage: tr(f"stage.{stage}.name")
    length_of: Callable[[Recording], str] = lambda recording: clock(recording.seconds)
    """How long a battle has lasted, for the list of recordings."""
    start_afresh: Callable[[], Path | None] = lambda: None
    """Resets the progress that it stores outside the profile, and returns the copy that is kept."""
    bakers: Callable[[], dict[str, Baker]] = dict
    """For `baluarte bake`, by stage: one for each whose geometry lives in its scene."""
    ghost: Callable[[Any, Any], Ghost] = lambda _battle, site: Ghost(Vector2(*site))
    """From the battle and the `site` of a step of advice, which by default is in pixels."""


def screens_of(mode_id: str) -> ModeScreens:
    """Imports the mode's nodes only now, so that the title screen does not wait for them."""
    screens: ModeScreens = import_module(f"baluarte.nodes.{mode_id}.description").SCREENS
    return screens
