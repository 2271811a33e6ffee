"""Marks with molehills each stretch of road that burrowers pass under."""

from functools import cached_property

from baluarte.nodes.campaign.space import to_pixels
from baluarte.nodes.hud.battle_part import battle_of
from baluarte_rules.campaign import CampaignMatch, Track, wave_of
from godot import Color, Node2D, PackedVector2Array, Rect2, Texture2D, Vector2, export, exposed

_BETWEEN_HILLS = 300
_BETWEEN_POINTS = 100


@exposed
class Burrows(Node2D):
    molehill = export(Texture2D)
    hole = export(Texture2D)
    earth = export(Color, default=Color(0.3, 0.18, 0.1, 0.25))

    @cached_property
    def _match(self) -> CampaignMatch:
        match = battle_of(self).match
        assert isinstance(match, CampaignMatch)
        return match

    def _ready(self) -> None:
        self._stretches: set[tuple[int, int, int]] = set()
        """Each has a route, and the percents of it at which it starts and ends."""
        self._second = -1
        self._burrowers = {
            number: kind.traits.burrower
            for number, kind in enumerate(self._match.setup.enemies)
            if kind.traits and kind.traits.burrower
        }
        if self._burrowers:
            battle_of(self).refreshers.add(self._refresh, follows=True)

    def _refresh(self) -> None:
        match = self._match
        if int(match.seconds) == self._second:
            return
        self._second, started = int(match.seconds), match.state.waves_started
        near = (wave_of(match.setup, number) for number in (max(started, 1), started + 1))
        waves = [*match.setup.waves, *filter(None, near)]
        # The living too, as a switch may have sent them down a road that no wave takes.
        walks = {(group.kind, group.route) for wave in waves for group in wave.groups}
        walks |= {(enemy.kind, enemy.route) for enemy in match.state.enemies.values()}
        stretches = {
            (route, burrower.from_percent, burrower.to_percent)
            for kind, route in walks
            if (burrower := self._burrowers.get(kind))
        }
        if stretches != self._stretches:
            self._stretches = stretches
            self.queue_redraw()

    def _draw(self) -> None:
        for route, first, last in sorted(self._stretches):
            track = self._match.tracks[route]
            self._draw_stretch(track, track.length * first // 100, track.length * last // 100)

    def _draw_stretch(self, track: Track, start: int, end: int) -> None:
        if end - start <= _BETWEEN_POINTS:
            return
        line = [to_pixels(point) for point in track.points[start:end:_BETWEEN_POINTS]]
        self.draw_polyline(PackedVector2Array(line), self.earth, 26, True)
        for number, point in enumerate(track.points[start:end:_BETWEEN_HILLS][1:]):
            aside = Vector2(0, 7 if number % 2 else -7)
            self._stamp(self.molehill, to_pixels(point) + aside, 30 + number % 3 * 4)
        for distance in (start, end):
            self._stamp(self.hole, to_pixels(track.points[distance]), 76)

    def _stamp(self, picture: Texture2D, at: Vector2, pixels: float) -> None:
        self.draw_texture_rect(picture, Rect2(at, Vector2()).grow(pixels / 2), False)
