"""“Advise me”: suggests one order in a paused battle."""

from functools import partial
from typing import Any

from baluarte.app.advice.suggestion import Suggestion, Trials
from baluarte.app.mode_description import descriptions
from baluarte.nodes.advice.card import AdviceCard
from baluarte.nodes.advice.searching import Searching
from baluarte.nodes.advice.wording import capitalised, paragraph
from baluarte.nodes.common import controls
from baluarte.nodes.common.dialog import Choice, Dialog
from baluarte.nodes.common.lookup import child, spawn
from baluarte.nodes.common.text import tr
from baluarte.nodes.hud.battle import Battle
from baluarte.nodes.hud.battle_part import BattlePart
from godot import Button, InputEvent, exposed


@exposed
class OneOrder(BattlePart[Battle[Any]]):
    _button = child(Button, "%Advise")

    def _ready(self) -> None:
        self._button.pressed.connect(self._ask)
        self.battle.advice_asked.connect(self._ask)

    def refresh(self) -> None:
        if self.changed("offered", (self.battle.offers_advice, controls.device)):
            self._button.visible = self.battle.offers_advice
            key = controls.binding_name("advise", "keyboard")
            self._button.tooltip_text = tr("advice.advise_tip", key=key)

    def _unhandled_input(self, event: InputEvent) -> None:
        if event.is_action_pressed("advise") and self.battle.offers_advice:
            self.get_viewport().set_input_as_handled()
            self._ask()

    def _ask(self) -> None:
        session = self.battle.session
        session.paused = True
        if session.rewinds or not session.earns_progress:  # There is nothing left to lose.
            self._search()
            return
        go_on = Choice("advice.advise_me", self._search, "PrimaryButton")
        Dialog.ask(
            self.battle, "advice.advise_me", tr("advice.cost"), Choice("common.cancel"), go_on
        )

    def _search(self) -> None:
        self.battle.session.finish_seek()
        match = self.battle.match
        Searching.begin(self.battle, Trials(match, descriptions()[match.mode].adviser), self._tell)

    def _tell(self, suggestion: Suggestion) -> None:
        self.battle.charge_for_advice()
        choices = [Choice("common.ok", None, "PrimaryButton")]
        if suggestion.command is not None:
            give = partial(self.battle.order, suggestion.command)
            choices = [Choice("advice.do_it", give, "PrimaryButton"), Choice("common.back")]
        card = spawn("advice/card", AdviceCard, self.battle)
        card.tell(capitalised(suggestion.step.words), paragraph(suggestion.reasons), "", choices)
        card.point_out([suggestion.step])
