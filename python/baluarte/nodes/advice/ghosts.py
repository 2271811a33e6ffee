"""Draws orders on the field before they are given."""

from collections.abc import Sequence
from typing import Any

from baluarte.app.advice.adviser import Step
from baluarte.nodes.common.lookup import art, find, spawn
from baluarte.nodes.hud.battle import Battle
from baluarte.nodes.hud.site_overlay import SiteOverlay
from baluarte.nodes.menus.mode_screens import screens_of
from godot import Label, Node2D, Rect2, TextureRect, Vector2, exposed

_AREA = Rect2(-80, -170, 160, 230)
_BADGE_PIXELS = 68


@exposed
class Ghosts(SiteOverlay[Battle[Any], None]):
    def _ready(self) -> None:
        super()._ready()
        self._ghosts: list[Node2D] = []

    def show_steps(self, steps: Sequence[Step]) -> None:
        """Numbered from 1. Steps on one site share a figure, and have their badges in a row."""
        if not self.changed("steps", list(steps)):
            return
        while self._ghosts:
            self._ghosts.pop().queue_free()
        for number, step in enumerate(steps, 1):
            if step.site is not None:
                self._add(number if len(steps) > 1 else None, step)

    def areas(self) -> list[Rect2]:
        """On the screen."""
        to_screen = self.battle.camera.to_screen
        return [to_screen * Rect2(g.position + _AREA.position, _AREA.size) for g in self._ghosts]

    def _add(self, number: int | None, step: Step) -> None:
        place, figure = screens_of(self.battle.match.mode).ghost(self.battle, step.site)
        neighbours = sum(each.position.distance_to(place) < _BADGE_PIXELS for each in self._ghosts)
        ghost = spawn("advice/ghost", Node2D, self)
        ghost.position = place
        self._ghosts.append(ghost)
        if figure is not None:
            find(ghost, Node2D, "%Figure").add_child(figure)
        find(ghost, Node2D, "%Site").visible = not neighbours
        find(ghost, Node2D, "%Badge").position += Vector2(_BADGE_PIXELS * neighbours, 0)
        find(ghost, TextureRect, "%Picture").texture = art(*step.pictures)
        find(ghost, Label, "%Number").text = str(number or "")
