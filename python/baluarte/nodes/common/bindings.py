"""Keys and buttons as rebound: the project's input map, with the settings laid over it."""

from collections.abc import Mapping
from functools import cache

from baluarte.app import pad_buttons
from baluarte.app.settings import rebound
from baluarte.nodes.common.controls import button_of
from godot import (
    OS,
    InputEvent,
    InputEventJoypadButton,
    InputEventJoypadMotion,
    InputEventKey,
    InputMap,
    ProjectSettings,
)

_MENU_ACTIONS = ("ui_up", "ui_down", "ui_left", "ui_right", "ui_accept")
# The engine's controls act on these themselves, or they change what other keys mean.
_RESERVED = {"Escape", "Tab", "Backtab", "Home", "End", "Shift", "Ctrl", "Alt", "CapsLock"}
_RESERVED |= {"Meta", "Windows", "Command", "Option", "NumLock", "ScrollLock", "Print"}
_SPECIAL_KEYS = 1 << 22
_KEYS = (range(32, 127), (165, 167), range(_SPECIAL_KEYS + 1, _SPECIAL_KEYS + 145))


@cache
def default_keys() -> dict[str, int]:
    """Every action that can be rebound, with its first key in the project, or 0."""
    own = [str(name) for name in InputMap.get_actions() if not str(name).startswith("ui_")]
    return {
        action: next(filter(None, map(_key_of, _default_events(action))), 0)
        for action in (*_MENU_ACTIONS, *own)
    }


@cache
def default_buttons() -> dict[str, str]:
    """Every action whose gamepad button can be changed, with the project's, or ""."""
    return {
        action: next(filter(None, map(button_of, _default_events(action))), "")
        for action in default_keys()
        if pad_buttons.allowed_for(action)
    }


def is_bindable(key: int) -> bool:
    return any(key in keys for keys in _KEYS) and OS.get_keycode_string(key) not in _RESERVED


def keys_in_force(chosen: Mapping[str, int]) -> dict[str, int]:
    """No two actions share a key, whatever the settings file says."""
    keys = dict(default_keys())
    for action, key in chosen.items():
        if action in keys and is_bindable(key):
            keys = rebound(keys, action, key)
    return keys


def install(chosen_keys: Mapping[str, int], chosen_buttons: Mapping[str, str]) -> None:
    keys = keys_in_force(chosen_keys)
    buttons = pad_buttons.in_force(default_buttons(), chosen_buttons)
    for action, key in keys.items():
        events = _default_events(action)
        if key != default_keys()[action]:
            replacement = InputEventKey.new()
            replacement.physical_keycode = key
            replacement.device = -1
            events = [replacement, *(event for event in events if not _key_of(event))]
        if button := buttons.get(action):
            events = [*(event for event in events if not button_of(event)), _pressing(button)]
        InputMap.action_erase_events(action)
        for event in events:
            # A spare key, such as the keypad's Enter, gives way to an action that has taken it.
            if _key_of(event) in (0, key) or _key_of(event) not in keys.values():
                InputMap.action_add_event(action, event)


def _pressing(button: str) -> InputEvent:
    for axis, name in pad_buttons.TRIGGERS.items():
        if name == button:
            pull = InputEventJoypadMotion.new()
            pull.device, pull.axis, pull.axis_value = -1, axis, 1.0
            return pull
    press = InputEventJoypadButton.new()
    press.device = -1
    press.button_index = next(i for i, name in pad_buttons.BUTTONS.items() if name == button)
    return press


def _default_events(action: str) -> list[InputEvent]:
    return list(ProjectSettings.get_setting(f"input/{action}", {"events": []})["events"])


def _key_of(event: InputEvent) -> int:
    return (event.physical_keycode or event.keycode) if isinstance(event, InputEventKey) else 0
