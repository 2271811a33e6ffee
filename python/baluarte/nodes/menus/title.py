"""The title screen."""

from pathlib import Path

from baluarte.app.session import Request
from baluarte.nodes.campaign.wording import stage_name
from baluarte.nodes.common import controls
from baluarte.nodes.common.lookup import child, children, spawn
from baluarte.nodes.common.text import tr
from baluarte.nodes.menus import entrance, focus_navigation
from baluarte.nodes.menus.recordings import Recordings
from baluarte.nodes.menus.screen import MenuScreen
from baluarte.nodes.shell import recording_files
from baluarte.nodes.shell.game import game
from baluarte_rules import RulesError, mode_of
from godot import Button, Control, exposed


def _resume_text(save: Path) -> str:
    """A save's file name ends with its stage, unless someone has renamed it."""
    stage = save.stem.partition("_")[2]
    try:
        mode_of(stage)
    except RulesError:
        return tr("title.continue")
    return tr("title.continue_stage", stage=stage_name(stage))


@exposed
class Title(MenuScreen):
    _logo = child(Control, "%Logo")
    _column = child(Control, "%Column")
    _campaign = child(Button, "%Campaign")
    _citadel = child(Button, "%Citadel")
    _resume = child(Button, "%Resume")
    _recordings = child(Button, "%Recordings")
    _wires = child(Button, "%Wires")
    _siege = child(Button, "%Siege")
    _quit = child(Button, "%Quit")

    def _ready(self) -> None:
        super()._ready()
        self._campaign.pressed.connect(lambda: game().go("campaign/menus/stage_map"))
        self._citadel.pressed.connect(lambda: game().go("citadel/city_choice"))
        self._quit.pressed.connect(lambda: game().quit())
        self._siege.pressed.connect(lambda: game().go("siege/menus/lobby"))
        self._recordings.pressed.connect(self._open_recordings)
        self._resume.pressed.connect(self._resume_latest)
        self._wires.pressed.connect(lambda: game().play(Request(stage="wires")))
        self._offer_saves()
        game().settings_changed.connect(self._show_resume)
        entrance.one_by_one([self._logo, *children(self._column, Control)], gap_seconds=0.1)
        controls.focus(self._resume if self._saves else self._campaign)

    def _offer_saves(self) -> None:
        # Listed, not read: a damaged save must never hold the menu up.
        self._saves = game().library.saves()
        self._show_resume()

    def _show_resume(self) -> None:
        self._resume.visible = bool(self._saves)
        if self._saves:
            self._resume.text = _resume_text(self._saves[0])
        focus_navigation.link_rows(focus_navigation.rows_of(self._column))

    def _resume_latest(self) -> None:
        if not recording_files.resume(self._saves[0]):
            del self._saves[0]
            self._show_resume()
            controls.focus(self._resume if self._saves else self._campaign)

    def _open_recordings(self) -> None:
        spawn("menus/recordings", Recordings, self).closed.connect(self._offer_saves)
