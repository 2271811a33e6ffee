"""The birds: flying in, hovering, walking, hopping and carrying."""

import math
from dataclasses import dataclass

from baluarte.app.wires.spacing import in_order, spread
from baluarte.nodes.common.lookup import find
from baluarte.nodes.wires.cable import Cable
from baluarte.nodes.wires.sprite import UnitSprite
from baluarte_rules.wires import TILE, Bird, WiresMatch
from godot import Node2D, Vector2, export, exposed

_DESCENT_TICKS = 16
_FLYING_EASE, _LANDING_EASE = 3.2, 9.0
_LOOPS = {"hovering": "hover", "fighting": "idle", "pecking": "ability", "carrying": "ability"}
_PAST_POLE_PIXELS = 44  # A tail may reach so far, and still be clear of the gauge.


@dataclass
class _Flier:
    sprite: UnitSprite
    line: int
    before: int
    distance: int
    offset: Vector2
    goal: Vector2
    ease: float = _LANDING_EASE
    loop: str = "hover"
    is_turned: bool = False
    size: float = 1


@exposed
class Flock(Node2D):
    comes_from = export(Vector2, default=Vector2(-20, -760))
    hover_pixels = export(float, default=74.0)
    hover_size = export(float, default=0.75)
    carry_pixels = export(float, default=118.0)
    grip_pixels = export(float, default=72.0)
    """How far a kidnapper flies ahead of its place, to be above the squirrel that it seized."""
    room_share = export(float, default=0.72)
    """Birds are drawn at least this share of their height apart, so that each can be seen."""

    def __init__(self) -> None:
        self._fliers: dict[int, _Flier] = {}

    def sprite(self, id_: int) -> UnitSprite | None:
        return self._fliers[id_].sprite if id_ in self._fliers else None

    def take(self, id_: int) -> UnitSprite | None:
        """Hands over a sprite that has left the board."""
        return self._fliers.pop(id_).sprite if id_ in self._fliers else None

    def grip_of(self, id_: int) -> Vector2 | None:
        sprite = self.sprite(id_)
        return sprite.at + find(sprite.node, Node2D, "Grip").position if sprite else None

    def show_all(self, match: WiresMatch, cables: list[Cable], *, at_once: bool) -> None:
        gone = set(self._fliers)
        for number, (line, cable) in enumerate(zip(match.state.lines, cables, strict=True)):
            is_dodging = _is_dodging(match, number)
            rows: dict[str, list[Bird]] = {}
            for bird in line.birds:
                gone.discard(bird.id)
                self._follow(bird, cable)
                self._dress(bird, match, is_dodging)
                rows.setdefault(_row_of(bird, match), []).append(bird)
            for row, birds in rows.items():
                self._aim(birds, row, cable, is_dodging)
        for id_ in gone:
            self._fliers.pop(id_).sprite.free()
        if at_once:
            for flier in self._fliers.values():
                flier.offset = flier.goal

    def move(self, cables: list[Cable], seconds: float, blend: float, is_still: bool) -> None:
        for flier in self._fliers.values():
            flier.sprite.keep_up("idle" if is_still and flier.loop == "move" else flier.loop)
            flier.offset = flier.offset.lerp(flier.goal, 1 - math.exp(-flier.ease * seconds))
            distance = flier.before + (flier.distance - flier.before) * blend
            flier.sprite.move_to(cables[flier.line].point(distance) + flier.offset)
            height = max(0, min(-flier.offset.y / self.hover_pixels, 1))
            flier.sprite.face(flier.is_turned, round(1 + (flier.size - 1) * height, 2))

    def forget(self) -> None:
        self._fliers.clear()

    def _follow(self, bird: Bird, cable: Cable) -> None:
        """One that has hopped, or been swept back, flies there from where it was."""
        if bird.id not in self._fliers:
            sprite, far = UnitSprite(f"birds/{bird.kind}", self), self.comes_from
            self._fliers[bird.id] = _Flier(sprite, bird.line, 0, bird.distance, far, far)
        flier = self._fliers[bird.id]
        flier.before, flier.distance = flier.distance, bird.distance
        if flier.line != bird.line or abs(flier.distance - flier.before) > TILE:
            flier.line, flier.before = bird.line, bird.distance
            flier.offset = flier.sprite.at - cable.point(bird.distance)

    def _aim(self, birds: list[Bird], row: str, cable: Cable, is_dodging: bool) -> None:
        """Chooses where a row of birds is drawn, from their places on the cable."""
        places = [cable.point(bird.distance).x for bird in birds]
        order = in_order(places, [self._fliers[bird.id].goal.x for bird in birds])
        birds, places = [birds[n] for n in order], [places[n] for n in order]
        fliers = [self._fliers[bird.id] for bird in birds]
        size = self.hover_size if row == "air" else 1
        widths = [-flier.sprite.top.y * self.room_share * size for flier in fliers]
        most = cable.point(cable.length).x + _PAST_POLE_PIXELS - widths[-1]
        # On the cable they must not be drawn far ahead of where they are.
        least = cable.point(0).x if row == "air" else min(places[0], most) - widths[0] * 2
        drawn = spread(places, widths, least, most)
        for bird, flier, place, x in zip(birds, fliers, places, drawn, strict=True):
            flier.ease = _FLYING_EASE if bird.doing == "hovering" else _LANDING_EASE
            flier.size = 1 if row == "carrying" else self.hover_size
            if row == "carrying":
                flier.goal = Vector2(-self.grip_pixels, -self.carry_pixels)
            else:
                is_aloft = row == "air" or is_dodging
                flier.goal = Vector2(x - place, -self.hover_pixels if is_aloft else 0)

    def _dress(self, bird: Bird, match: WiresMatch, is_dodging: bool) -> None:
        flier, is_charmed = self._fliers[bird.id], match.tick < bird.charmed_until
        can_whirl = match.setup.birds[bird.kind].whirls_past > 0
        walk = "charmed" if is_charmed else "ability" if can_whirl else "move"
        loop = "hover" if is_dodging and bird.doing != "carrying" else _LOOPS.get(bird.doing, walk)
        flier.loop = "cheer" if match.outcome and bird.doing != "hovering" else loop
        flier.is_turned = is_charmed != (bird.doing == "carrying")
        flier.sprite.show_health(bird.health / bird.full_health)
        flier.sprite.mark("charm", is_charmed)


def _row_of(bird: Bird, match: WiresMatch) -> str:
    if bird.doing != "hovering":
        return "carrying" if bird.doing == "carrying" else "cable"
    is_strung = match.state.lines[bird.line].restrung_at is None
    return "cable" if is_strung and 0 <= bird.busy_until - match.tick <= _DESCENT_TICKS else "air"


def _is_dodging(match: WiresMatch, line: int) -> bool:
    """Whether its birds are in the air over a live cable, because the squirrels left too soon."""
    discharge = match.state.discharge
    if not (
        discharge and match.setup.actions and match.is_live(line) and match.is_sheltering(line)
    ):
        return False
    return discharge.strikes_at - match.state.lines[line].sheltered_at > match.startle_ticks(line)
