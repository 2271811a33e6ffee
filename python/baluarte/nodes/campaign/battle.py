"""A campaign battle on a stage's scene."""

from functools import cached_property

from baluarte.app.campaign.next_star import star_remarks
from baluarte.app.campaign.progress import board_of, today
from baluarte.app.campaign.winnings import with_winnings
from baluarte.app.earnings import Earnings, Score
from baluarte.app.session import Request
from baluarte.nodes.audio import sound
from baluarte.nodes.campaign import looks, restriction_wording
from baluarte.nodes.campaign.boss_presenter import BossPresenter
from baluarte.nodes.campaign.counters import Counters
from baluarte.nodes.campaign.event_presenter import CampaignPresenter
from baluarte.nodes.campaign.field import CampaignField
from baluarte.nodes.campaign.frontier_presenter import FrontierPresenter
from baluarte.nodes.campaign.space import to_pixels
from baluarte.nodes.campaign.trait_presenter import TraitPresenter
from baluarte.nodes.common.dialog import Dialog
from baluarte.nodes.common.lookup import child, file_name
from baluarte.nodes.common.text import tr
from baluarte.nodes.effects.clock import ShownStep
from baluarte.nodes.hud.battle import Battle
from baluarte.nodes.hud.result import Report, Reward
from baluarte.nodes.hud.toast import Toast
from baluarte.nodes.shell.game import game
from baluarte_rules import Event, campaign
from baluarte_rules.campaign import CampaignMatch
from godot import Control, Rect2, exposed

_ROAD_STEP = 5 * campaign.DISTANCE_SCALE
_SHOTS = campaign.ShotFired, campaign.ShotLanded
_WALKER, _CORE = Rect2(-45, -70, 90, 110), Rect2(-90, -190, 180, 230)


@exposed
class CampaignBattle(Battle[CampaignMatch]):
    menu_scene = "campaign/menus/stage_map"
    ticks_between_refreshes = 4

    field = child(CampaignField, "%Field")
    counters = child(Counters, "%Counters")
    announcement = child(Toast, "%Announcement")
    _call_button = child(Control, "%WavePanel/%CallWave")

    def _ready(self) -> None:
        self.field.set_stage(self.get_parent(), self.match)
        self.jumped.connect(self.field.forget)
        self._presenter = CampaignPresenter(
            self.match, self.field, self.camera, self.counters, self.announcement
        )
        self._traits = TraitPresenter(self.match, self.field)
        self.jumped.connect(self._traits.forget)
        self._bosses = BossPresenter(self.match, self.field, self.camera, self.announcement)
        self._frontier = FrontierPresenter(
            self.match, self.field.effects, self.camera, self.counters, self._call_button
        )
        self._boss: str | None = None
        self._shown_tick = self.match.tick
        self.shown_step = self._glide_from(self._shown_tick)
        self.field.effects.set_process(False)  # One call from the engine costs less than two.
        sound.music(looks.music(self.match.setup))
        super()._ready()

    def _process(self, delta: float) -> None:
        self._spare_frames.end_frame(delta * self.steps_per_second)
        field = self.field
        field.effects.advance(delta)
        if self._shown_tick != self.shown_step.tick:
            self.shown_step = self._glide_from(self._shown_tick)
        field.squads.set_blend(self.shown_step.blend)
        field.flights.move(self.shown_step.moment)

    def _glide_from(self, tick: int) -> ShownStep:
        return ShownStep(tick, self.session.ticks_per_step, self.blend, self.steps_per_second)

    def _present(self, events: list[Event]) -> None:
        self._shown_tick = self.match.tick
        # Events need the towers as they are now, and the enemies where they last stood.
        self.field.show_sites()
        for event in events:
            if isinstance(event, campaign.EnemyHit):  # Most of a crowd's events.
                self._presenter.present_hit(event)
            elif isinstance(event, _SHOTS):  # Most of the rest.
                self._presenter.towers.present(event)
            else:
                self._presenter.present(event)
                self._frontier.present(event)
        self.field.show_movers()
        self._traits.present(events)
        self._bosses.present(events)
        self._choose_music()

    def _do_upkeep(self) -> None:
        super()._do_upkeep()
        self.field.crowd.keep_sorted()

    def _choose_music(self) -> None:
        """While a boss lives, the piece named after it, or else the bosses' common one."""
        state, setup = self.match.state, self.match.setup
        living = (state.enemies[id_] for id_ in state.bosses if id_ in state.enemies)
        boss = next((file_name(setup.enemies[enemy.kind].id) for enemy in living), None)
        if boss != self._boss:
            self._boss = boss
            pieces = (boss, "boss") if boss else (looks.music(setup),)
            sound.music(next(filter(sound.has_music, pieces)))

    def special_rule(self) -> str:
        rule = self.match.setup.restriction
        return restriction_wording.with_title(rule) if rule else ""

    def what_matters(self) -> list[Rect2]:
        return self._road_areas

    def walked_areas(self) -> list[Rect2]:
        return self._road_areas

    @cached_property
    def _road_areas(self) -> list[Rect2]:
        points = {point for track in self.match.tracks for point in track.points[::_ROAD_STEP]}
        core = Rect2(to_pixels(self.match.setup.geometry.core) + _CORE.position, _CORE.size)
        return [core, *(Rect2(to_pixels(at) + _WALKER.position, _WALKER.size) for at in points)]

    def restart(self) -> None:
        setup, request = self.match.setup, self.session.request
        if setup.stage == campaign.DAILY and self.session.is_played:
            # The same day's battle, even after midnight or when it was continued.
            level, speed = request.difficulty, request.speed
            game().play(Request(stage=setup.stage, difficulty=level, seed=setup.seed, speed=speed))
        elif self.session.is_played and not (self.session.taken_over or self._can_be_made_anew()):
            Dialog.tell(self, "packs.needed_title", tr("packs.needed"))
        else:
            super().restart()

    def _can_be_made_anew(self) -> bool:
        """A save plays without its pack, but a new battle cannot begin."""
        setup, ruleset = self.match.setup, game().ruleset
        return (
            setup.stage in (*ruleset.stages, *campaign.CHALLENGES)
            and setup.difficulty in (*campaign.DIFFICULTIES, campaign.TRIAL)
            and set(self._talents()) <= campaign.talent_kinds(ruleset).keys()
            and setup.summons.keys() <= campaign.summon_kinds(ruleset).keys()
        )

    def _picks(self) -> tuple[str, ...]:
        return tuple(self.match.setup.summons)

    def _talents(self) -> tuple[str, ...]:
        return tuple(talent.id for talent in self.match.setup.talents)

    def _earnings(self, report: Report) -> Earnings:
        earnings, profile = super()._earnings(report), game().profile
        earnings = with_winnings(earnings, self.match.setup, profile, today(), game().ruleset)
        stars = star_remarks(earnings, self.match.setup, profile)
        return earnings._replace(remarks=(*stars, *earnings.remarks))

    def _report(self) -> Report:
        match, setup = self.match, self.match.setup
        key = "result.campaign_won" if match.outcome == "won" else "result.campaign_lost"
        text = tr(
            "result.endless" if setup.endless else key,
            score=match.score,
            health=campaign.shown_health(match.state.core_health),
            full=campaign.shown_health(setup.core_health),
            kills=match.state.kills,
            wave=match.state.waves_started,
            waves=len(setup.waves),
        )
        if match.is_altered and self.session.is_played:
            text += " " + tr("packs.no_progress")
        if match.score is not None:
            return self._scored_report(text, match.score)
        kinds = campaign.summon_kinds(game().ruleset).values()
        summon = next((kind.id for kind in kinds if kind.unlocked_by == setup.stage), None)
        is_first_win = match.outcome == "won" and not game().profile.has_won(setup.stage)
        if not (summon and is_first_win and self.session.earns_progress):
            return Report(match.stars, text)
        name, flavour = tr(f"summon.{summon}.name"), tr(f"summon.{summon}.flavour")
        reward = Reward(looks.summon_portrait(summon), tr("result.new_summon"), name, flavour)
        return Report(match.stars, text, reward)

    def _scored_report(self, text: str, points: int) -> Report:
        match, setup = self.match, self.match.setup
        if setup.scoring and not self.session.earns_progress:
            text += " " + tr("result.points", score=points)  # earnings tell only a player's
        score = Score(board_of(setup.stage, setup.seed, setup.difficulty), points)
        title = "result.endless_over" if setup.endless and match.outcome else ""
        return Report(match.stars, text, score=score, title_key=title)
