"""The next orders of the winning line, as a list and as ghosts, while it is watched or followed."""

from math import ceil
from typing import Any

from baluarte.app.advice.line import Progress, TimedStep
from baluarte.app.mode_description import descriptions
from baluarte.nodes.advice.ghosts import Ghosts
from baluarte.nodes.advice.wording import capitalised
from baluarte.nodes.common.lookup import art, child, children, find
from baluarte.nodes.common.modal import Modal
from baluarte.nodes.common.text import tr
from baluarte.nodes.hud.battle import Battle
from baluarte.nodes.hud.battle_part import BattlePart
from baluarte.nodes.hud.making_way import MakingWay
from godot import Button, Control, Label, TextureRect, exposed

_LOOKS_A_SECOND = 4


@exposed
class NextOrders(BattlePart[Battle[Any]]):
    _ghosts = child(Ghosts, "%Ghosts")
    _list = child(Control, "%List")
    _rows = child(Control, "%Steps")
    _hide = child(Button, "%Hide")

    def _ready(self) -> None:
        self._way = MakingWay(self._list)
        self._hide.pressed.connect(self.battle.drop_line)

    def forget(self) -> None:
        self._shown.clear()

    def refresh(self) -> None:
        session, match = self.battle.session, self.battle.match
        line = None if session.is_over else session.line
        if self.changed("has_line", line is not None):
            self._ghosts.visible = line is not None
            self._list.hide()
        if line is None:
            return
        look = match.tick * _LOOKS_A_SECOND // match.ticks_per_second
        if not (self.changed("look", look) or session.paused or match.is_waiting):
            return
        orders, rows = match.log, children(self._rows, Control)
        if self.changed("orders", len(orders)):
            adviser = descriptions()[match.mode].adviser
            self._progress = Progress(line, orders, adviser, match.ticks_per_second)
        coming = self._progress.coming(match.tick)[: len(rows)]
        self._ghosts.show_steps([each.step for each in coming])
        self._list.visible = bool(coming) and not Modal.any_open()
        if self.changed("steps", (coming, self._list.visible)):
            self._fill(rows, coming)
        for row, each in zip(rows, coming, strict=False):
            seconds = 0 if match.is_waiting else (each.tick - match.tick) / match.ticks_per_second
            when = find(row, Label, "When")
            when.text = tr("advice.in", seconds=ceil(seconds)) if seconds > 0 else tr("advice.now")
            when.theme_type_variation = "SmallLabel" if seconds > 0 else "GoodLabel"

    def _fill(self, rows: list[Control], coming: list[TimedStep]) -> None:
        for index, row in enumerate(rows):
            row.visible = index < len(coming)
        for number, (row, each) in enumerate(zip(rows, coming, strict=False), 1):
            find(row, Label, "Number").text = str(number)
            find(row, TextureRect, "Picture").texture = art(*each.step.pictures)
            find(row, Label, "Words").text = capitalised(each.step.words)
        self._way.subjects = self._ghosts.areas()
        if self.changed("is_placed", self._list.visible):
            self._way.place()
