"""A message or a question."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from baluarte.nodes.common.lookup import child, spawn
from baluarte.nodes.common.modal import Modal
from godot import Button, Container, Label, Node, Vector2, exposed

_BUTTON_SIZE = (230, 76)


class Choice(NamedTuple):
    text_key: str
    action: Callable[[], object] | None = None
    style: str = ""
    """A Button variation of the theme."""


@exposed
class Dialog(Modal):
    _title = child(Label, "%Title")
    _text = child(Label, "%Text")
    _buttons = child(Container, "%Buttons")

    @staticmethod
    def ask(parent: Node, title_key: str, text: str, *choices: Choice) -> "Dialog":
        """The first choice is the safe one: it has the focus, and Escape takes it."""
        dialog = spawn("common/dialog", Dialog)
        dialog._fill(title_key, text, choices)
        parent.add_child(dialog)
        return dialog

    @staticmethod
    def tell(parent: Node, title_key: str, text: str) -> "Dialog":
        return Dialog.ask(parent, title_key, text, Choice("common.ok", style="PrimaryButton"))

    def _fill(self, title_key: str, text: str, choices: tuple[Choice, ...]) -> None:
        self._safe_choice = choices[0]
        self._title.text = title_key
        self._text.text = text
        for choice in choices:
            button = Button.new()
            button.name = choice.text_key.rpartition(".")[2]
            button.text = choice.text_key
            button.theme_type_variation = choice.style
            button.custom_minimum_size = Vector2(*_BUTTON_SIZE)
            button.pressed.connect(partial(self._choose, choice))
            self._buttons.add_child(button)

    def cancel(self) -> None:
        self._choose(self._safe_choice)

    def _choose(self, choice: Choice) -> None:
        self.close()
        if choice.action:
            choice.action()
