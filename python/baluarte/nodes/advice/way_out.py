"""“Show me how”: searches a defeat, and offers the line that wins it."""

from functools import partial
from typing import Any

from msgspec.structs import replace

from baluarte.app.advice.line import Line
from baluarte.app.advice.search import Finding, Search
from baluarte.app.mode_description import descriptions
from baluarte.app.session import Request
from baluarte.nodes.advice.card import AdviceCard
from baluarte.nodes.advice.searching import Searching
from baluarte.nodes.advice.wording import paragraph
from baluarte.nodes.common.dialog import Choice, Dialog
from baluarte.nodes.common.lookup import child, spawn
from baluarte.nodes.common.text import tr
from baluarte.nodes.hud.battle import Battle
from baluarte.nodes.hud.battle_part import BattlePart
from baluarte.nodes.hud.result import ResultPanel
from baluarte.nodes.hud.timeline_bar import TimelineBar
from baluarte.nodes.shell.game import game
from baluarte_rules import Notes, record
from godot import exposed


@exposed
class WayOut(BattlePart[Battle[Any]]):
    _timeline = child(TimelineBar, "%Timeline")

    def _ready(self) -> None:
        self._findings: dict[str, Finding] = {}  # by the hash of the defeat
        self.battle.way_out_asked.connect(self._search)
        self.battle.trying_asked.connect(self._try)

    def _search(self, result: ResultPanel) -> None:
        match = self.battle.match
        if known := self._findings.get(match.hash()):
            self._offer(result, known)
            return
        adviser = descriptions()[match.mode].adviser
        search = Search(record(match), adviser, game().profile, game().ruleset)
        result.step_aside()
        Searching.begin(self.battle, search, partial(self._offer, result), result.come_back)

    def _offer(self, result: ResultPanel, finding: Finding) -> None:
        battle, line = self.battle, finding.line
        self._findings[battle.match.hash()] = finding
        if line is None:
            result.step_aside()
            choices = [Choice("common.ok", result.come_back, "PrimaryButton")]
            if finding.other_loadout:
                watch = partial(game().play, Request.of(finding.other_loadout))
                choices.append(Choice("advice.watch", watch))
            Dialog.ask(battle, "advice.none_title", paragraph(finding.sentences), *choices)
            return
        result.close()
        battle.session.follow(line)
        battle.session.paused = True
        battle.go_back(line.tick)
        self._go_to_mark(line)
        card = spawn("advice/card", AdviceCard, battle)
        choices = [
            Choice("advice.watch", partial(self._watch, line), "PrimaryButton"),
            Choice("advice.try", self._try),
            Choice("common.back", self._back_to_defeat),
        ]
        card.tell(tr("advice.found"), paragraph(line.sentences), tr("advice.note"), choices)
        card.point_out(line.opening)

    def _go_to_mark(self, line: Line) -> None:
        self.battle.session.timeline.seek_before_orders(line.tick)
        self.battle.show_anew()

    def _watch(self, line: Line) -> None:
        session = self.battle.session
        notes = Notes(rewinds=session.rewinds, taken_over=not session.earns_progress)
        request = Request.of(replace(line.recording, notes=notes))
        self._back_to_defeat()  # Leaving from the past would keep that moment as a save.
        game().play(replace(request, line=line))

    def _try(self) -> None:
        battle, session = self.battle, self.battle.session
        line = session.guide.line if session.guide else session.request.line
        assert line is not None
        session.follow(line)
        self._go_to_mark(line)
        self._timeline.hide()
        session.speed = min(session.speed, 1)
        battle.play_from_here()

    def _back_to_defeat(self) -> None:
        self.battle.drop_line()
        self.battle.seek(self.battle.session.timeline.end_tick)
        self._timeline.visible = self.battle.session.is_watching
