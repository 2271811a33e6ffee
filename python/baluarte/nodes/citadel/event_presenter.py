"""The one place that turns a run's events into sights and sounds."""

from functools import partial
from typing import TYPE_CHECKING

from baluarte.nodes.audio import sound
from baluarte.nodes.citadel import clash, wording
from baluarte.nodes.citadel.tick_animation import TickAnimation
from baluarte.nodes.common.text import tr
from baluarte.nodes.hud.modal import Modal
from baluarte.nodes.shell.game import game
from baluarte_rules import Event
from baluarte_rules import citadel as rules
from godot import Color, Vector2

if TYPE_CHECKING:
    from baluarte.nodes.citadel.battle import CitadelBattle

_MARCH_SECONDS = 1.5
_ENDING_SECONDS = 1.5
_NEW_SEASON_SECONDS = 1.6


class CitadelPresenter:
    def __init__(self, battle: "CitadelBattle") -> None:
        self._battle, self._field = battle, battle.field
        self._beat: TickAnimation | None = None
        self._pace = 1.0
        self.rounds_shown = 0
        """Lags behind the rules until a round's blows have been seen to land."""
        self.is_at_height = False

    @property
    def is_busy(self) -> bool:
        return self._beat is not None and self._beat.is_running

    def keep_time(self) -> None:
        session, launch = self._battle.session, game().launch
        is_posing = launch.screenshot and self.is_at_height and session.match.seconds >= launch.at
        is_held = session.paused or is_posing or Modal.any_open()
        pace = 1.0 if session.match.is_waiting and session.is_played else session.speed
        self._pace = 0.0 if is_held and not session.match.is_waiting else float(pace)
        if self._beat:
            self._beat.set_pace(self._pace)
        for host in (self._field.guards, self._field.raiders):
            host.set_pace(self._pace)

    def hurry(self) -> None:
        """A player who is ready waits for nothing that is still being shown."""
        if self.is_busy:
            self.show_anew()

    def show_anew(self) -> None:
        state = self._battle.match.state
        if self._beat:
            self._beat.drop()
        self._beat = None
        self.rounds_shown = len(state.raid.rounds) if state.raid else 0
        self._field.show_anew(state)
        sound.music("citadel" if self._battle.is_planning else "citadel_raid")

    def present(self, event: Event) -> None:
        match event:
            case rules.Planned():
                self._planned(event.order)
            case rules.RaidArrived():
                self._arrive()
            case rules.RoundFought():
                self._fight(event)
            case rules.SeasonBegan():
                self._begin_season(event)

    def _new_beat(self, seconds: float) -> TickAnimation:
        if self.is_busy:
            self.show_anew()
        self._beat, self.is_at_height = TickAnimation(self._field.flights, seconds), False
        self._beat.set_pace(self._pace)
        return self._beat

    def _planned(self, order: rules.Plan) -> None:
        field, city = self._field, self._battle.match.state.city
        field.show_city(city, rising=True)
        field.show_garrison(city)
        match order:
            case rules.Build() | rules.Upgrade():
                sound.play("citadel_build")
                field.effects.play("level_up", field.slots[order.slot].position + Vector2.DOWN, 1.5)
            case rules.Demolish():
                sound.play("sell")
                field.effects.play("dust_puff", field.slots[order.slot].position + Vector2.DOWN, 2)
            case rules.Recruit():
                sound.play("citadel_recruit")
            case rules.Dismiss():
                sound.play("citadel_coins")
            case rules.Improve():
                sound.play("citadel_build")
                field.effects.play("level_up", field.works[order.resource].position + Vector2.DOWN)

    def _arrive(self) -> None:
        beat, raiders = self._new_beat(_MARCH_SECONDS), self._field.raiders
        raid = self._battle.match.state.raid
        assert raid is not None
        self.rounds_shown = 0
        self._field.guards.muster(raid.garrison)
        raiders.muster(raid.raiders)
        raiders.play("walk")
        sound.play("citadel_horn")
        beat.move(0, 0.5, raiders, "modulate", Color.WHITE)
        beat.move(0, _MARCH_SECONDS - 0.2, raiders, "position", raiders.home)
        beat.cue(_MARCH_SECONDS - 0.2, partial(raiders.play, "idle"))

    def _fight(self, event: rules.RoundFought) -> None:
        raid = self._battle.match.state.raid
        assert raid is not None
        beat = self._new_beat(clash.ROUND_SECONDS + (_ENDING_SECONDS if raid.ending else 0))
        last = raid.rounds[event.number - 2] if event.number > 1 else None
        before = (last.garrison_left, last.raiders_left) if last else (raid.garrison, raid.raiders)
        clash.act_round(beat, self._field, event.terms, before)
        beat.cue(clash.IMPACT_AT, partial(self._land, event.number))
        beat.cue(clash.HEIGHT_AT, partial(setattr, self, "is_at_height", True))
        if raid.ending:
            self._end(beat, raid.ending)

    def _land(self, number: int) -> None:
        self.rounds_shown = number
        self._battle.camera.shake(4)

    def _end(self, beat: TickAnimation, ending: str) -> None:
        field, at = self._field, clash.ROUND_SECONDS - 0.1
        raiders = field.raiders
        beat.cue(at, partial(self._battle.herald.say, tr(f"citadel.ending.{ending}")))
        beat.cue(at, partial(sound.play, "citadel_fall" if ending == "fell" else "citadel_held"))
        beat.cue(at, partial(raiders.play, "walk"))
        if ending == "fell":
            gate = field.place_of("Gate") + Vector2(150, 30)
            beat.move(at, _ENDING_SECONDS - 0.1, raiders, "position", gate)
            beat.cue(at + 0.5, partial(field.burn, True))
            beat.cue(at + _ENDING_SECONDS - 0.1, partial(raiders.play, "cheer"))
        else:
            beat.cue(at, partial(field.guards.play, "cheer"))
            beat.move(at, _ENDING_SECONDS, raiders, "modulate:a", 0.0)
            for slot in field.slots:
                beat.cue(at, partial(slot.smother, 0))
        beat.cue(at + _ENDING_SECONDS, self._battle.offer_report)

    def _begin_season(self, event: rules.SeasonBegan) -> None:
        self.show_anew()
        beat, field = self._new_beat(_NEW_SEASON_SECONDS), self._field
        self._battle.herald.say(tr("citadel.season", season=event.season))
        sound.play("citadel_coins")
        field.raiders.modulate = Color(field.camp_tint, 0)
        beat.move(0.3, 1, field.raiders, "modulate", field.camp_tint)
        for name, gain in event.income.items():
            if gain:
                place = field.works[name].position + Vector2(0, -110)
                beat.say(0.1, _NEW_SEASON_SECONDS - 0.1, "gift", wording.signed(gain), place)
