"""A line of text that shows for a moment: why an order was refused, or what has begun."""

from typing import Any

from baluarte.nodes.common import motion
from baluarte.nodes.common.lookup import child
from baluarte.nodes.hud.battle import Battle
from baluarte.nodes.hud.battle_part import BattlePart
from baluarte.nodes.hud.making_way import MakingWay
from godot import Control, Label, Tween, export, exposed


@exposed
class Toast(BattlePart[Battle[Any]]):
    seconds = export(float, default=2.2)
    shows_refusals = export(bool)

    _panel = child(Control, "Panel")
    _text = child(Label, "Panel/Text")

    def _ready(self) -> None:
        self._fade: Tween | None = None
        self._way = MakingWay(self._panel, is_brief=True)
        if self.shows_refusals:
            self.battle.refused.connect(self.say)

    def forget(self) -> None:
        self.hide()

    def say(self, text: str) -> None:
        self._text.text = text
        self.show()
        self._way.place()
        if self._fade is not None:
            self._fade.kill()
        motion.bump(self._panel)
        self._fade = self.create_tween()
        self._fade.tween_property(self, "modulate:a", 1.0, 0)
        self._fade.tween_property(self, "modulate:a", 0.0, 0.3).set_delay(self.seconds)
        self._fade.tween_callback(self.hide)
