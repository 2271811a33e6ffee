"""The one place that turns a run's events into sights and sounds."""

from collections.abc import Callable
from functools import partial
from typing import cast

from baluarte.app.citadel.terms import ending_key
from baluarte.app.session import Session
from baluarte.nodes.audio import sound
from baluarte.nodes.citadel import clash
from baluarte.nodes.citadel.field import CitadelField
from baluarte.nodes.citadel.tick_animation import TickAnimation
from baluarte.nodes.common.modal import Modal
from baluarte.nodes.common.text import signed, tr
from baluarte.nodes.hud.field_camera import FieldCamera
from baluarte.nodes.hud.toast import Toast
from baluarte.nodes.shell.game import game
from baluarte_rules import Event
from baluarte_rules import citadel as rules
from godot import Color, Vector2

_MARCH_SECONDS = 1.5
_ENDING_SECONDS = 1.5
_NEW_SEASON_SECONDS = 2.2
_MOST_PUFFS = 10


class CitadelPresenter:
    """`raid_shown` is called when the end of a raid has been seen."""

    def __init__(
        self,
        session: Session,
        field: CitadelField,
        camera: FieldCamera,
        toast: Toast,
        raid_shown: Callable[[], None],
    ) -> None:
        self._session, self._field, self._camera, self._toast = session, field, camera, toast
        self._raid_shown = raid_shown
        self._animation: TickAnimation | None = None
        self._pace = 1.0
        self.rounds_shown = 0
        """Lags behind the rules until a round's blows have been seen to land."""
        self.is_at_height = False
        self._wounded = self._matured = 0

    @property
    def _match(self) -> rules.CitadelMatch:
        return cast(rules.CitadelMatch, self._session.match)

    @property
    def _state(self) -> rules.CitadelState:
        return self._match.state

    @property
    def is_busy(self) -> bool:
        return self._animation is not None and self._animation.is_running

    def keep_time(self, *, is_covered: bool) -> None:
        """While a page covers the city, a new season's gains wait to be seen."""
        session, launch = self._session, game().launch
        is_screenshot_due = (
            launch.screenshot and self.is_at_height and session.match.seconds >= launch.at
        )
        is_held = session.paused or is_screenshot_due or Modal.any_open()
        pace = 1.0 if session.match.is_waiting and session.is_played else session.speed
        self._pace = 0.0 if is_held and not session.match.is_waiting else float(pace)
        if self._animation:
            self._animation.set_pace(0 if is_covered else self._pace)
        for troops in (self._field.guards, self._field.raiders):
            troops.set_pace(self._pace)

    def hurry(self) -> None:
        """A player who is ready waits for nothing that is still being shown."""
        if self.is_busy:
            self.show_anew()

    def show_anew(self) -> None:
        state = self._state
        if self._animation:
            self._animation.drop()
        self._animation = None
        self.rounds_shown = len(state.raid.rounds) if state.raid else 0
        self._field.show_anew(self._match)
        sound.music("citadel_raid" if state.phase == "fighting" else "citadel")

    def present(self, event: Event) -> None:
        match event:
            case rules.Planned():
                self._planned(event.order)
            case rules.RaidArrived():
                self._arrive()
            case rules.RoundFought():
                self._fight(event)
            case rules.RaidEnded():
                self._wounded, self._matured = event.wounded, 0
            case rules.SeasonBegan():
                self._begin_season(event)
            case rules.Matured():
                self._mature(event)
            case rules.Scouted():
                sound.play("citadel_scouts")
                self._field.show_camp(self._state.scouted[0])
            case rules.StanceSet(stance=str()):
                sound.play(f"citadel_{event.stance}")

    def _new_animation(self, seconds: float) -> TickAnimation:
        if self.is_busy:
            self.show_anew()
        self._animation, self.is_at_height = TickAnimation(self._field.flights, seconds), False
        self._animation.set_pace(self._pace)
        return self._animation

    def _planned(self, order: rules.Plan) -> None:
        field, city = self._field, self._state.city
        field.show_city(city, rising=True)
        field.show_garrison(city)
        self._raise_dust(field.show_wall(self._match))
        match order:
            case rules.Build() | rules.Upgrade():
                sound.play("citadel_build")
                field.effects.play("level_up", field.slots[order.slot].position + Vector2.DOWN, 1.5)
            case rules.Demolish():
                sound.play("sell")
                field.effects.play("dust_puff", field.slots[order.slot].position + Vector2.DOWN, 2)
            case rules.Recruit():
                sound.play("citadel_recruit")
            case rules.Dismiss() | rules.Buy() | rules.Sell():
                sound.play("citadel_coins")
            case rules.Improve():
                sound.play("citadel_build")
                field.effects.play("level_up", field.works[order.resource].position + Vector2.DOWN)
            case rules.Fortify() | rules.Repair() | rules.Invest():
                sound.play("citadel_build")
            case rules.Answer():
                sound.play("citadel_seal")
                field.show_camp(self._state.scouted[0])

    def _raise_dust(self, places: list[Vector2]) -> None:
        for place in places[:: 1 + len(places) // _MOST_PUFFS]:
            self._field.effects.play("dust_puff", place, 1.3)

    def _mature(self, event: rules.Matured) -> None:
        hall = self._field.place_of("Hall")
        self._field.effects.play("level_up", hall, 1.5)
        sound.play("citadel_build")
        text = tr("citadel.words.matured", name=tr(f"citadel.investment.{event.kind}"))
        # Several can be finished at once, and each has a line of its own.
        place = hall + Vector2(120, -200 + 36 * self._matured)
        self._matured += 1
        if self._animation:
            self._animation.say(0.1, _NEW_SEASON_SECONDS - 0.1, "gift", text, place)

    def _arrive(self) -> None:
        animation, raiders = self._new_animation(_MARCH_SECONDS), self._field.raiders
        raid = self._state.raid
        assert raid is not None
        self.rounds_shown = 0
        self._field.guards.muster(raid.garrison)
        raiders.muster(raid.raiders)
        raiders.play("walk")
        self._field.show_wall(self._match)
        warlord = self._match.warlord
        sound.play("citadel_warlord" if warlord else "citadel_horn")
        animation.move(0, 0.5, raiders, "modulate", Color.WHITE)
        animation.move(0, _MARCH_SECONDS - 0.2, raiders, "position", raiders.home)
        animation.cue(_MARCH_SECONDS - 0.2, partial(raiders.play, "idle"))

    def _fight(self, event: rules.RoundFought) -> None:
        raid = self._state.raid
        assert raid is not None
        animation = self._new_animation(
            clash.ROUND_SECONDS + (_ENDING_SECONDS if raid.ending else 0)
        )
        last = raid.rounds[event.number - 2] if event.number > 1 else None
        before = (last.garrison_left, last.raiders_left) if last else (raid.garrison, raid.raiders)
        clash.act_round(animation, self._field, event.terms, before)
        animation.cue(clash.IMPACT_AT, partial(self._land, event.number))
        animation.cue(clash.HEIGHT_AT, partial(setattr, self, "is_at_height", True))
        if raid.ending:
            self._end(animation, raid.ending)

    def _land(self, number: int) -> None:
        self.rounds_shown = number
        self._raise_dust(self._field.show_wall(self._match))
        self._camera.shake(4)

    def _end(self, animation: TickAnimation, ending: str) -> None:
        field, at = self._field, clash.ROUND_SECONDS - 0.1
        raiders = field.raiders
        animation.cue(at, partial(self._toast.say, tr(ending_key(self._match))))
        animation.cue(
            at, partial(sound.play, "citadel_fall" if ending == "fell" else "citadel_held")
        )
        animation.cue(at, partial(raiders.play, "walk"))
        if ending == "fell":
            gate = field.place_of("Gate") + Vector2(150, 30)
            animation.move(at, _ENDING_SECONDS - 0.1, raiders, "position", gate)
            animation.cue(at + 0.5, partial(field.burn, True))
            animation.cue(at + _ENDING_SECONDS - 0.1, partial(raiders.play, "cheer"))
        else:
            animation.cue(at, partial(field.guards.play, "cheer"))
            animation.move(at, _ENDING_SECONDS, raiders, "modulate:a", 0.0)
            if raiders.leader and ending == "held":
                animation.cue(at, partial(raiders.leader.play, "death"))
            for slot in field.slots:
                animation.cue(at, partial(slot.smother, 0))
        animation.cue(at + _ENDING_SECONDS, self._raid_shown)

    def _begin_season(self, event: rules.SeasonBegan) -> None:
        self.show_anew()
        animation, field = self._new_animation(_NEW_SEASON_SECONDS), self._field
        title = tr("citadel.season", season=event.season)
        if event.opened not in (None, "dilemmas"):  # A dilemma's page speaks for itself.
            system = tr(f"citadel.system.{event.opened}")
            title = tr("citadel.season.opens", season=event.season, system=system)
        animation.cue(0.1, partial(self._toast.say, title))
        if self._wounded:
            text = tr("citadel.words.wounded", count=self._wounded)
            place = field.guards.home + Vector2(-100, -230)
            animation.say(0.1, _NEW_SEASON_SECONDS - 0.1, "gift", text, place)
        sound.play("citadel_coins")
        field.raiders.modulate = Color(field.camp_tint, 0)
        animation.move(0.1, 0.6, field.raiders, "modulate", field.camp_tint)
        for name, gain in event.income.items():
            if gain:
                place = field.works[name].position + Vector2(0, -110)
                animation.say(0.1, _NEW_SEASON_SECONDS - 0.1, "gift", signed(gain), place)
