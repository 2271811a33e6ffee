"""Marks on the ground: where a boss's move will land, and the webs and poison that it leaves."""

import math
from functools import lru_cache

from baluarte.nodes.common.lookup import clear, spawn
from baluarte.nodes.siege.space import DRAWN_RADIUS, to_pixels, to_radians
from baluarte_rules.siege import UNIT, Hazard, SiegeMatch
from godot import Color, Node2D, Vector2, export, exposed

_PATCH_ALPHA = 0.72
_UNDERLINE = Color(0.1, 0.02, 0.08, 0.7)
_ARC_POINTS = 48
_SIGHT_RAYS = 240
_SIGHT_PIXELS = 2200


@exposed
class Warnings(Node2D):
    """A mark is outlined at once, and fills up as its time runs out."""

    danger = export(Color, default=Color(1, 0.22, 0.16))
    mischief = export(Color, default=Color(0.85, 0.55, 1))

    def __init__(self) -> None:
        self._patches: dict[int, Node2D] = {}
        self._pending: list[Hazard] = []
        self._now = 0.0

    def watch(self, match: SiegeMatch) -> None:
        self._match = match
        self._sight_from = lru_cache(maxsize=1)(self._seen_from)

    def forget(self) -> None:
        clear(self)
        self._patches.clear()

    def show_state(self, now: float) -> None:
        hazards, tick = self._match.state.hazards, self._match.tick
        if not (hazards or self._pending or self._patches):
            return
        self._now = now
        self._pending = [hazard for hazard in hazards if tick < hazard.lands_at]
        self.queue_redraw()
        lying = {hazard.id: hazard for hazard in hazards if tick >= hazard.lands_at}
        for gone in self._patches.keys() - lying.keys():
            patch = self._patches.pop(gone)
            fade = patch.create_tween()
            fade.tween_property(patch, "modulate:a", 0.0, 0.25)
            fade.tween_callback(patch.queue_free)
        for new in lying.keys() - self._patches.keys():
            self._patches[new] = self._lay_patch(lying[new])

    def _lay_patch(self, hazard: Hazard) -> Node2D:
        patch = Node2D.new()
        patch.position = to_pixels(hazard.x, hazard.y)
        patch.show_behind_parent = True
        patch.modulate = Color(1, 1, 1, _PATCH_ALPHA)
        self.add_child(patch)
        reach = hazard.reach / UNIT
        discs = [(0.0, reach)]
        if hazard.shape == "cone":
            # Discs that touch both its sides, from the far end back to the tip.
            widening = math.sin(to_radians(hazard.width) / 2)
            distances = (reach / (1 + widening) * 0.76**n for n in range(8))
            discs = [(distance, distance * widening) for distance in distances]
        for distance, radius in discs:
            disc = spawn(
                f"siege/effects/{'web' if hazard.move == 'web' else 'poison'}", Node2D, patch
            )
            disc.position = Vector2.from_angle(to_radians(hazard.angle)) * distance
            disc.scale = Vector2.ONE * radius / DRAWN_RADIUS
        return patch

    def _draw(self) -> None:
        for hazard in self._pending:
            share = min(1, (self._now - hazard.warned_at) / (hazard.lands_at - hazard.warned_at))
            # A transfusion's damage is what it takes to stop it.
            hurts = (
                self._match.setup.figures.moves[hazard.move].damage and hazard.move != "transfusion"
            )
            colour = self.danger if hurts else self.mischief
            wash, edge = Color(colour, 0.3), colour.lerp(Color.WHITE, 0.25 + 0.5 * share**4)
            self.draw_set_transform(to_pixels(hazard.x, hazard.y), to_radians(hazard.angle))
            if hazard.shape == "ring":
                self._draw_ring(hazard.width / UNIT, hazard.reach / UNIT, share, wash, edge)
                continue
            outline = self._outline(hazard)
            if hazard.shape == "sight":
                self.draw_colored_polygon(outline, Color(colour, 0.16 + 0.26 * share))
            elif hazard.reach > UNIT:
                self.draw_colored_polygon(outline, wash)
                grown = Vector2(share, 1 if hazard.shape == "lane" else share).maxf(0.05)
                self.draw_colored_polygon([point * grown for point in outline], wash)
            self.draw_polyline([*outline, outline[0]], _UNDERLINE, 10, True)
            self.draw_polyline([*outline, outline[0]], edge, 5, True)

    def _draw_ring(
        self, inner: float, outer: float, share: float, wash: Color, edge: Color
    ) -> None:
        centre = Vector2.ZERO
        for reach in (outer, inner + (outer - inner) * share):
            if inner:
                self.draw_arc(centre, (inner + reach) / 2, 0, math.tau, 72, wash, reach - inner)
            else:
                self.draw_circle(centre, reach, wash)
        for radius in filter(None, (inner, outer)):
            self.draw_arc(centre, radius, 0, math.tau, 72, _UNDERLINE, 10, True)
            self.draw_arc(centre, radius, 0, math.tau, 72, edge, 5, True)

    def _outline(self, hazard: Hazard) -> list[Vector2]:
        reach = hazard.reach / UNIT
        if hazard.shape == "sight":
            return self._sight_from(hazard.x, hazard.y)
        if hazard.shape == "lane":
            side = hazard.width / UNIT / 2
            return [
                Vector2(0, -side),
                Vector2(reach, -side),
                Vector2(reach, side),
                Vector2(0, side),
            ]
        opening = to_radians(hazard.width)
        turns = (opening * (n / _ARC_POINTS - 0.5) for n in range(0, _ARC_POINTS + 1, 3))
        return [Vector2.ZERO, *(Vector2.from_angle(turn) * reach for turn in turns)]

    def _seen_from(self, x: int, y: int) -> list[Vector2]:
        """What is left out is the shelter behind each obstacle."""
        outline = []
        for ray in range(_SIGHT_RAYS):
            far = Vector2.from_angle(math.tau * ray / _SIGHT_RAYS) * _SIGHT_PIXELS
            share = self._match.clear_share(x, y, x + int(far.x * UNIT), y + int(far.y * UNIT))
            outline.append(far * max(share, 0.005))
        return outline
