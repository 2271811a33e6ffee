"""The page before Endless, with a zone and summons to choose, or before the Daily battle."""

from datetime import date
from functools import partial

from baluarte.app.campaign import progress
from baluarte.app.session import Request
from baluarte.nodes.campaign import wording
from baluarte.nodes.campaign.menus.briefing import Briefing
from baluarte.nodes.campaign.menus.daily_rule import DailyRule
from baluarte.nodes.common.lookup import art, children, file_name, find, icon, spawn
from baluarte.nodes.common.text import tr
from baluarte.nodes.shell.game import game
from baluarte_rules.campaign import DAILY, ENDLESS_STAGES, ground_of, stage_setup, summon_kinds
from godot import Button, Container, Control, Label, Node, TextureRect, exposed


@exposed
class ChallengePage(Briefing):
    _day: date
    _seed: int

    @staticmethod
    def open(parent: Node, stage: str) -> "ChallengePage":
        page = spawn("campaign/menus/challenge_page", ChallengePage)
        page._stage = stage
        parent.add_child(page)
        return page

    @staticmethod
    def open_daily(parent: Node, day: date, seed: int) -> "ChallengePage":
        page = spawn("campaign/menus/challenge_page", ChallengePage)
        page._stage, page._day, page._seed = DAILY, day, seed
        parent.add_child(page)
        return page

    def _fill(self) -> None:
        if self._stage == DAILY:
            self._fill_daily()
        else:
            self._zones = {stage: self._add_zone(stage) for stage in ENDLESS_STAGES}
            self._show_zone(self._stage)

    def _add_zone(self, stage: str) -> Button:
        zone = stage.partition("-")[0]
        card = spawn("campaign/menus/zone_card", Button, self._levels)
        card.name = file_name(stage)
        card.icon = art(f"map/emblem_{zone}")
        card.text = f"{tr(f'challenge.{zone}')}\n{self._best(stage, 0)}"
        card.pressed.connect(partial(self._show_zone, stage))
        return card

    def _show_zone(self, stage: str) -> None:
        self._stage, ground = stage, ground_of(stage, ruleset=game().ruleset)
        self._title.text = f"stage.{stage}.name"
        self._brief.text = tr("challenge.endless", stage=wording.stage_name(ground))
        met = progress.progress_of(game().profile, game().ruleset)
        setup = stage_setup(stage, ruleset=game().ruleset, progress=met)
        self._show_battle(setup, summon_kinds(game().ruleset))
        for each, zone in self._zones.items():
            zone.set_pressed_no_signal(each == stage)
        self._show_choices()

    def _fill_daily(self) -> None:
        day = self._day
        setup, ground = (
            stage_setup(DAILY, self._seed, ruleset=game().ruleset),
            ground_of(DAILY, self._seed, ruleset=game().ruleset),
        )
        assert setup.scoring is not None
        self._scoring = setup.scoring
        self._title.text = "stage.daily.name"
        self._brief.text = tr(
            "challenge.daily",
            date=day.isoformat(),
            stage=wording.stage_name(ground),
            waves=len(setup.waves),
        )
        column, *spare = children(self._races, Container)
        for each in spare:
            each.hide()
        find(column, Label, "Heading").text = "challenge.summons"
        column.visible = bool(setup.summons)
        self._parties[setup.restriction] = list(setup.summons)
        self._show_battle(setup, setup.summons)
        if setup.restriction:
            self._loadout.hide()
            rule = spawn("campaign/menus/daily_rule", DailyRule, self._races)
            rule.show_rule(setup)
            rule.explained.connect(self._advise)
        best = spawn("campaign/menus/best_score", Control, self._levels)
        find(best, Label, "%Best").text = self._best(DAILY, self._seed)
        streak = game().profile.streak
        days = spawn("campaign/menus/best_score", Control, self._levels)
        days.name = "Streak"
        find(days, TextureRect, "Trophy").texture = icon("daily")
        find(days, Label, "%Best").text = tr(
            "daily.streak", days=streak.on(day), longest=streak.longest
        )

    def _idle_talents(self) -> list[str]:
        """The Daily's are no choice of the player's, so there is nothing to warn of."""
        return [] if self._stage == DAILY else super()._idle_talents()

    def _column_for(self, summon: str) -> Container:
        if self._stage == DAILY:
            return children(self._races, Container)[0]
        return super()._column_for(summon)

    def _best(self, stage: str, seed: int) -> str:
        best = game().profile.scores.get(progress.board_of(stage, seed))
        kind = "daily" if stage == DAILY else "endless"
        return tr(f"challenge.best_{kind}", best=best) if best else tr("challenge.no_best")

    def _general_advice(self) -> str:
        if self._stage != DAILY:
            return super()._general_advice()
        return f"{tr('advice.daily_proved')} {wording.scoring(self._scoring)}"

    def _toggle(self, summon: str) -> None:
        if self._stage == DAILY:
            self._refuse(tr("challenge.fixed_summons"))
        else:
            super()._toggle(summon)

    def _begin(self) -> None:
        if self._stage == DAILY:
            game().play(Request(stage=DAILY, seed=self._seed))
        else:
            super()._begin()
