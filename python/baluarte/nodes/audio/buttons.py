"""Gives a button its click and its tick."""

from collections.abc import Callable
from dataclasses import dataclass

from godot import BaseButton


@dataclass(frozen=True)
class ButtonSounds:
    button: BaseButton
    play: Callable[[str], None]

    def connect(self) -> None:
        """Lasts until the button leaves the tree, so that one which comes back sounds once."""
        self.button.pressed.connect(self._click)
        self.button.mouse_entered.connect(self._tick)
        self.button.focus_entered.connect(self._tick_if_steered)
        self.button.tree_exited.connect(self._disconnect)

    def _disconnect(self) -> None:
        self.button.pressed.disconnect(self._click)
        self.button.mouse_entered.disconnect(self._tick)
        self.button.focus_entered.disconnect(self._tick_if_steered)
        self.button.tree_exited.disconnect(self._disconnect)

    def _click(self) -> None:
        if not self.button.get_meta("silent", False):
            self.play("click")

    def _tick(self) -> None:
        if not self.button.disabled:
            self.play("hover")

    def _tick_if_steered(self) -> None:
        # The focus that a mouse gives is hidden, and the pointer has ticked already.
        if self.button.has_focus(ignore_hidden_focus=True):
            self.play("hover")
