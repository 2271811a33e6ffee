"""The title screen."""

from functools import partial
from pathlib import Path

from baluarte.app.library import SAVE_NAME
from baluarte.app.mode_description import descriptions
from baluarte.app.session import Request
from baluarte.nodes.common import controls
from baluarte.nodes.common.lookup import art, child, children, find, spawn
from baluarte.nodes.common.text import tr
from baluarte.nodes.menus import entrance, focus_navigation
from baluarte.nodes.menus.achievement_notice import grant
from baluarte.nodes.menus.achievements_page import AchievementsPage
from baluarte.nodes.menus.mode_screens import screens_of
from baluarte.nodes.menus.recordings import Recordings
from baluarte.nodes.menus.screen import MenuScreen
from baluarte.nodes.shell import recording_files
from baluarte.nodes.shell.game import game
from baluarte_rules import MODES, Mode, RulesError, mode_of
from godot import Button, Control, Label, exposed


def _resume_text(save: Path) -> str:
    """A save's file name ends with its stage, unless someone has renamed it."""
    stage = save.stem.partition("_")[2]
    try:
        name = screens_of(mode_of(stage, game().ruleset).id).stage_name(stage)
    except RulesError:
        name = stage if SAVE_NAME.fullmatch(save.stem) else ""  # Its pack is gone.
    return tr("title.continue_stage", stage=name) if name else tr("title.continue")


def _open_mode(mode: Mode) -> None:
    if scene := descriptions()[mode.id].menu_scene:
        game().go(scene)
    else:
        game().play(Request(stage=mode.stages[0]))


def _set_up(button: Button, mode: Mode) -> None:
    button.name = mode.id.title()
    button.icon = art(descriptions()[mode.id].icon)
    button.pressed.connect(partial(_open_mode, mode))


@exposed
class Title(MenuScreen):
    _logo = child(Control, "%Logo")
    _column = child(Control, "%Column")
    _main_mode = child(Button, "%MainMode")
    _other_modes = child(Control, "%Modes")
    _resume = child(Button, "%Resume")
    _recordings = child(Button, "%Recordings")
    _achievements = child(Button, "%Achievements")
    _quit = child(Button, "%Quit")

    def _ready(self) -> None:
        super()._ready()
        self._offer_modes()
        self._quit.pressed.connect(lambda: game().quit())
        self._recordings.pressed.connect(self._open_recordings)
        self._achievements.pressed.connect(
            partial(spawn, "menus/achievements", AchievementsPage, self)
        )
        self._resume.pressed.connect(self._resume_latest)
        self._offer_saves()
        game().settings_changed.connect(self._show_resume)
        game().packs_changed.connect(self._show_resume)
        entrance.one_by_one([self._logo, *children(self._column, Control)], gap_seconds=0.1)
        controls.focus(self._resume if self._saves else self._main_mode)
        grant(self)

    def _offer_modes(self) -> None:
        main, *others = MODES
        _set_up(self._main_mode, main)
        self._main_mode.text = descriptions()[main.id].name_key
        for mode in others:
            item = spawn("menus/parts/mode_button", Control, self._other_modes)
            _set_up(find(item, Button, "Button"), mode)
            find(item, Label, "Caption").text = descriptions()[mode.id].name_key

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
            controls.focus(self._resume if self._saves else self._main_mode)

    def _open_recordings(self) -> None:
        spawn("menus/recordings", Recordings, self).closed.connect(self._offer_saves)
