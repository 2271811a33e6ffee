"""Advice in words, with what to do about it, beside the field that it speaks of."""

from collections.abc import Sequence
from functools import partial

from baluarte.app.advice.adviser import Step
from baluarte.nodes.advice.ghosts import Ghosts
from baluarte.nodes.common.dialog import Choice
from baluarte.nodes.common.lookup import child, spawn
from baluarte.nodes.common.modal import Modal
from baluarte.nodes.hud.battle_part import battle_of
from baluarte.nodes.hud.making_way import MakingWay
from godot import Button, Container, Label, exposed


@exposed
class AdviceCard(Modal):
    _ghosts = child(Ghosts, "Ghosts")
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

    def point_out(self, steps: Sequence[Step]) -> None:
        """Draws their ghosts, and keeps clear of them."""
        self._ghosts.show_steps(steps)
        self._way = MakingWay(self._panel)
        self._way.subjects = self._ghosts.areas()
        self._way.place()
        battle_of(self).is_advising = True
        self.closed.connect(self._make_room)

    def _make_room(self) -> None:
        self._way.stop()
        battle_of(self).is_advising = False

    def cancel(self) -> None:
        self._choose(self._way_out)

    def _choose(self, choice: Choice) -> None:
        self.close()
        if choice.action:
            choice.action()
