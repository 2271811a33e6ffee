"""The gauges of what stands still: turrets, barricades and eggs."""

from baluarte.nodes.siege.gauges import Gauges
from baluarte.nodes.siege.space import to_pixels, to_ticks
from baluarte_rules.siege import HEALTH_SCALE, TICKS_PER_SECOND, SiegeMatch
from godot import exposed

_TICKS_APART = 5


@exposed
class GroundGauges(Gauges):
    def watch(self, match: SiegeMatch) -> None:
        self._match, self._figures = match, match.setup.figures
        self._seen_tick = 0

    def show_state(self) -> None:
        before, self._seen_tick = self._seen_tick, self._match.tick
        # With no time gone by, it is an order that has changed something.
        if before == self._seen_tick or before // _TICKS_APART != self._seen_tick // _TICKS_APART:
            self.queue_redraw()

    def _draw(self) -> None:
        self._draw_defences()
        self._draw_eggs()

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
