"""The settings' list of actions and their keys."""

from functools import partial

from msgspec.structs import replace

from baluarte.app.settings import rebound
from baluarte.nodes import controls, sound
from baluarte.nodes.game import game
from baluarte.nodes.menus import bindings, steering
from baluarte.nodes.text import tr
from baluarte.nodes.wiring import child, find, spawn
from godot import (
    Button,
    Container,
    Control,
    InputEvent,
    InputEventKey,
    InputEventMouseButton,
    InputEventMouseMotion,
    Label,
    VBoxContainer,
    exposed,
)

_DIRECTIONS = ("ui_up", "ui_down", "ui_left", "ui_right")


@exposed
class KeyList(VBoxContainer):
    _list = child(Container, "%Actions")
    _note = child(Label, "%KeyNote")
    _reset = child(Button, "%ResetKeys")

    def _ready(self) -> None:
        self._waiting: str | None = None
        """The action whose new key is about to be pressed."""
        self._rows = {action: self._add_row(action) for action in bindings.default_keys()}
        self.stops: list[Control] = [*self._rows.values(), self._reset]
        """What can have the focus, from the top."""
        steering.link_rows([[stop] for stop in self.stops])
        self._reset.pressed.connect(self._restore_defaults)
        game().settings_changed.connect(self._show)
        self._show()

    def _input(self, event: InputEvent) -> None:
        action = self._waiting
        if action is None or isinstance(event, InputEventMouseMotion):
            return
        self.get_viewport().set_input_as_handled()
        if not event.is_pressed() or event.is_echo():
            return
        if event.is_action("ui_cancel") or isinstance(event, InputEventMouseButton):
            self._waiting = None
            self._show()
        elif isinstance(event, InputEventKey):
            self._bind(action, event.physical_keycode)

    def _add_row(self, action: str) -> Button:
        row = spawn("menus/parts/key_row", Button, self._list)
        row.name = action
        row.pressed.connect(partial(self._wait_for_key, action))
        return row

    def _wait_for_key(self, action: str) -> None:
        self._waiting = action
        self._show()
        cancel = controls.binding_name("ui_cancel")
        self._note.text = tr("keys.waiting", action=_action_name(action), cancel=cancel)

    def _bind(self, action: str, key: int) -> None:
        before = bindings.keys_in_force(game().settings.keys)
        after = rebound(before, action, key)
        if not bindings.is_bindable(key) or after[action] != key:
            sound.play("refused")
            self._note.text = tr("keys.reserved", name=controls.key_name(key))
            return
        self._waiting = None
        defaults = bindings.default_keys()
        self._save({each: held for each, held in after.items() if held != defaults[each]})
        for other, held in after.items():
            if other != action and held != before[other]:
                self._note.text = tr(
                    "keys.swapped",
                    name=controls.key_name(key),
                    other=_action_name(other),
                    other_name=controls.key_name(held),
                )

    def _restore_defaults(self) -> None:
        self._save({})
        self._note.text = "keys.restored"

    def _save(self, keys: dict[str, int]) -> None:
        game().update_settings(lambda settings: replace(settings, keys=keys))

    def _show(self) -> None:
        self._note.text = "keys.help"
        for action, row in self._rows.items():
            key = controls.binding_name(action, "keyboard") or "-"
            pad = tr("keys.pad") if action in _DIRECTIONS else None
            pad = pad or controls.binding_name(action, "gamepad")
            row.set_pressed_no_signal(action == self._waiting)
            find(row, Label, "%Action").text = _action_name(action)
            find(row, Label, "%Key").text = "..." if action == self._waiting else key
            find(row, Label, "%Pad").text = pad
            find(row, Control, "%PadIcon").visible = bool(pad)


def _action_name(action: str) -> str:
    key = f"action.{action}"
    return action.replace("_", " ").capitalize() if tr(key) == key else tr(key)
