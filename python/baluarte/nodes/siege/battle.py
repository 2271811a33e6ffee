"""A siege on a map's scene."""

import math
from collections.abc import Iterator
from functools import cached_property
from itertools import pairwise

from baluarte.app.session import Request
from baluarte.app.siege.session import SiegeSession
from baluarte.nodes.audio import sound
from baluarte.nodes.common import baking
from baluarte.nodes.common.lookup import child, spawn
from baluarte.nodes.common.text import tr
from baluarte.nodes.hud.battle import Battle
from baluarte.nodes.hud.result import Report, Reward
from baluarte.nodes.hud.toast import Toast
from baluarte.nodes.shell.game import game
from baluarte.nodes.siege import layout
from baluarte.nodes.siege.event_presenter import SiegePresenter
from baluarte.nodes.siege.field import SiegeField
from baluarte.nodes.siege.seating import session_for
from baluarte.nodes.siege.space import emblem, shown_name, to_pixels
from baluarte.nodes.siege.stored import roster, update_roster
from baluarte_rules import Command, Event
from baluarte_rules.siege import WAVES, SiegeMatch, WaveCleared, shown_health, specials_open
from godot import Node, Rect2, Vector2, exposed

_STAR_PERCENTS = (0, 50, 90)
_ZOMBIE, _PLAYER = Rect2(-45, -70, 90, 110), Rect2(-110, -150, 220, 240)
_BUILDING = Rect2(-90, -240, 180, 300)


def _around(foot: Vector2, area: Rect2) -> Rect2:
    return Rect2(foot + area.position, area.size)


def begin_battle(stage: Node) -> None:
    """Plays what the lobby asked for, or, for a map run from the editor, an ordinary siege."""
    stage_id, request = baking.stage_id(stage), game().request
    if request is None or request.stage != stage_id:
        request = Request(stage=stage_id)
    battle = spawn("siege/battle", SiegeBattle)
    battle.session = session_for(request, layout.read_geometry(stage))
    stage.add_child(battle)


@exposed
class SiegeBattle(Battle[SiegeMatch]):
    menu_scene = "siege/menus/lobby"
    session: SiegeSession

    field = child(SiegeField, "%Field")
    announcement = child(Toast, "%Announcement")

    def _ready(self) -> None:
        self.field.set_stage(self.get_parent(), self.session)
        self._presenter = SiegePresenter(self.session, self.field, self.camera, self.announcement)
        self._first_levels = self._levels()
        self.jumped.connect(self.field.forget)
        self.jumped.connect(self._presenter.choose_music)
        super()._ready()
        if self.session.earns_progress and self.session.request.recording is None:
            update_roster(lambda old: old.seated(self.match, self.session.party))

    def _process(self, _delta: float) -> None:
        if not self.session.is_loading:
            self.field.show_state(self.blend)

    def what_matters(self) -> Iterator[Rect2]:
        yield from self._road_areas
        for seat in self.session.local_seats:
            yield _around(to_pixels(*self.session.place_of(seat)), _PLAYER)

    @cached_property
    def _road_areas(self) -> list[Rect2]:
        geometry = self.match.setup.geometry
        areas = [_around(Vector2(*at), _BUILDING) for at in (geometry.portal, geometry.tower)]
        for road in geometry.roads:
            for start, end in pairwise(Vector2(*at) for at in road):
                steps = math.ceil(start.distance_to(end) / _ZOMBIE.size.x)
                areas += (_around(start.lerp(end, n / steps), _ZOMBIE) for n in range(steps))
        return areas

    def order_for(self, seat: int, command: Command, quiet: str = "") -> bool:
        """`quiet` is a refusal that is too common in a fight to be worth a message."""
        reason = self.session.order_for(seat, command)
        if reason is None:
            self._autosave.note_order()
            self._presenter.arms.anticipate(seat, command)
            self._show(self.session.take_events())
        elif reason != quiet:
            self.refuse(reason)
        return reason is None

    def _present(self, events: list[Event]) -> None:
        self.field.note_step()
        for event in events:
            self._presenter.present(event)
            if isinstance(event, WaveCleared):
                self._celebrate_levels()

    def _save_for_good(self) -> None:
        self._credit()
        super()._save_for_good()

    def _picks(self) -> tuple[str, ...]:
        return (self.match.setup.boss,)

    def _levels(self) -> dict[int, int]:
        party = self.session.party
        return {n: roster().survivor(party[n].name).record.level for n in self.session.local_seats}

    def _credit(self) -> None:
        session = self.session
        if session.earns_progress and not session.is_loading:
            # A copy, since a change that cannot be written is tried again later.
            match = SiegeMatch(self.match.setup)
            match.restore(self.match.snapshot())
            update_roster(lambda old: old.credited(match, session.party))

    def _celebrate_levels(self) -> None:
        before = self._levels()
        self._credit()
        for seat, level in self._levels().items():
            if level > before[seat]:
                above = to_pixels(*self.session.place_of(seat), lift=90)
                self.field.effects.say(tr("siege.level_up", level=level), above)
                sound.play("siege_level_up")

    def _report(self) -> Report:
        self._credit()
        match, setup = self.match, self.match.setup
        health = shown_health(match.state.tower_health)
        full = setup.figures.tower_health[setup.stage]
        is_won = match.outcome == "won"
        text = tr(
            f"siege.result.{match.outcome or 'unfinished'}",
            boss=tr(f"siege.{setup.boss}.name"),
            health=health,
            full=full,
            kills=sum(player.kills for player in match.state.players),
            cleared=match.state.waves_cleared,
            waves=WAVES,
        )
        stars = sum(100 * health >= percent * full for percent in _STAR_PERCENTS) if is_won else 0
        risen = [
            tr("siege.result.level", name=shown_name(self.session.party[seat].name), level=level)
            for seat, level in self._levels().items()
            if level > self._first_levels.get(seat, level)
        ]
        if not risen:
            return Report(stars, text)
        risen += dict.fromkeys(
            tr("siege.result.perk", name=tr(f"siege.special.{special}.name"))
            for seat, level in self._levels().items()
            for special in specials_open(level)
            if special not in specials_open(self._first_levels.get(seat, level))
        )
        heading, advice = tr("siege.result.level_up"), tr("siege.result.spend")
        return Report(stars, text, Reward(emblem("level"), heading, "\n".join(risen), advice))
