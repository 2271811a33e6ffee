"""Draws a stage's routes, sites, ranges, mistakes and a bot's battle over it in the editor."""

import math
from collections import Counter
from contextlib import suppress
from itertools import pairwise

from baluarte.app.campaign.stage_review import HUD_AREAS, Mistake, Place, Sketch
from baluarte.nodes.campaign.space import PIXELS, PIXELS_PER_UNIT, to_pixels
from baluarte_rules import RulesError, campaign
from godot import Color, Node2D, Rect2, ThemeDB, Vector2, exposed

_ROUTE_COLOURS = ("#ffe45c", "#7ad7ff", "#ff9ad5", "#a6ff8a")
_FIELD = (1920, 1080)
_LEAK_POINTS = 24
_LINE_PIXELS = 40


def _pixels(place: Place) -> Vector2:
    return Vector2(*place) * PIXELS_PER_UNIT


@exposed(tool=True)
class StageOverlay(Node2D):
    def __init__(self) -> None:
        self._sketch: Sketch | None = None
        self._kills: list[campaign.Point] = []
        self._leaks = Counter[str]()

    def present(self, sketch: Sketch, mistakes: list[Mistake], form: str) -> None:
        self._sketch, self._mistakes, self._form = sketch, mistakes, form
        self.queue_redraw()

    def show_battle(self, kills: list[campaign.Point], leaks: list[tuple[str, int]]) -> None:
        """Where enemies fell, and how many reached the core by each route."""
        self._kills, self._leaks = kills, Counter[str]()
        for route, count in leaks:
            self._leaks[route] += count
        self.queue_redraw()

    def _draw(self) -> None:
        sketch = self._sketch
        if sketch is None:
            return
        self.draw_rect(Rect2(0, 0, *_FIELD), Color.WHITE, False, 3)
        for corner, opposite in HUD_AREAS:
            self.draw_rect(
                Rect2(_pixels(corner), _pixels(opposite) - _pixels(corner)), Color(0, 0, 0, 0.45)
            )
            self._write("HUD", _pixels(corner) + Vector2(14, 56))
        for number, (name, line) in enumerate(sketch.routes.items()):
            if len(line) > 1:
                self._draw_route(name, line, number)
        # A broken data file is among the mistakes, and the rest can still be shown.
        with suppress(RulesError):
            self._draw_ranges(sketch)
        self._draw_battle(sketch)
        for name, place in (sketch.plots | sketch.circles).items():
            self._write(name, _pixels(place) + Vector2(-36, 58))
        for mistake in self._mistakes:
            if mistake.place:
                self.draw_arc(_pixels(mistake.place), 72, 0, math.tau, 48, Color.RED, 10)
                self._write(mistake.text, _pixels(mistake.place) + Vector2(-120, -86), Color.SALMON)

    def _draw_route(self, name: str, line: list[Place], number: int) -> None:
        colour = Color(_ROUTE_COLOURS[number % len(_ROUTE_COLOURS)])
        points = [_pixels(place) for place in line]
        self.draw_polyline(points, colour, 4)
        for here, ahead in list(pairwise(points))[3::12]:
            back = ahead.direction_to(here) * 22
            self.draw_polyline(
                [ahead + back.rotated(0.6), ahead, ahead + back.rotated(-0.6)], colour, 4
            )
        length = sum(math.dist(*ends) for ends in pairwise(line))
        self._write(
            f"{name}: {length:.0f} units",
            points[0] + Vector2(-60, -54 - number * _LINE_PIXELS),
            colour,
        )

    def _draw_ranges(self, sketch: Sketch) -> None:
        if form := campaign.forms().get(self._form):
            for place in sketch.plots.values():
                self.draw_circle(_pixels(place), form.range * PIXELS, Color(0.4, 0.7, 1, 0.12))
                self.draw_arc(_pixels(place), form.range * PIXELS, 0, math.tau, 64, Color.WHITE, 2)

    def _draw_battle(self, sketch: Sketch) -> None:
        for point in self._kills:
            self.draw_circle(to_pixels(point), 9, Color(0.1, 0.05, 0.2, 0.45))
        routes = [
            (name, line) for name, line in sketch.routes.items() if self._leaks[name] and line
        ]
        for number, (name, line) in enumerate(routes):
            points = [_pixels(place) for place in line[-_LEAK_POINTS:]]
            self.draw_polyline(points, Color(1, 0.1, 0.1, 0.8), 26)
            at = points[-1] + Vector2(-330, 120 + number * 60)
            self._write(f"{self._leaks[name]} got through by {name}", at, Color.SALMON, 52)

    def _write(self, text: str, at: Vector2, colour: Color | None = None, size: int = 30) -> None:
        font = ThemeDB.fallback_font
        self.draw_string_outline(font, at, text, font_size=size, size=10, modulate=Color.BLACK)
        self.draw_string(font, at, text, font_size=size, modulate=colour or Color.WHITE)
