"""On the ground: where each boss's move will fall and when, and the drain on the core."""

import math

from baluarte.app.campaign.boss_watch import BossView, Signal, bosses_of, is_overtime
from baluarte.nodes.campaign.space import PIXELS, to_pixels
from baluarte.nodes.common.lookup import child
from baluarte.nodes.common.text import number
from baluarte.nodes.hud.battle_part import battle_of
from baluarte_rules.campaign import TICKS_PER_SECOND, CampaignMatch, Move
from godot import Color, Control, Label, Node2D, Vector2, export, exposed

_LEAST_RADIUS_PIXELS = 90
_MOTES = 14


def radius_of(move: Move) -> float:
    """In pixels. A move with no area still needs a ring."""
    return move.radius * PIXELS or _LEAST_RADIUS_PIXELS


@exposed
class BossSignals(Node2D):
    danger = export(Color, default=Color(1, 0.25, 0.2))
    drain = export(Color, default=Color(0.55, 0.9, 1))
    outline = export(Color, default=Color(0.15, 0.05, 0.12, 0.7))

    _badge = child(Control, "Badge")
    _seconds = child(Label, "Badge/Seconds")

    def _ready(self) -> None:
        self._battle = battle_of(self)
        self._bosses: list[BossView] = []
        self._battle.refreshers.add(self._refresh, follows=True)

    def _refresh(self) -> None:
        match: CampaignMatch = self._battle.match
        if not (match.state.bosses or self._bosses):
            return
        self._bosses = bosses_of(match)
        signals = [(each.signal, each.move) for each in self._bosses if each.signal]
        self._badge.visible = bool(signals)
        if signals:
            signal, move = min(signals, key=lambda each: each[0].ticks_left)
            foot = to_pixels(signal.at) + Vector2(0, radius_of(move))
            self._badge.position = foot - self._badge.size / 2
            self._seconds.text = number(math.ceil(signal.ticks_left / TICKS_PER_SECOND))
        self.queue_redraw()

    def _draw(self) -> None:
        match: CampaignMatch = self._battle.match
        for boss in self._bosses:
            foot = to_pixels(match.place_of(boss.enemy))
            if boss.signal:
                self._draw_signal(boss.signal, boss.move, foot)
            if is_overtime(match):
                self._draw_drain(to_pixels(match.setup.geometry.core), foot, match.seconds)

    def _draw_signal(self, signal: Signal, move: Move, foot: Vector2) -> None:
        centre, radius = to_pixels(signal.at), radius_of(move)
        gone = 1 - signal.ticks_left / move.warning_ticks
        if foot.distance_to(centre) > radius:
            rim = centre.move_toward(foot, radius)
            self.draw_dashed_line(foot, rim, Color(self.danger, 0.8), 7, 18)
        self.draw_circle(centre, radius, Color(self.danger, 0.14))
        self.draw_circle(centre, radius * gone, Color(self.danger, 0.2))
        self.draw_arc(centre, radius, 0, math.tau, 72, self.outline, 13, True)
        self.draw_arc(centre, radius, 0, math.tau, 72, self.danger, 7, True)
        start = math.tau / 4
        self.draw_arc(centre, radius, start, start + math.tau * gone, 72, Color.WHITE, 7, True)

    def _draw_drain(self, core: Vector2, foot: Vector2, seconds: float) -> None:
        self.draw_line(core, foot, Color(self.drain, 0.35), 16, True)
        for mote in range(_MOTES):
            at = core.lerp(foot, (mote + seconds * 4) / _MOTES % 1)
            self.draw_circle(at, 10, self.outline)
            self.draw_circle(at, 7, self.drain)
