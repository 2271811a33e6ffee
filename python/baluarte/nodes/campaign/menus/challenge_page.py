"""The page before Endless, with a zone and summons to choose, or before the Daily battle."""

from functools import partial

from baluarte.app.campaign import progress
from baluarte.app.session import Request
from baluarte.nodes.campaign import wording
from baluarte.nodes.campaign.menus.briefing import Briefing
from baluarte.nodes.common.lookup import art, children, file_name, find, spawn
from baluarte.nodes.common.text import tr
from baluarte.nodes.shell.game import game
from baluarte_rules.campaign import DAILY, ENDLESS_STAGES, ground_of, stage_setup, summon_kinds
from godot import Button, Container, Control, Label, Node, Vector2, exposed

_DAILY_SIZE = (1400, 0)


@exposed
class ChallengePage(Briefing):
    @staticmethod
    def open(parent: Node, stage: str) -> "ChallengePage":
        page = spawn("campaign/menus/challenge_page", ChallengePage)
        page._stage = stage
        parent.add_child(page)
        return page

    def _fill(self) -> None:
        self._difficulty, self._level_cards = "normal", {}
        if self._stage == DAILY:
            self._fill_daily()
        else:
            self._zones = {stage: self._add_zone(stage) for stage in ENDLESS_STAGES}
            self._show_zone(self._stage)

    def _use_room(self) -> None:
        super()._use_room()
        if self._stage == DAILY:
            size = self._panel.custom_minimum_size
            self._panel.custom_minimum_size = size.min(Vector2(*_DAILY_SIZE))

    def _add_zone(self, stage: str) -> Button:
        zone = stage.partition("-")[0]
        card = spawn("campaign/menus/zone_card", Button, self._levels)
        card.name = file_name(stage)
        card.icon = art(f"portraits/enemy_{zone}_heavy")
        card.text = f"{tr(f'challenge.{zone}')}\n{self._best(stage, 0)}"
        card.pressed.connect(partial(self._show_zone, stage))
        return card

    def _show_zone(self, stage: str) -> None:
        self._stage, ground = stage, ground_of(stage, ruleset=game().ruleset)
        self._title.text = f"stage.{stage}.name"
        self._brief.text = tr("challenge.endless", stage=wording.stage_name(ground))
        self._show_ground(ground, summon_kinds(game().ruleset))
        for each, zone in self._zones.items():
            zone.set_pressed_no_signal(each == stage)
        self._show_choices()

    def _fill_daily(self) -> None:
        day = progress.today()
        self._seed = progress.daily_seed(day)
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
        self._picks = list(setup.summons)
        self._show_ground(ground, self._picks)
        self._count.hide()
        best = spawn("campaign/menus/best_score", Control, self._levels)
        find(best, Label, "%Best").text = self._best(DAILY, self._seed)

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
        return wording.scoring(self._scoring)

    def _toggle(self, summon: str) -> None:
        if self._stage == DAILY:
            self._refuse(tr("challenge.fixed_summons"))
            self._show_choices()
        else:
            super()._toggle(summon)

    def _begin(self) -> None:
        if self._stage == DAILY:
            game().play(Request(stage=DAILY, seed=self._seed))
        else:
            super()._begin()
