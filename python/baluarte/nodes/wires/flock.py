"""The birds: flying in, hovering, walking and carrying."""

import math
from dataclasses import dataclass

from baluarte.nodes.common.lookup import find, spawn
from baluarte.nodes.wires.cable import Cable
from baluarte.nodes.wires.sprite import UnitSprite
from baluarte_rules.wires import TILE, Bird, WiresMatch
from godot import Node2D, Vector2, export, exposed

_GOLDEN = (math.sqrt(5) - 1) / 2
_DESCENT_TICKS = 16
_FLYING_EASE, _LANDING_EASE = 2.6, 9.0
_LOOPS = {"hovering": "hover", "fighting": "idle", "pecking": "ability", "carrying": "ability"}


@dataclass
class _Flier:
    sprite: UnitSprite
    line: int
    lane: float
    before: int
    distance: int
    offset: Vector2
    goal: Vector2
    ease: float = _LANDING_EASE
    loop: str = "hover"
    charm_mark: Node2D | None = None


@exposed
class Flock(Node2D):
    comes_from = export(Vector2, default=Vector2(620, -190))
    hover_pixels = export(float, default=48.0)
    carry_pixels = export(float, default=118.0)
    spread_pixels = export(float, default=72.0)
    """Birds at one place stand a little apart, so that each can be seen."""

    def __init__(self) -> None:
        self._fliers: dict[int, _Flier] = {}
        self._last_lane = 0.0

    def sprite(self, id_: int) -> UnitSprite | None:
        return self._fliers[id_].sprite if id_ in self._fliers else None

    def take(self, id_: int) -> UnitSprite | None:
        """Hands over a sprite that has left the board."""
        return self._fliers.pop(id_).sprite if id_ in self._fliers else None

    def grip_of(self, id_: int) -> Vector2 | None:
        sprite = self.sprite(id_)
        return sprite.at + find(sprite.node, Node2D, "Grip").position if sprite else None

    def show_all(self, match: WiresMatch, *, at_once: bool) -> None:
        gone = set(self._fliers)
        for line in match.state.lines:
            for bird in line.birds:
                gone.discard(bird.id)
                if bird.id not in self._fliers:
                    self._add(bird)
                flier = self._fliers[bird.id]
                flier.before, flier.distance = flier.distance, bird.distance
                self._aim(flier, bird, match)
                self._dress(flier, bird, match)
                if at_once:
                    flier.offset = flier.goal
        for id_ in gone:
            self._fliers.pop(id_).sprite.free()

    def move(self, cables: list[Cable], seconds: float, blend: float, is_still: bool) -> None:
        for flier in self._fliers.values():
            flier.sprite.keep_up("idle" if is_still and flier.loop == "move" else flier.loop)
            flier.offset = flier.offset.lerp(flier.goal, 1 - math.exp(-flier.ease * seconds))
            distance = flier.before + (flier.distance - flier.before) * blend
            flier.sprite.move_to(cables[flier.line].point(distance) + flier.offset)

    def forget(self) -> None:
        self._fliers.clear()

    def _add(self, bird: Bird) -> None:
        lane = self._last_lane = (self._last_lane + _GOLDEN) % 1
        sprite, far = UnitSprite(f"birds/{bird.kind}", self), self.comes_from
        self._fliers[bird.id] = _Flier(sprite, bird.line, lane, 0, bird.distance, far, far)

    def _aim(self, flier: _Flier, bird: Bird, match: WiresMatch) -> None:
        """Chooses where it is drawn, from its place on the cable."""
        lane, tick = flier.lane, match.tick
        to_pole = match.setup.lines.tiles * TILE - bird.distance
        aside = (lane - max(0, 1 - to_pole / (2 * TILE))) * self.spread_pixels
        is_strung = match.state.lines[bird.line].restrung_at is None
        is_descending = is_strung and 0 <= bird.busy_until - tick <= _DESCENT_TICKS
        flier.ease = _LANDING_EASE
        if bird.doing == "hovering" and not is_descending:
            inwards = lane * self.spread_pixels * (2 if to_pole < TILE else -1)
            flier.goal = Vector2(-inwards, -self.hover_pixels * (0.7 + lane * 7 % 1 * 0.6))
            flier.ease = _FLYING_EASE
        elif bird.doing == "hovering":
            flier.goal, flier.ease = Vector2(aside, 0), _FLYING_EASE
        elif bird.doing == "carrying":
            flier.goal = Vector2(-self.spread_pixels * min(1, to_pole / TILE), -self.carry_pixels)
        else:
            flier.goal = Vector2(aside, 0)

    def _dress(self, flier: _Flier, bird: Bird, match: WiresMatch) -> None:
        sprite, is_charmed = flier.sprite, match.tick < bird.charmed_until
        can_whirl = match.setup.birds[bird.kind].whirls_past > 0
        walk = "charmed" if is_charmed else "ability" if can_whirl else "move"
        loop = _LOOPS.get(bird.doing, walk)
        flier.loop = "cheer" if match.outcome and bird.doing != "hovering" else loop
        sprite.face(is_charmed != (bird.doing == "carrying"))
        sprite.show_health(bird.health / bird.full_health)
        if is_charmed and flier.charm_mark is None:
            flier.charm_mark = spawn("wires/effects/charm_mark", Node2D, sprite.node)
            flier.charm_mark.position = sprite.top
        elif not is_charmed and flier.charm_mark is not None:
            flier.charm_mark.queue_free()
            flier.charm_mark = None
