"""What the full-window menus share."""

from baluarte.nodes import sound
from baluarte.nodes.wiring import child
from godot import Button, Control


class MenuScreen(Control):
    """The base of a scene with a `%Codex` and a `%Settings` button."""

    _codex = child(Button, "%Codex")
    _settings = child(Button, "%Settings")

    def _ready(self) -> None:
        sound.music("menu")

    def show_progress(self) -> None:
        """Redraws whatever comes from the profile."""
