"""The next orders of the winning line, as a list and as ghosts, while it is watched or followed."""

from math import ceil
from typing import Any

from baluarte.app.advice.line import TimedStep
from baluarte.nodes.advice.ghosts import Ghosts
from baluarte.nodes.advice.wording import capitalised
from baluarte.nodes.common.lookup import art, child, children, find
from baluarte.nodes.common.modal import Modal
from baluarte.nodes.common.text import tr
from baluarte.nodes.hud.battle import Battle
from baluarte.nodes.hud.battle_part import BattlePart
from baluarte.nodes.hud.making_way import MakingWay
from godot import Button, Control, Label, TextureRect, exposed


@exposed
class NextOrders(BattlePart[Battle[Any]]):
    _ghosts = child(Ghosts, "%Ghosts")
    _list = child(Control, "%List")
    _title = child(Label, "%Title")
    _strayed = child(Control, "%Strayed")
    _hide = child(Button, "%Hide")

    def _ready(self) -> None:
        self._rows = children(find(self, Control, "%Steps"), Control)
        self._way = MakingWay(self._list)
        self._hide.pressed.connect(self.battle.drop_line)

    def refresh(self) -> None:
        session, match = self.battle.session, self.battle.match
        guide = None if session.is_over or Modal.any_open() else session.guide
        coming = guide.coming()[: len(self._rows)] if guide else []
        if self.changed("steps", (coming, guide and guide.has_strayed)):
            self._ghosts.show_steps([each.step for each in coming])
            self._strayed.visible = bool(guide and guide.has_strayed)
            self._fill(coming)
        if self.changed(
            "paused", is_paused := session.paused and session.is_played and not match.is_waiting
        ):
            self._title.text = "advice.next_paused" if is_paused else "advice.next"
        rate = match.ticks_per_second
        waits = [
            0 if match.is_waiting else ceil((each.tick - match.tick) / rate) for each in coming
        ]
        if self.changed("waits", [max(0, each) for each in waits]):
            for row, seconds in zip(self._rows, waits, strict=False):
                when = find(row, Label, "When")
                when.text = tr("advice.in", seconds=seconds) if seconds > 0 else tr("advice.now")
                when.theme_type_variation = "SmallLabel" if seconds > 0 else "GoodLabel"

    def _fill(self, coming: list[TimedStep]) -> None:
        was_shown, self._list.visible = self._list.visible, bool(coming)
        for index, row in enumerate(self._rows):
            row.visible = index < len(coming)
        for number, (row, each) in enumerate(zip(self._rows, coming, strict=False), 1):
            find(row, Label, "Number").text = str(number)
            find(row, TextureRect, "Picture").texture = art(*each.step.pictures)
            find(row, Label, "Words").text = capitalised(each.step.words)
        self._way.subjects = self._ghosts.areas()
        if coming and not was_shown:
            self._way.place()
