"""A panel over the rest of the screen, which keeps the input to itself until it closes."""

from typing import ClassVar

from baluarte.nodes.common import controls, motion
from baluarte.nodes.common.fitting import shrink_to_fit
from baluarte.nodes.common.lookup import child
from godot import CanvasLayer, Control, InputEvent, is_instance_valid, signal


class Modal(CanvasLayer):
    """The base of a scene whose root is a CanvasLayer with a `%Shade` and in it a `%Panel`."""

    closed = signal()

    _open: ClassVar[list["Modal"]] = []
    _shade = child(Control, "%Shade")
    _panel = child(Control, "%Panel")

    @staticmethod
    def any_open() -> bool:
        return bool(Modal._open)

    def _enter_tree(self) -> None:
        self.process_mode = self.PROCESS_MODE_ALWAYS
        self.layer = max([self.layer, *(each.layer + 1 for each in Modal._open)])
        self._focus_before = self.get_viewport().gui_get_focus_owner()
        self.get_viewport().gui_focus_changed.connect(self._keep_focus)
        Modal._open.append(self)

    def _ready(self) -> None:
        motion.pop_in(self._panel, self._shade)
        self.call_deferred("_focus_first")

    def _exit_tree(self) -> None:
        self.get_viewport().gui_focus_changed.disconnect(self._keep_focus)
        if self in Modal._open:
            Modal._open.remove(self)

    def _unhandled_input(self, event: InputEvent) -> None:
        if self._is_on_top():
            self.get_viewport().set_input_as_handled()
            if event.is_action_pressed("ui_cancel"):
                self.cancel()

    def first_control(self) -> Control | None:
        """What has the focus when the panel opens."""
        return self._panel.find_next_valid_focus()

    def cancel(self) -> None:
        """What Escape and the gamepad's B do."""
        self.close()

    def close(self) -> None:
        if self not in Modal._open:
            return
        Modal._open.remove(self)
        self.hide()
        self.queue_free()
        if is_instance_valid(self._focus_before) and self._focus_before.is_visible_in_tree():
            controls.focus(self._focus_before)
        self.closed.emit()

    def _shrink_to_fit(self) -> None:
        """For a panel in a CenterContainer, whose height depends on how much it has to tell."""
        shrink_to_fit(self._panel.get_parent_control(), self._shade)

    def _is_on_top(self) -> bool:
        return Modal._open[-1:] == [self]

    def _focus_first(self) -> None:
        first = self.first_control() if self._is_on_top() else None
        if first is not None:
            controls.focus(first)

    def _keep_focus(self, control: Control) -> None:
        if self._is_on_top() and not self.is_ancestor_of(control):
            self._focus_before = control
            self.call_deferred("_focus_first")
