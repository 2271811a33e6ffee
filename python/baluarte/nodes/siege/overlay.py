"""What is drawn over the figures: countdowns, health, work left, and pointers to far things."""

import math

from baluarte.app.siege.session import SiegeSession
from baluarte.nodes.common.text import number
from baluarte.nodes.siege.space import SEAT_COLOURS, SHOT_HEIGHT, emblem, to_pixels, to_ticks
from baluarte.nodes.siege.survivor import SurvivorSprite
from baluarte_rules.siege import HEALTH_SCALE, TICKS_PER_SECOND
from godot import Color, Node2D, Rect2, ThemeDB, Vector2, export, exposed

_ABOVE_HEAD = 80
_DIAL_RADIUS = 17
_BAR_WIDTH = 44
_SIGHT_DOTS = (70, 110, 150, 190)
_POINTER_ORBIT, _POINTLESS_WITHIN = 96, 240
_ARROW = (Vector2(36, 0), Vector2(16, 13), Vector2(16, -13))
_TOP = -math.pi / 2


@exposed
class Overlay(Node2D):
    frame = export(Color, default=Color(0.13, 0.08, 0.12, 0.9))
    health = export(Color, default=Color(0.45, 0.85, 0.25))
    alarm = export(Color, default=Color(0.95, 0.3, 0.2))
    ripening = export(Color, default=Color(0.85, 0.6, 1))
    lamplight = export(Color, default=Color(1, 0.88, 0.5))

    def watch(self, session: SiegeSession, survivors: list[SurvivorSprite]) -> None:
        self._session, self._match, self._survivors = session, session.siege, survivors
        self._figures = self._match.setup.figures
        self._font = ThemeDB.get_project_theme().get_font("font", "NumberLabel")
        self._frame, self._health, self._lamplight = self.frame, self.health, self.lamplight
        self.sighted: set[int] = set()
        """The seats that aim with no pointer, and so need a line of sight."""

    def _draw(self) -> None:
        match = self._match
        self._draw_defences()
        self._draw_eggs()
        for seat in range(len(self._survivors)):
            self._draw_player(seat)
        for seat in self._session.local_seats:
            self._draw_guides(seat)
        if (broken := match.interruption) and (body := match.boss_body):
            self._draw_bar(to_pixels(body.x, body.y, 205), broken, self._lamplight, 120)

    def _draw_defences(self) -> None:
        state, of_turret, of_barricade = (
            self._match.state,
            self._figures.turret,
            self._figures.barricade,
        )
        for turret in state.turrets:
            if turret.work_left:
                done = 1 - turret.work_left / to_ticks(of_turret.set_up_ms)
                colour = self.alarm if turret.is_wrecked else self._lamplight
                self._draw_badge(to_pixels(turret.x, turret.y, -30), "wrench", done, colour)
            elif turret.damage:
                whole = 1 - turret.damage / (of_turret.health * HEALTH_SCALE)
                self._draw_bar(to_pixels(turret.x, turret.y, -24), whole, self._health)
        if of_barricade is None:
            return
        for each in state.barricades:
            if each.work_left:
                done = 1 - each.work_left / to_ticks(of_barricade.set_up_ms)
                self._draw_badge(to_pixels(each.x, each.y, -46), "wrench", done, self._lamplight)
            elif (whole := each.health / (of_barricade.health * HEALTH_SCALE)) < 1:
                self._draw_bar(to_pixels(each.x, each.y, -46), whole, self._health, 64)

    def _draw_eggs(self) -> None:
        for egg in self._match.state.eggs:
            left, whole = egg.hatches_at - self._match.tick, egg.hatches_at - egg.laid_at
            colour = self.alarm if left < 2 * TICKS_PER_SECOND else self.ripening
            self._draw_dial(to_pixels(egg.x, egg.y, -32), left, whole, colour)
            if egg.health < egg.full_health:
                self._draw_bar(to_pixels(egg.x, egg.y, 66), egg.health / egg.full_health, colour)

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
            self.draw_arc(gun, 44, -_TOP - sweep / 2, -_TOP + sweep / 2, 16, Color.SKY_BLUE, 3)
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

    def _draw_bar(
        self, centre: Vector2, share: float, colour: Color, width: float = _BAR_WIDTH
    ) -> None:
        left, top = centre.x - width / 2, centre.y - 3
        self.draw_rect(Rect2(left - 2, top - 2, width + 4, 10), self._frame)
        self.draw_rect(Rect2(left, top, width * share, 6), colour)

    def _draw_ring(self, centre: Vector2, share: float, colour: Color) -> None:
        self.draw_circle(centre, _DIAL_RADIUS + 4, self._frame)
        self.draw_arc(centre, _DIAL_RADIUS, _TOP, _TOP + math.tau * share, 24, colour, 4, True)

    def _draw_badge(self, centre: Vector2, picture: str, share: float, colour: Color) -> None:
        self._draw_ring(centre, share, colour)
        self.draw_texture_rect(emblem(picture), Rect2(centre, Vector2.ZERO).grow(13), False)

    def _draw_dial(self, centre: Vector2, ticks_left: int, ticks: float, colour: Color) -> None:
        self._draw_ring(centre, ticks_left / ticks, colour)
        seconds = number(math.ceil(ticks_left / TICKS_PER_SECOND))
        corner = centre + Vector2(-_DIAL_RADIUS, 8)
        self.draw_string(self._font, corner, seconds, 1, 2 * _DIAL_RADIUS, 21)
