"""What the full-window menus share."""

from baluarte.nodes.audio import sound
from baluarte.nodes.common.lookup import child, spawn
from baluarte.nodes.menus.codex import Codex
from baluarte.nodes.menus.settings_panel import SettingsPanel
from godot import Button, Control


class MenuScreen(Control):
    """The base of a scene with a `%Codex` and a `%Settings` button."""

    _codex = child(Button, "%Codex")
    _settings = child(Button, "%Settings")

    def _ready(self) -> None:
        sound.music("menu")
        self._codex.pressed.connect(self._open_codex)
        self._settings.pressed.connect(self._open_settings)

    def show_progress(self) -> None:
        """Redraws whatever comes from the profile."""

    def _open_codex(self) -> None:
        spawn("menus/codex", Codex, self)

    def _open_settings(self) -> None:
        spawn("menus/settings", SettingsPanel, self).offer_fresh_start(self.show_progress)
