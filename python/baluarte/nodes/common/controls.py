"""Which device the player is using, and what its keys and buttons are called."""

from functools import cache
from typing import Literal

from baluarte.app.key_names import printed_name
from baluarte.app.pad_buttons import BUTTONS, D_PAD, TRIGGERS
from baluarte.nodes.common.text import tr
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
    Label,
    Vector2,
)

Device = Literal["mouse", "keyboard", "gamepad"]

_STICK_MOVED = 0.5
_MOUSE_MOVED_PIXELS = 4

device: Device = "mouse"
_pulled: set[tuple[int, int]] = set()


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


def is_same_pull(event: InputEvent) -> bool:
    """A trigger sends events for as long as it moves, and each would count as a press."""
    if not (isinstance(event, InputEventJoypadMotion) and event.axis in TRIGGERS):
        return False
    trigger = event.device, event.axis
    was_pulled = trigger in _pulled
    (_pulled.add if event.is_pressed() else _pulled.discard)(trigger)
    return was_pulled and event.is_pressed()


def forget_pad(pad: int) -> None:
    _pulled.difference_update((pad, axis) for axis in TRIGGERS)


def button_of(event: InputEvent) -> str:
    """The name of a gamepad's button or trigger. Empty for anything else."""
    if isinstance(event, InputEventJoypadButton):
        return BUTTONS.get(event.button_index, "")
    return TRIGGERS.get(event.axis, "") if isinstance(event, InputEventJoypadMotion) else ""


def button_name(button: str) -> str:
    return tr(f"key.{button.lower()}") if button in D_PAD else button


def focus(control: Control) -> None:
    """Gives a control the focus, drawing its ring only for those who steer by it."""
    if control.is_inside_tree():
        control.grab_focus(hide_focus=device == "mouse")


@cache
def _knows_layout() -> bool:
    return DisplayServer.get_name() != "headless"


def key_label(physical_key: int) -> int:
    """The key's code in the player's layout."""
    key = DisplayServer.keyboard_get_label_from_physical(physical_key) if _knows_layout() else 0
    return key or physical_key


def key_name(physical_key: int) -> str:
    """As it is printed on the player's own keyboard."""
    label = key_label(physical_key)
    name = printed_name(physical_key, label, OS.get_keycode_string(label))
    text_key = f"key.{name.lower()}"
    return name if tr(text_key) == text_key else tr(text_key)


def binding_name(action: str, on: Device | None = None) -> str:
    """The key or button for an action, on the given device or the one in use. May be empty."""
    wants_pad = (on or device) == "gamepad"
    for event in InputMap.action_get_events(action):
        if isinstance(event, InputEventKey) and not wants_pad:
            return key_name(event.physical_keycode or event.keycode)
        if wants_pad and (button := button_of(event)):
            return button_name(button)
    return ""


def mark_key(corner: Label, name: str) -> None:
    """Writes a key's name in a button's corner, smaller if it is too long for the button."""
    corner.text = name
    corner.reset_size()
    button = corner.get_parent_control()
    room = max(button.size.x, button.custom_minimum_size.x) - 2 * corner.position.x
    corner.scale = Vector2.ONE * min(1, room / max(1, corner.size.x))
