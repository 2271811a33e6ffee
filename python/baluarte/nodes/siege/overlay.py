"""What is drawn over those who move: countdowns, health, aim, and pointers to far things."""

import math

from baluarte.app.siege.session import SiegeSession
from baluarte.nodes.siege.gauges import Gauges
from baluarte.nodes.siege.space import SEAT_COLOURS, SHOT_HEIGHT, to_pixels, to_ticks
from baluarte.nodes.siege.survivor import SurvivorSprite
from baluarte_rules.siege import HEALTH_SCALE
from godot import Color, Vector2, exposed

_ABOVE_HEAD = 80
_SIGHT_DOTS = (70, 110, 150, 190)
_POINTER_ORBIT, _POINTLESS_WITHIN = 96, 240
_ARROW = (Vector2(36, 0), Vector2(16, 13), Vector2(16, -13))
_BOTTOM = math.pi / 2


@exposed
class Overlay(Gauges):
    def watch(self, session: SiegeSession, survivors: list[SurvivorSprite]) -> None:
        self._session, self._match, self._survivors = session, session.siege, survivors
        self._figures = self._match.setup.figures
        self.sighted: set[int] = set()
        """The seats that aim with no pointer, and so need a line of sight."""

    def _draw(self) -> None:
        match = self._match
        for seat in range(len(self._survivors)):
            self._draw_player(seat)
        for seat in self._session.local_seats:
            self._draw_guides(seat)
        if (broken := match.interruption) and (body := match.boss_body):
            self._draw_bar(to_pixels(body.x, body.y, 205), broken, self._lamplight, 120)

    def _draw_player(self, seat: int) -> None:
        match, figures = self._match, self._figures.player
        player, full = match.state.players[seat], figures.health * HEALTH_SCALE
        if player.health == full and not player.reloads_at:
            return
        feet = self._survivors[seat].node.position
        above = feet - Vector2(0, _ABOVE_HEAD)
        if player.respawns_at:
            colour = self._health if player.is_helped else SEAT_COLOURS[seat]
            left, whole = player.respawns_at - match.tick, to_ticks(figures.respawn_ms)
            self._draw_dial(above + Vector2(0, 18), left, whole, colour)
            if figures.help_reach and len(self._survivors) > 1:
                self.draw_arc(feet, figures.help_reach, 0, math.tau, 48, Color(colour, 0.7), 3)
            return
        if player.health < full:
            colour = self._health if 3 * player.health > full else self.alarm
            self._draw_bar(above, player.health / full, colour)
        if player.reloads_at:
            done = 1 - (player.reloads_at - match.tick) / match.gun_of(seat).reload_ticks
            self._draw_bar(feet + Vector2(0, 24), done, self._lamplight)

    def _draw_guides(self, seat: int) -> None:
        """What only this screen's players need: their aim, their dodge, and where to hurry to."""
        state, sprite, dodge = self._match.state, self._survivors[seat], self._figures.dodge
        player, feet = state.players[seat], sprite.node.position
        if player.respawns_at or state.outcome:
            return
        gun = feet - Vector2(0, SHOT_HEIGHT)
        if seat in self.sighted and sprite.own_aim is not None:
            way = Vector2.from_angle(sprite.own_aim)
            for distance in _SIGHT_DOTS:
                self.draw_circle(gun + way * distance, 4, SEAT_COLOURS[seat].lightened(0.3))
        if dodge and (to_go := player.dodge_ready_at - state.tick) > 0:
            sweep = math.pi * min(1, to_go / to_ticks(dodge.cooldown_ms))
            self.draw_arc(gun, 44, _BOTTOM - sweep / 2, _BOTTOM + sweep / 2, 16, Color.SKY_BLUE, 3)
        calls = [(egg.x, egg.y, "egg") for egg in state.eggs if egg.full_health]
        if self._figures.player.help_reach:
            calls += ((each.x, each.y, "heart") for each in state.players if each.respawns_at)
        for x, y, picture in calls:
            if (way := to_pixels(x, y) - feet).length() > _POINTLESS_WITHIN:
                self._draw_pointer(gun + way.normalized() * _POINTER_ORBIT, way.angle(), picture)

    def _draw_pointer(self, centre: Vector2, angle: float, picture: str) -> None:
        colour = self.ripening if picture == "egg" else self.alarm
        self.draw_colored_polygon([centre + corner.rotated(angle) for corner in _ARROW], colour)
        self._draw_badge(centre, picture, 1, colour)
