"""Pictures thrown out from a point, each of whose poses follows from the time alone.

The engine's particle nodes keep a state, so they cannot be sought, batched or put in an atlas.
"""

from collections.abc import Iterator
from math import cos, radians, sin
from typing import NamedTuple

from godot import (
    PROPERTY_HINT_ARRAY_TYPE,
    PROPERTY_HINT_RANGE,
    Animation,
    AnimationPlayer,
    Array,
    AtlasTexture,
    Color,
    Engine,
    Node2D,
    Rect2,
    Texture2D,
    Vector2,
    export,
    exposed,
)

_FADE_IN_SHARE = 0.04
_EVEN_STEPS = 0.618034, 0.754878, 0.569840
"""The fractions of their multiples look random, and never bunch up."""


class Picture(NamedTuple):
    sheet: Texture2D
    region: Rect2
    box: Rect2
    """Where it lies around its pivot."""
    numbers: tuple[float, ...]
    """The box, and then the region as shares of the sheet, for a table of poses."""


class Particle(NamedTuple):
    picture: Picture
    place: tuple[float, float]
    rotation: float
    scale: tuple[float, float]
    alpha: float


def _picture(part: AtlasTexture, pivot: Vector2) -> Picture:
    box, whole = Rect2(-part.get_size() * pivot, part.get_size()), part.atlas.get_size()
    numbers = *box.position, *box.size, *(part.region.position / whole), *(box.size / whole)
    return Picture(part.atlas, part.region, box, numbers)


def _slider(default: float, limits: str) -> export[float]:
    return export(float, default, PROPERTY_HINT_RANGE, hint_string=limits)


@exposed(tool=True)
class Spray(Node2D):
    """It follows the nearest AnimationPlayer above it. docs/art.md explains each property."""

    pictures = export(Array, hint=PROPERTY_HINT_ARRAY_TYPE, hint_string="AtlasTexture")
    pivot = export(Vector2, default=Vector2(0.5, 0.5))
    pictures_per_second = _slider(0.0, "0,30,0.1")
    count = export(int, 8, PROPERTY_HINT_RANGE, hint_string="1,64")

    delay = _slider(0.0, "0,2,0.01,or_greater,suffix:s")
    stagger = _slider(0.0, "0,2,0.01,or_greater,suffix:s")
    lifetime = _slider(0.5, "0.01,3,0.01,or_greater,suffix:s")
    fade = _slider(0.4, "0,1,0.01")

    size = _slider(0.5, "0,2,0.01,or_greater")
    size_at_start = export(Vector2, default=Vector2(0.55, 0.55))
    size_at_end = export(Vector2, default=Vector2(0.4, 0.4))
    growth = _slider(0.3, "0,1,0.01")
    hold = _slider(0.0, "0,1,0.01")
    variety = _slider(0.2, "0,1,0.01")

    start_radius = _slider(0.0, "0,300,1,or_greater,suffix:px")
    end_radius = _slider(60.0, "0,300,1,or_greater,suffix:px")
    scatter = _slider(0.3, "0,1,0.01")
    direction = _slider(0.0, "-180,180,1,degrees")
    spread = _slider(360.0, "0,360,1,degrees")
    flatten = _slider(0.0, "0,1,0.01")
    rise = _slider(0.0, "-200,200,1,or_greater,or_less,suffix:px")
    hop = _slider(0.0, "-200,200,1,or_greater,or_less,suffix:px")
    swirl = _slider(0.0, "-720,720,1,degrees")
    spin = _slider(0.0, "0,720,1,degrees")
    faces_outward = export(bool)

    def __init__(self) -> None:
        self._player: AnimationPlayer | None = None
        self._pictures: list[Picture] = []
        self._seconds = 0.0
        self._loop_seconds = 0.0
        self._animation = ""

    def _enter_tree(self) -> None:
        node = self.get_parent()
        while node and not node.has_node("AnimationPlayer"):
            node = node.get_parent()
        player = node and node.get_node("AnimationPlayer")
        if isinstance(player, AnimationPlayer):
            self._player = player
            player.mixer_applied.connect(self._follow)

    def _exit_tree(self) -> None:
        if self._player:
            self._player.mixer_applied.disconnect(self._follow)
            self._player = None

    def _ready(self) -> None:
        self._read_pictures()
        self.set_process(Engine.is_editor_hint())

    def _process(self, _delta: float) -> None:
        """In the editor alone, where any property may have changed."""
        self._read_pictures()
        self._animation = ""
        self._follow()
        if self._animation in ("", "RESET"):
            self._seconds = self.delay + self.stagger / 2 + self.lifetime * 0.4
        self.queue_redraw()

    def _get_configuration_warnings(self) -> list[str]:
        return [] if self._player else ["A spray needs an AnimationPlayer in its scene."]

    def _read_pictures(self) -> None:
        self._pictures = [
            _picture(each, self.pivot)
            for each in self.pictures
            if isinstance(each, AtlasTexture) and each.atlas
        ]

    def _follow(self) -> None:
        player = self._player
        if player is None or not (name := str(player.get_assigned_animation())):
            return
        if name != self._animation:
            clip = player.get_animation(name)
            self._animation = name
            self._loop_seconds = 0 if clip.loop_mode == Animation.LOOP_NONE else clip.length
        self._seconds = player.get_current_animation_position()
        self.queue_redraw()

    def _draw(self) -> None:
        for particle in self.particles():
            if particle:
                (sheet, region, box, _), place, rotation, scale, alpha = particle
                self.draw_set_transform(Vector2(*place), rotation, Vector2(*scale))
                self.draw_texture_rect_region(sheet, box, region, Color(1, 1, 1, alpha))

    @property
    def sheets(self) -> set[Texture2D]:
        return {picture.sheet for picture in self._pictures}

    def particles(self) -> Iterator[Particle | None]:
        """All `count` at the animation's present moment, back to front; None for one unseen."""
        count, pictures, lifetime, loop = (
            self.count,
            self._pictures,
            self.lifetime,
            self._loop_seconds,
        )
        since, stagger = self._seconds - self.delay, self.stagger
        first, step = (
            radians(self.direction - self.spread / 2),
            radians(self.spread) / max(count, 1),
        )
        angles = [first + step * (number + 0.5) for number in range(count)]
        for number in sorted(range(count), key=lambda each: sin(angles[each])):
            age = since - stagger * (number * _EVEN_STEPS[0] % 1)
            age = age % loop if loop else age
            if pictures and 0 <= age < lifetime:
                picture = pictures[(number + int(age * self.pictures_per_second)) % len(pictures)]
                yield self._particle(number, picture, angles[number], age / lifetime)
            else:
                yield None

    def _particle(self, number: int, picture: Picture, angle: float, life: float) -> Particle:
        far, large, turning = (number * step % 1 for step in _EVEN_STEPS)
        flown = 1 - (1 - life) ** 3
        radius = self.start_radius + (self.end_radius - self.start_radius) * flown
        radius *= 1 - self.scatter * (1 - far) ** 2
        angle += radians(self.swirl) * life
        lift = (self.rise + 4 * self.hop * (1 - life)) * life
        place = cos(angle) * radius, sin(angle) * radius * (1 - self.flatten) - lift
        rotation = radians(self.spin) * (0.5 + turning) * (life + 0.3) * (-1) ** number
        size = self.size * (1 + self.variety * (0.5 - large))
        alpha = min(1, life / _FADE_IN_SHARE, (1 - life) / max(self.fade, 0.001))
        facing = angle if self.faces_outward else 0
        return Particle(picture, place, rotation + facing, self._scale(size, life), alpha)

    def _scale(self, size: float, life: float) -> tuple[float, float]:
        shrinks_from = self.growth + self.hold
        if life < self.growth:
            (x, y), share = self.size_at_start, (1 - life / self.growth) ** 2
        elif life > shrinks_from:
            (x, y), share = self.size_at_end, (life - shrinks_from) / (1 - shrinks_from)
        else:
            return size, size
        return size * (1 + (x - 1) * share), size * (1 + (y - 1) * share)
