"""Which device the player is using, and what its keys and buttons are called."""

from typing import Literal

from baluarte.nodes.text import tr
from godot import (
    OS,
    Control,
    DisplayServer,
    InputEvent,
    InputEventJoypadButton,
    InputEventJoypadMotion,
    InputEventKey,
    InputEventMouseButton,
    InputEventMouseMotion,
    InputMap,
)

Device = Literal["mouse", "keyboard", "gamepad"]

_STICK_MOVED = 0.5
_MOUSE_MOVED_PIXELS = 4
_PAD_BUTTONS = {0: "A", 1: "B", 2: "X", 3: "Y", 4: "Select", 6: "Start", 7: "L3", 8: "R3"}
_PAD_BUTTONS |= {9: "LB", 10: "RB"}
_PAD_TRIGGERS = {4: "LT", 5: "RT"}

device: Device = "mouse"
_held: set[str] = set()


def notice(event: InputEvent) -> None:
    global device
    if isinstance(event, InputEventKey):
        device = "keyboard"
    elif isinstance(event, InputEventJoypadButton) or (
        isinstance(event, InputEventJoypadMotion) and abs(event.axis_value) > _STICK_MOVED
    ):
        device = "gamepad"
    elif isinstance(event, InputEventMouseButton) or (
        isinstance(event, InputEventMouseMotion) and event.relative.length() > _MOUSE_MOVED_PIXELS
    ):
        device = "mouse"


def is_new_press(event: InputEvent, action: str) -> bool:
    """Once for each pull of a trigger, which sends events for as long as it moves."""
    if not event.is_action(action):
        return False
    was_held = action in _held
    (_held.add if event.is_action_pressed(action, True) else _held.discard)(action)
    is_trigger = isinstance(event, InputEventJoypadMotion)
    return event.is_action_pressed(action) and not (is_trigger and was_held)


def focus(control: Control) -> None:
    """Gives a control the focus, drawing its ring only for those who steer by it."""
    if control.is_inside_tree():
        control.grab_focus(hide_focus=device == "mouse")


def key_name(physical_key: int) -> str:
    """As it is printed on the player's own keyboard."""
    knows_layout = DisplayServer.get_name() != "headless"
    key = DisplayServer.keyboard_get_label_from_physical(physical_key) if knows_layout else 0
    name = OS.get_keycode_string(key or physical_key)
    text_key = f"key.{name.lower()}"
    return name if tr(text_key) == text_key else tr(text_key)


def binding_name(action: str, on: Device | None = None) -> str:
    """The key or button for an action, on the given device or the one in use. May be empty."""
    wants_pad = (on or device) == "gamepad"
    for event in InputMap.action_get_events(action):
        if isinstance(event, InputEventKey) and not wants_pad:
            return key_name(event.physical_keycode or event.keycode)
        if isinstance(event, InputEventJoypadButton) and wants_pad:
            return _PAD_BUTTONS.get(event.button_index, "")
        if isinstance(event, InputEventJoypadMotion) and wants_pad:
            return _PAD_TRIGGERS.get(event.axis, "")
    return ""
