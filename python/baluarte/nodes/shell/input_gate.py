"""The one rule for which input is the game's. It sees every event before any screen does."""

from typing import ClassVar

from baluarte.nodes.common import bindings, controls
from baluarte.nodes.shell.game import game
from godot import (
    KEY_ENTER,
    KEY_F11,
    KEY_KP_ENTER,
    Engine,
    Input,
    InputEvent,
    InputEventJoypadButton,
    InputEventJoypadMotion,
    InputEventKey,
    InputEventMouseButton,
    LineEdit,
    Node,
    Time,
    exposed,
    signal,
)

# The click that brings the window forward arrives just after the focus does.
_RAISING_CLICK_MSEC = 100


def input_gate() -> "InputGate":
    return InputGate.current


@exposed
class InputGate(Node):
    """Stops the desktop's shortcuts, gamepads while another program has the focus, and the click
    that brings the focus back. Letting go always passes, so that nothing stays held.
    """

    current: ClassVar["InputGate"]

    pad_unplugged = signal("pad")
    player_left = signal()
    """The window lost the focus, or a gamepad was unplugged."""
    fullscreen_asked = signal()

    def __init__(self) -> None:
        InputGate.current = self
        self.is_in_front = True
        self._raised_msec = self._raised_frame = -1

    def _ready(self) -> None:
        Input.joy_connection_changed.connect(self._note_pad)
        self.get_tree().scene_changed.connect(self._go_first)

    def _go_first(self) -> None:
        """The engine offers input to the last node first."""
        self.get_parent().move_child(self, -1)

    def _note_pad(self, pad: int, is_connected: bool) -> None:
        if not is_connected:
            controls.forget_pad(pad)
            self.pad_unplugged.emit(pad)
            self.player_left.emit()

    def _notification(self, what: int) -> None:
        if what == self.NOTIFICATION_APPLICATION_FOCUS_OUT:
            self.is_in_front = False
            self.player_left.emit()
        elif what == self.NOTIFICATION_APPLICATION_FOCUS_IN and not self.is_in_front:
            self.is_in_front = True
            self._raised_msec = Time.get_ticks_msec() + _RAISING_CLICK_MSEC
            self._raised_frame = Engine.get_process_frames() + 1

    def _input(self, event: InputEvent) -> None:
        if _asks_for_fullscreen(event):
            self.get_viewport().set_input_as_handled()
            if not event.is_echo():
                self.fullscreen_asked.emit()
            return
        is_repeat = controls.is_same_pull(event)
        is_foreign = event.is_pressed() and self._is_foreign(event)
        if not is_foreign:
            controls.notice(event)
        if is_foreign or is_repeat or game().is_changing_scene:
            self.get_viewport().set_input_as_handled()

    def _shortcut_input(self, event: InputEvent) -> None:
        """A shortcut that the text field in use had no use for."""
        if event.is_pressed() and _is_shortcut(event):
            self.get_viewport().set_input_as_handled()

    def _is_foreign(self, event: InputEvent) -> bool:
        if isinstance(event, InputEventJoypadButton | InputEventJoypadMotion):
            return not self.is_in_front
        if isinstance(event, InputEventMouseButton):
            return (
                Time.get_ticks_msec() <= self._raised_msec
                or Engine.get_process_frames() <= self._raised_frame
            )
        return _is_shortcut(event) and not isinstance(
            self.get_viewport().gui_get_focus_owner(), LineEdit
        )


def _is_shortcut(event: InputEvent) -> bool:
    return isinstance(event, InputEventKey) and (
        event.ctrl_pressed or event.alt_pressed or event.meta_pressed
    )


def _asks_for_fullscreen(event: InputEvent) -> bool:
    if not (isinstance(event, InputEventKey) and event.pressed):
        return False
    if event.keycode == KEY_F11 and not _is_shortcut(event):
        # Stored settings may have given it to an action.
        return KEY_F11 not in bindings.keys_in_force(game().settings.keys).values()
    return event.alt_pressed and event.keycode in (KEY_ENTER, KEY_KP_ENTER)
