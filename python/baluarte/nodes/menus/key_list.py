"""The settings' list of actions with their keys and gamepad buttons."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from msgspec.structs import replace

from baluarte.app import pad_buttons
from baluarte.app.settings import rebound
from baluarte.nodes.audio import sound
from baluarte.nodes.common import bindings, controls
from baluarte.nodes.common.lookup import child, find, spawn
from baluarte.nodes.common.text import tr
from baluarte.nodes.menus import focus_navigation
from baluarte.nodes.shell.game import game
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

T = TypeVar("T")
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
        focus_navigation.link_rows([[stop] for stop in self.stops])
        self._reset.pressed.connect(self._restore_defaults)
        game().settings_changed.connect(self._show)
        self._show()

    def _notification(self, what: int) -> None:
        if what == self.NOTIFICATION_TRANSLATION_CHANGED and self.is_node_ready():
            self._show()

    def _input(self, event: InputEvent) -> None:
        action = self._waiting
        if action is None or isinstance(event, InputEventMouseMotion):
            return
        self.get_viewport().set_input_as_handled()
        if not event.is_pressed() or event.is_echo():
            return
        button = controls.button_of(event)
        is_back = event.is_action("ui_cancel") and button not in pad_buttons.allowed_for(action)
        if is_back or button == "Start" or isinstance(event, InputEventMouseButton):
            self._waiting = None
            self._show()
        elif isinstance(event, InputEventKey):
            self._bind_key(action, event.physical_keycode)
        elif button:
            self._bind_button(action, button)

    def _add_row(self, action: str) -> Button:
        row = spawn("menus/parts/key_row", Button, self._list)
        row.name = action
        row.pressed.connect(partial(self._wait_for_key, action))
        return row

    def _wait_for_key(self, action: str) -> None:
        self._waiting = action
        self._show()
        self._note.text = tr("keys.waiting", action=_action_name(action), cancel=_cancel_name())

    def _bind_key(self, action: str, key: int) -> None:
        before = bindings.keys_in_force(game().settings.keys)
        after = rebound(before, action, key) if bindings.is_bindable(key) else before
        if after[action] != key:
            self._refuse(controls.key_name(key))
            return
        self._save(keys=_changes(bindings.default_keys(), after))
        self._tell_swap(action, before, after, controls.key_name)

    def _bind_button(self, action: str, button: str) -> None:
        defaults = bindings.default_buttons()
        before = pad_buttons.in_force(defaults, game().settings.buttons)
        is_allowed = button in pad_buttons.allowed_for(action)
        after = rebound(before, action, button) if is_allowed else before
        if after.get(action) != button:
            self._refuse(controls.button_name(button))
            return
        self._save(buttons=_changes(defaults, after))
        self._tell_swap(action, before, after, controls.button_name)

    def _refuse(self, name: str) -> None:
        sound.play("refused")
        self._note.text = tr("keys.reserved", name=name, cancel=_cancel_name())

    def _tell_swap(
        self, action: str, before: dict[str, T], after: dict[str, T], name_of: Callable[[T], str]
    ) -> None:
        for other, held in _changes(before, after).items():
            if other != action:
                self._note.text = tr(
                    "keys.swapped",
                    name=name_of(after[action]),
                    other=_action_name(other),
                    other_name=name_of(held),
                )

    def _restore_defaults(self) -> None:
        self._save(keys={}, buttons={})
        self._note.text = "keys.restored"

    def _save(self, **changes: object) -> None:
        self._waiting = None
        game().update_settings(lambda settings: replace(settings, **changes))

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


def _cancel_name() -> str:
    """Not B, which some actions may take."""
    return controls.binding_name("battle_menu" if controls.device == "gamepad" else "ui_cancel")


def _changes(before: dict[str, T], after: dict[str, T]) -> dict[str, T]:
    return {action: held for action, held in after.items() if held != before[action]}
