"""The settings, over a menu or a battle."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from baluarte.nodes.audio import sound
from baluarte.nodes.common.dialog import Choice, Dialog
from baluarte.nodes.common.lookup import child, find
from baluarte.nodes.common.modal import Modal
from baluarte.nodes.common.text import tr
from baluarte.nodes.menus import focus_navigation
from baluarte.nodes.menus.key_list import KeyList
from baluarte.nodes.menus.mode_screens import screens_of
from baluarte.nodes.shell import preferences
from baluarte.nodes.shell.game import game
from baluarte_rules import MODES
from godot import Button, Control, HSlider, Label, Timer, exposed

# Each setting's buttons in the scene, and what they stand for.
_CHOICES: dict[str, dict[str, object]] = {
    "language": {"%SystemLanguage": None, "%English": "en", "%Spanish": "es"},
    "window": {"%Windowed": "windowed", "%Maximized": "maximized", "%Fullscreen": "fullscreen"},
    "interface_percent": {f"%Scale{percent}": percent for percent in (80, 90, 100, 110, 120)},
    "frame_cap": {"%Cap30": 30, "%Cap60": 60, "%Cap120": 120, "%NoCap": 0},
    "scenery": {"%AutoScenery": "auto", "%MovingScenery": "moving", "%StillScenery": "still"},
}
_SWITCHES = {"reduced_motion": "%ReducedMotion", "hints": "%Hints"}
_BUSES = {"music_percent": "Music", "effects_percent": "Effects"}
_LAUNCH_OPTIONS = {"language": "lang", "window": "size"}


@exposed
class SettingsPanel(Modal):
    _general = child(Control, "%General")
    _keys = child(KeyList, "%Keys")
    _hints_again = child(Button, "%HintsAgain")
    _afresh = child(Button, "%StartAfresh")
    _back = child(Button, "%Back")
    _save_delay = child(Timer, "%SaveDelay")

    def _ready(self) -> None:
        super()._ready()
        self._unsaved: dict[str, object] = {}
        for setting, choices in _CHOICES.items():
            for path, value in choices.items():
                find(self, Button, path).pressed.connect(partial(self._choose, setting, value))
        for setting, path in _SWITCHES.items():
            find(self, Button, path).toggled.connect(partial(self._choose, setting))
        for setting, bus in _BUSES.items():
            slider = find(self, HSlider, f"%{bus}")
            slider.set_value_no_signal(getattr(game().settings, setting))
            slider.value_changed.connect(partial(self._slide, setting))
        self._hints_again.pressed.connect(self._show_hints_again)
        self._back.pressed.connect(self.close)
        self._save_delay.timeout.connect(self._save)
        game().quitting.connect(self._save)
        game().settings_changed.connect(self._show)
        self._link_columns()
        self._shrink_to_fit()
        self._show()

    def offer_fresh_start(self, then: Callable[[], object]) -> None:
        """For menus, never a battle. `then` redraws the screen beneath."""
        self._afresh.show()
        focus_navigation.link_across([self._afresh, self._back])
        self._afresh.pressed.connect(partial(self._ask_to_start_afresh, then))

    def first_control(self) -> Control:
        buttons = [find(self, Button, path) for path in _CHOICES["language"]]
        return next(button for button in buttons if button.button_pressed)

    def close(self) -> None:
        self._save()
        super().close()

    def _link_columns(self) -> None:
        rows, keys = focus_navigation.rows_of(self._general), self._keys.stops
        focus_navigation.link_rows([*rows, [self._back]])
        for row in rows:
            row[-1].focus_neighbor_right = keys[0].get_path()
        for stop in keys:
            stop.focus_neighbor_left = rows[0][-1].get_path()
        keys[-1].focus_neighbor_bottom = self._back.get_path()
        self._back.focus_neighbor_top = keys[-1].get_path()

    def _choose(self, setting: str, value: object) -> None:
        if setting in _LAUNCH_OPTIONS:
            # The command line wins over what was stored, but not over a choice made now.
            game().launch = replace(game().launch, **{_LAUNCH_OPTIONS[setting]: None})
        self._unsaved[setting] = value
        self._save()
        self._show()

    def _slide(self, setting: str, percent: float) -> None:
        """Heard at once, and saved when the slider rests."""
        self._unsaved[setting] = round(percent)
        preferences.set_volume(_BUSES[setting], round(percent))
        if setting == "effects_percent":
            sound.play("click")
        self._save_delay.start()
        self._show_volumes()

    def _save(self) -> None:
        changes, self._unsaved = self._unsaved, {}
        if changes:
            game().update_settings(lambda settings: replace(settings, **changes))

    def _show(self) -> None:
        settings, launch = game().settings, game().launch
        in_force = {
            "language": launch.lang or settings.language,
            "window": preferences.window_mode(settings, launch),
        }
        for setting, choices in _CHOICES.items():
            chosen = in_force.get(setting, getattr(settings, setting))
            for path, value in choices.items():
                find(self, Button, path).set_pressed_no_signal(value == chosen)
        for setting, path in _SWITCHES.items():
            find(self, Button, path).set_pressed_no_signal(getattr(settings, setting))
        self._show_volumes()

    def _show_volumes(self) -> None:
        for bus in _BUSES.values():
            percent = round(find(self, HSlider, f"%{bus}").value)
            find(self, Label, f"%{bus}Percent").text = tr("number.percent", percent=percent)

    def _show_hints_again(self) -> None:
        game().update_profile(lambda profile: profile.without_hints())
        self._choose("hints", True)
        self._hints_again.text = "settings.hints_reset"

    def _ask_to_start_afresh(self, then: Callable[[], object]) -> None:
        def start_afresh() -> None:
            game().request = None
            if copy := game().start_afresh():
                copies = [copy, *(screens_of(mode.id).start_afresh() for mode in MODES)]
                paths = "\n".join(str(each) for each in copies if each)
                Dialog.tell(game(), "afresh.done_title", tr("afresh.done", path=paths))
            then()

        keep = Choice("afresh.keep", style="PrimaryButton")
        erase = Choice("afresh.erase", start_afresh, "DangerButton")
        Dialog.ask(self, "afresh.title", tr("afresh.question"), keep, erase)
