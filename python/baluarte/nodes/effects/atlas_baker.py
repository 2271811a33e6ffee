"""Draws scenes' animations into one atlas when a battle opens, so artists have nothing to bake."""

from collections.abc import Callable, Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from baluarte.app.atlas_layout import lay_out
from baluarte.nodes.common import preparing
from baluarte.nodes.common.lookup import clear, find
from baluarte.nodes.effects.table import table
from godot import (
    AnimationPlayer,
    Control,
    ImageTexture,
    Node2D,
    Rect2,
    RenderingServer,
    ShaderMaterial,
    SubViewport,
    Vector2,
    Vector2i,
    exposed,
)

FRAMES = 12
_LEAST_DETAIL = 0.85  # More than a small window shows, since figures stand between its pixels.
_MOST_DETAIL = 2.0


class Strip(NamedTuple):
    """One animation of a scene, which gets FRAMES cells."""

    spawn: Callable[[], Node2D]
    animation: str
    bounds: Rect2
    """What is kept of each frame, in pixels from the scene's origin."""


def bounds_of_figure(height: float) -> Rect2:
    """Has room for a raised weapon, a lunge and a shadow."""
    return Rect2(-1.15 * height, -1.35 * height, 2.3 * height, 1.65 * height)


@exposed
class AtlasBaker(SubViewport):
    def __init__(self) -> None:
        self._strips: Sequence[Strip] = ()
        self._wanted_detail = 0.0
        self._steps: Iterator[bool] = iter(())

    def _ready(self) -> None:
        self.get_window().size_changed.connect(self._bake_for_window)

    def bake(self, strips: Sequence[Strip], shader: ShaderMaterial) -> None:
        """Gives the atlas to a shader that includes figure.gdshaderinc."""
        if not preparing.can_draw():
            return  # Its thousands of nodes would never be drawn, and so never freed.
        self._strips, self._shader, self._wanted_detail = strips, shader, 0.0
        self._steps = self._baking()
        preparing.later(self, self._carry_on)

    def _carry_on(self) -> None:
        if next(self._steps, False):
            preparing.later(self, self._carry_on)

    def _bake_for_window(self) -> None:
        """At once, since the battle is in view."""
        for _ in chain(self._steps, self._baking()):
            pass

    def _baking(self) -> Iterator[bool]:
        """Yields after each cell."""
        window = self.get_window().size
        detail = max(_LEAST_DETAIL, min(window.x / 1920, window.y / 1080, _MOST_DETAIL))
        if not self._strips or detail <= self._wanted_detail * 1.2:
            return
        self._wanted_detail = detail
        clear(self)
        cells = [(strip, frame) for strip in self._strips for frame in range(FRAMES)]
        layout = lay_out([(each.bounds.size.x, each.bounds.size.y) for each, _ in cells], detail)
        size, entries = Vector2(*layout.size), list[float]()
        self.size = Vector2i(size)
        for (strip, frame), corner in zip(cells, layout.corners, strict=True):
            self._add_cell(strip, frame, Vector2(*corner), layout.detail)
            start, end = strip.bounds.position, strip.bounds.end
            origin, scale = (Vector2(*corner) - start * layout.detail) / size, layout.detail
            entries += origin.x, origin.y, scale / size.x, scale / size.y
            entries += start.x, start.y, end.x, end.y
            yield True
        self._shader.set_shader_parameter("atlas", self.get_texture())
        self._shader.set_shader_parameter("cells", table(entries))
        self.render_target_update_mode = self.UPDATE_ONCE
        if not RenderingServer.frame_post_draw.is_connected(self._free_cells):
            RenderingServer.frame_post_draw.connect(self._free_cells, self.CONNECT_ONE_SHOT)

    def _add_cell(self, strip: Strip, frame: int, corner: Vector2, detail: float) -> None:
        cell = Control.new()
        # So that a figure which overflows its cell is not drawn on its neighbour.
        cell.clip_contents = True
        cell.position, cell.size = corner, strip.bounds.size * detail
        self.add_child(cell)
        figure = strip.spawn()
        figure.position = -strip.bounds.position * detail
        figure.scale *= detail
        cell.add_child(figure)
        player = find(figure, AnimationPlayer, "AnimationPlayer")
        player.play(strip.animation)
        player.seek(player.current_animation_length * frame / FRAMES, True)
        player.pause()

    def _free_cells(self) -> None:
        """Keeps only the picture, as a viewport takes nearly twice its video memory."""
        picture = ImageTexture.create_from_image(self.get_texture().get_image())
        self._shader.set_shader_parameter("atlas", picture)
        self.size = Vector2i(2, 2)
        clear(self)
