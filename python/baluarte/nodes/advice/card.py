"""Advice in words, with what to do about it, beside the field that it speaks of."""

from collections.abc import Sequence
from functools import partial

from baluarte.nodes.common.dialog import Choice
from baluarte.nodes.common.lookup import child, spawn
from baluarte.nodes.common.modal import Modal
from baluarte.nodes.hud.making_way import MakingWay
from godot import Button, Container, Label, Rect2, exposed


@exposed
class AdviceCard(Modal):
    _title = child(Label, "%Title")
    _text = child(Label, "%Text")
    _note = child(Label, "%Note")
    _buttons = child(Container, "%Buttons")

    def tell(self, title: str, text: str, note: str, choices: Sequence[Choice]) -> None:
        """The first choice has the focus, and Escape takes the last."""
        self._title.text, self._text.text, self._note.text = title, text, note
        self._note.visible = bool(note)
        self._way_out = choices[-1]
        for choice in choices:
            button = spawn("advice/card_button", Button, self._buttons)
            button.name = choice.text_key.rpartition(".")[2]
            button.text, button.theme_type_variation = choice.text_key, choice.style
            button.pressed.connect(partial(self._choose, choice))

    def keep_clear_of(self, subjects: Sequence[Rect2]) -> None:
        way = MakingWay(self._panel)
        way.subjects = subjects
        way.place()
        self.closed.connect(way.stop)

    def cancel(self) -> None:
        self._choose(self._way_out)

    def _choose(self, choice: Choice) -> None:
        self.close()
        if choice.action:
            choice.action()
