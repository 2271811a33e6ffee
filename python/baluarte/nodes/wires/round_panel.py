"""Acorns in hand, the round, its birds, and the button that starts it."""

import math
from functools import partial

from baluarte.nodes.common import controls, motion
from baluarte.nodes.common.dialog import Choice, Dialog
from baluarte.nodes.common.lookup import child
from baluarte.nodes.common.text import number, tr
from baluarte.nodes.hud.battle_part import BattlePart
from baluarte.nodes.wires.battle import WiresBattle
from baluarte.nodes.wires.bird_counts import BirdCounts
from baluarte.nodes.wires.news import tell_news
from baluarte_rules.wires import Retire, StartRound
from godot import Button, Control, InputEvent, Label, exposed

_SECONDS_BEFORE_NEWS = 1.2


@exposed
class RoundPanel(BattlePart[WiresBattle]):
    start_button = child(Button, "%Start")
    _money = child(Label, "%Money")
    _money_icon = child(Control, "%MoneyIcon")
    _round = child(Label, "%Round")
    _status = child(Label, "%Status")
    _birds = child(BirdCounts, "%Birds")

    def _ready(self) -> None:
        self.start_button.pressed.connect(self._start)
        self.battle.round_cleared.connect(self._await_news)
        if self.battle.match.setup.twist and self.battle.session.request.recording is None:
            self._await_news()

    def _unhandled_input(self, event: InputEvent) -> None:
        if event.is_action_pressed("call_wave"):
            self._start()

    def refresh(self) -> None:
        match = self.battle.match
        if self.changed("money", match.state.money):
            self._money.text = number(match.state.money)
            motion.bump(self._money_icon)
        if self.changed("round", (match.level, match.is_in_round, controls.device)):
            level = match.level - (match.is_won and match.setup.twist is not None)
            key = (
                "wires.endless_round"
                if match.is_won and not match.setup.twist
                else "wires.round_of"
            )
            self._round.text = tr(key, number=level, rounds=len(match.setup.rounds))
            self.start_button.visible = not (match.is_in_round or match.outcome)
            self.start_button.text = "wires.start"
            if controls.device != "mouse":
                key = controls.binding_name("call_wave")
                self.start_button.text = tr("wires.start_with", key=key)
        seconds = math.ceil(match.earning_seconds_left)
        if self.changed("status", (match.is_in_round, seconds)):
            key = "earning" if seconds else "last_birds" if match.is_in_round else "waiting"
            self._status.text = tr(f"wires.status.{key}", seconds=seconds)
        counts = {} if match.outcome == "won" else match.birds_left()
        if self.changed("birds", counts):
            self._birds.show_counts(counts, match.setup)

    def _start(self) -> None:
        battle = self.battle
        if not battle.match.is_won or battle.session.refusal(StartRound()):
            battle.order(StartRound())
            return
        setup, rounds = battle.match.setup, battle.match.state.rounds_completed
        Dialog.ask(
            battle,
            "wires.safe.title",
            tr("wires.safe.text", rounds=rounds, tougher=setup.endless_health_percent),
            Choice("wires.safe.prepare"),
            Choice("wires.safe.go_on", partial(battle.order, StartRound()), "PrimaryButton"),
            Choice("wires.safe.finish", partial(battle.order, Retire())),
        )

    def _await_news(self) -> None:
        if self.battle.session.is_played:
            self.create_tween().tween_callback(self._tell).set_delay(_SECONDS_BEFORE_NEWS)

    def _tell(self) -> None:
        match = self.battle.match
        if match.is_in_round or match.outcome:
            return
        if match.state.rounds_completed == len(match.setup.rounds):
            self._start()
        else:
            tell_news(self.battle, match)
