"""A Citadel run. The rules wait for planning. The screen holds each round until it is ordered."""

from collections.abc import Iterator

from baluarte.app.citadel.cities import rule_text
from baluarte.app.citadel.pages import Page, news_page
from baluarte.app.earnings import Score
from baluarte.app.match_stats import Phrase
from baluarte.nodes.audio import sound
from baluarte.nodes.citadel.army_view import ArmyView
from baluarte.nodes.citadel.event_presenter import CitadelPresenter
from baluarte.nodes.citadel.field import CitadelField
from baluarte.nodes.citadel.raid_report import RaidReport
from baluarte.nodes.common.lookup import child, children, find, spawn
from baluarte.nodes.common.text import number, say, tr
from baluarte.nodes.hud.battle import Battle
from baluarte.nodes.hud.result import Report
from baluarte.nodes.hud.toast import Toast
from baluarte.nodes.shell.game import game
from baluarte_rules import Event
from baluarte_rules.citadel import (
    CitadelMatch,
    RoundFought,
    Scout,
    SeasonBegan,
    SetStance,
    Stance,
    StartRaid,
)
from godot import Control, Node2D, Rect2, Vector2, exposed, signal

_LOOKS_PER_SECOND = 20
_TOWER_REACH_PIXELS = 50
_SOLDIER = Rect2(-40, -90, 80, 100)


@exposed
class CitadelBattle(Battle[CitadelMatch]):
    season_began = signal()

    menu_scene = "citadel/city_choice"

    field = child(CitadelField, "%Field")
    announcement = child(Toast, "%Announcement")
    _page = child(Control, "%Page")

    def _ready(self) -> None:
        self.field.set_city(find(self.get_parent(), Node2D, "City"))
        self.presenter = CitadelPresenter(
            self.session, self.field, self.camera, self.announcement, self.offer_report
        )
        self.captain_leads = self._is_ordered = False
        self.news: Page | None = None
        self.jumped.connect(self.presenter.show_anew)
        self.jumped.connect(self._take_command)
        super()._ready()

    @property
    def is_planning(self) -> bool:
        """Whether the planning panels show. A watched bot plans in no time."""
        return self.match.state.phase != "fighting"

    @property
    def can_undo(self) -> bool:
        log = self.match.log
        return self.match.is_waiting and bool(log) and log[-1].tick == self.match.tick

    @property
    def awaits_order(self) -> bool:
        """Whether the next round is the player's to order, and has not been."""
        raid = self.match.state.raid
        is_due = not self.is_planning and raid is not None and raid.tactic is not None
        return is_due and self.session.is_played and not (self.captain_leads or self._is_ordered)

    def give_order(self, stance: Stance) -> None:
        """For one round. While blows are still in the air, it only recalls the captain."""
        raid = self.match.state.raid
        self.captain_leads = False
        if raid and self.awaits_order and self.presenter.rounds_shown == len(raid.rounds):
            self._is_ordered = self.order(SetStance(stance))
            self.session.paused = False
            self.presenter.hurry()
        elif not self.session.is_played:
            self.refuse("watching")

    def hand_over(self) -> None:
        """To the captain, or back from him."""
        if not self.session.is_played:
            self.refuse("watching")
        elif self.captain_leads:
            self.captain_leads = False
        else:
            self._drop_standing_order()
            self.captain_leads, self.session.paused = True, False

    def _take_command(self) -> None:
        self.captain_leads = self._is_ordered = False

    def _drop_standing_order(self) -> None:
        if self.session.is_played and self.match.state.city.stance:
            self.order(SetStance(None))

    def special_rule(self) -> str:
        city = self.match.setup.city
        return say(rule_text(city)) if city else ""

    def start_raid(self) -> None:
        if self.order(StartRaid()):
            self.session.paused = False
            self.presenter.hurry()

    def skip_raid(self) -> None:
        """Fights the rest of the rounds unseen, under the captain."""
        raid = self.match.state.raid
        if raid and not self.match.is_waiting and not self.session.is_over:
            if raid.ending is None:
                self._drop_standing_order()
            while raid.ending is None and not self.session.is_over:
                self.session.run(1)
                raid = self.match.state.raid or raid
            self.session.paused = False
            self.show_anew()
            self.offer_report()

    def offer_report(self) -> None:
        if self.session.is_played:
            self.open_report()

    def open_report(self) -> None:
        raid = self.match.state.raid
        if raid and raid.ending:
            spawn("citadel/hud/raid_report", RaidReport, self).tell(self.match, raid)

    def undo(self) -> None:
        """Only this season's orders: the timeline goes further back."""
        if self.session.is_played and not self.can_undo:
            self.refuse("nothing-to-undo")
        elif self.session.is_played and isinstance(self.match.log[-1].command, Scout):
            self.refuse("scouts-have-seen")
        else:
            super().undo()

    def seek(self, tick: int) -> None:
        super().seek(tick)
        if self.session.is_played:
            self._reopen_planning()

    def take_over(self) -> None:
        self._reopen_planning()
        super().take_over()

    def _reopen_planning(self) -> None:
        """A season's tick includes the order that ended its planning."""
        if self.match.state.phase == "mustering":
            self.session.timeline.seek_before_last_order()
            self.show_anew()

    def what_matters(self) -> Iterator[Rect2]:
        for slot in self.field.slots:
            yield Rect2(slot.muzzle, Vector2(0, slot.height)).grow(_TOWER_REACH_PIXELS)
        for army in children(self.field, ArmyView):
            for soldier in army.sprites():
                yield Rect2(soldier.node.global_position + _SOLDIER.position, _SOLDIER.size)

    def moment_name(self) -> str:
        state = self.match.state
        rounds = 0 if self.is_planning or state.raid is None else len(state.raid.rounds)
        key = "citadel.season_and_round" if rounds else "citadel.season"
        return say(Phrase(key, {"season": state.season, "round": rounds}))

    def _process(self, _delta: float) -> None:
        self.presenter.keep_time(is_covered=self._page.visible)

    def _steps_per_second(self) -> int:
        return _LOOKS_PER_SECOND

    def _ticks_due(self) -> int:
        if self.match.is_waiting and self.session.is_played:
            if game().launch.screenshot:
                self._take_screenshot()
            return 0
        if self.awaits_order:
            return 0
        return int(game().launch.headless or not self.presenter.is_busy)

    def _take_screenshot(self) -> None:
        if self.presenter.is_at_height or not self.presenter.is_busy:
            super()._take_screenshot()

    def _present(self, events: list[Event]) -> None:
        for event in events:
            self.presenter.present(event)
            if isinstance(event, RoundFought):
                self._is_ordered = False
        if any(isinstance(event, SeasonBegan) for event in events):
            self._take_command()
            self.news = news_page(self.match, events)
            self.season_began.emit()
        if events:
            sound.music("citadel" if self.is_planning else "citadel_raid")

    def _report(self) -> Report:
        match, state = self.match, self.match.state
        text = tr(
            "citadel.result.won" if match.outcome == "won" else "citadel.result.lost",
            season=state.season,
            slain=number(state.slain),
            alive=number(sum(state.city.garrison.values())),
            lost=number(state.lost),
        )
        board = f"{match.setup.stage}/{match.setup.difficulty}"
        return Report(match.stars, text, score=Score(board, match.score))
