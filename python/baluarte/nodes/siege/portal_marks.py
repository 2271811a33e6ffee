"""What the portal does to the ground: the ring that hurts, and arrows where a surge will walk."""

from baluarte.nodes.common.lookup import child, spawn
from baluarte.nodes.siege.space import DRAWN_RADIUS, to_pixels
from baluarte_rules.siege import TICKS_PER_SECOND, SiegeMatch
from godot import Line2D, Node2D, PackedVector2Array, Vector2, exposed

_LINGERING_TICKS = TICKS_PER_SECOND
_FADE_SECONDS = 0.4


@exposed
class PortalMarks(Node2D):
    _ring = child(Node2D, "Ring")

    def watch(self, match: SiegeMatch) -> None:
        self._match, portal = match, match.setup.figures.portal
        self._ring.visible = portal is not None
        if portal:
            self._ring.position = Vector2(*match.setup.geometry.portal)
            self._ring.scale = Vector2.ONE * portal.reach / DRAWN_RADIUS
        self._arrows = [spawn("siege/hud/surge_arrows", Line2D, self) for _ in match.land.tracks]
        for arrows, track in zip(self._arrows, match.land.tracks, strict=True):
            arrows.points = PackedVector2Array([to_pixels(x, y) for _, x, y in track.marks[::-1]])
        self._announced: set[int] = set()

    def show_state(self) -> None:
        since = self._match.tick - _LINGERING_TICKS
        surges = self._match.state.surges
        announced = {route for surge in surges if surge.begins_at > since for route in surge.routes}
        for route in announced ^ self._announced:
            arrows, is_shown = self._arrows[route], route in announced
            fade = arrows.create_tween()
            fade.tween_property(arrows, "modulate:a", float(is_shown), _FADE_SECONDS)
        self._announced = announced
