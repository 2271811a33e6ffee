"""What is drawn over the figures: tracers, countdowns, and each player's health and reload."""

import math
from typing import NamedTuple

from baluarte.app.siege.session import SiegeSession
from baluarte.nodes.common.text import number
from baluarte.nodes.siege.space import SEAT_COLOURS, SHOT_HEIGHT, to_pixels
from baluarte.nodes.siege.survivor import SurvivorSprite
from baluarte_rules.siege import HEALTH_SCALE, TICKS_PER_SECOND
from godot import Color, Node2D, Rect2, ThemeDB, Vector2, export, exposed

_TRACER_TICKS = 8
_ABOVE_HEAD = 82
_DIAL_RADIUS = 17
_BAR_WIDTH = 44
_SIGHT_DOTS = (70, 110, 150, 190)


class _Tracer(NamedTuple):
    tick: int
    start: Vector2
    end: Vector2
    fades: list[Color]
    is_turret: bool


def _fading(colour: Color, alpha: float) -> list[Color]:
    """Its colour at each tick of a tracer's life."""
    return [Color(colour, alpha * (1 - age / _TRACER_TICKS) ** 2) for age in range(_TRACER_TICKS)]


@exposed
class Overlay(Node2D):
    frame = export(Color, default=Color(0.13, 0.08, 0.12, 0.9))
    health = export(Color, default=Color(0.45, 0.85, 0.25))
    alarm = export(Color, default=Color(0.95, 0.3, 0.2))
    ripening = export(Color, default=Color(0.8, 1, 0.35))
    lamplight = export(Color, default=Color(1, 0.88, 0.5))

    def watch(self, session: SiegeSession, survivors: list[SurvivorSprite]) -> None:
        self._session, self._survivors = session, survivors
        self._font = ThemeDB.get_project_theme().get_font("font", "NumberLabel")
        self._tracers: list[_Tracer] = []
        self._core_fades = _fading(Color.WHITE, 1)
        self._glow_fades = _fading(self.lamplight, 0.6)
        self._turret_fades = [_fading(self.lamplight.lerp(each, 0.4), 1) for each in SEAT_COLOURS]
        self.sighted: set[int] = set()
        """The seats that aim with no pointer, and so need a line of sight."""

    def forget(self) -> None:
        self._tracers.clear()

    def trace(self, start: Vector2, end: Vector2, seat: int, *, is_turret: bool) -> None:
        fades = self._turret_fades[seat] if is_turret else self._glow_fades
        now = self._session.match.tick
        self._tracers = [each for each in self._tracers if now - each.tick < _TRACER_TICKS]
        self._tracers.append(_Tracer(now, start, end, fades, is_turret))

    def _draw(self) -> None:
        match = self._session.siege
        now = match.tick
        for tick, start, end, fades, is_turret in self._tracers:
            if (age := now - tick) < _TRACER_TICKS and not match.outcome:
                self.draw_line(start, end, fades[age], 4 if is_turret else 10)
                if not is_turret:
                    self.draw_line(start, end, self._core_fades[age], 3)
        for egg in match.state.eggs:
            left, whole = egg.hatches_at - now, egg.hatches_at - egg.laid_at
            colour = self.alarm if left < 2 * TICKS_PER_SECOND else self.ripening
            self._draw_dial(to_pixels(egg.x, egg.y, 70), left, whole, colour)
        for seat in range(len(self._survivors)):
            self._draw_player(seat)
        if (broken := match.interruption) and (body := match.boss_body):
            self._draw_bar(to_pixels(body.x, body.y, 205), broken, self.lamplight, 120)

    def _draw_player(self, seat: int) -> None:
        match, sprite = self._session.siege, self._survivors[seat]
        player, figures = match.state.players[seat], match.setup.figures
        full = figures.player.health * HEALTH_SCALE
        if player.health == full and not player.reloads_at and seat not in self.sighted:
            return
        feet = sprite.node.position
        above = feet - Vector2(0, _ABOVE_HEAD)
        if player.respawns_at:
            whole = figures.player.respawn_ms * TICKS_PER_SECOND // 1000
            left = player.respawns_at - match.tick
            self._draw_dial(above + Vector2(0, 24), left, whole, SEAT_COLOURS[seat])
            return
        if player.health < full:
            colour = self.health if 3 * player.health > full else self.alarm
            self._draw_bar(above, player.health / full, colour, _BAR_WIDTH)
        if player.reloads_at:
            to_go = (player.reloads_at - match.tick) / TICKS_PER_SECOND * 1000
            done = 1 - to_go / figures.gun.reload_ms
            self._draw_bar(above - Vector2(0, 11), done, self.lamplight, _BAR_WIDTH)
        if seat in self.sighted and sprite.own_aim is not None:
            gun, way = feet - Vector2(0, SHOT_HEIGHT), Vector2.from_angle(sprite.own_aim)
            for distance in _SIGHT_DOTS:
                self.draw_circle(gun + way * distance, 4, SEAT_COLOURS[seat].lightened(0.3))

    def _draw_bar(self, centre: Vector2, share: float, colour: Color, width: float) -> None:
        corner = centre - Vector2(width / 2, 3)
        self.draw_rect(Rect2(corner, Vector2(width, 6)).grow(2), self.frame)
        self.draw_rect(Rect2(corner, Vector2(width * share, 6)), colour)

    def _draw_dial(self, centre: Vector2, ticks_left: int, ticks: int, colour: Color) -> None:
        self.draw_circle(centre, _DIAL_RADIUS + 4, self.frame)
        top = -math.pi / 2
        end = top + math.tau * ticks_left / ticks
        self.draw_arc(centre, _DIAL_RADIUS, top, end, 24, colour, 4, True)
        seconds = number(math.ceil(ticks_left / TICKS_PER_SECOND))
        corner = centre + Vector2(-_DIAL_RADIUS, 8)
        self.draw_string(self._font, corner, seconds, 1, 2 * _DIAL_RADIUS, 21)
