"""Drops the second half of a double click, if the first half brought something else under it."""

from godot import InputEvent, InputEventMouseButton, Node, exposed


@exposed
class ClickGuard(Node):
    def __init__(self) -> None:
        self._last_clicked: int | None = None

    def _input(self, event: InputEvent) -> None:
        if isinstance(event, InputEventMouseButton) and event.pressed:
            control = self.get_viewport().gui_get_hovered_control()
            clicked = None if control is None else control.get_instance_id()
            if event.double_click and clicked != self._last_clicked:
                self.get_viewport().set_input_as_handled()
            self._last_clicked = clicked
