"""Frees the video memory of detail that a small window cannot show.

Art is drawn to be sharp at 4K. In a small window the chip reads only its smaller mipmaps, so the
largest is dropped, which is three quarters of the memory. The picture keeps its size for scenes.
"""

from collections.abc import Iterator
from functools import cache

from baluarte.nodes.common import preparing
from godot import (
    CompressedTexture2D,
    DisplayServer,
    Engine,
    Image,
    Performance,
    RenderingServer,
    ResourceLoader,
    Timer,
    exposed,
    instance_from_id,
)

_SMALL_SCALE = 0.72
"""Pixels of the window for each of the field: 1366x768 is the largest small window."""
_FEWEST_PIXELS = 70_000

_halved: dict[str, int] = {}
"""The instance id of each texture, by its path."""


@cache
def _pictures(folder: str = "res://assets/art/") -> list[str]:
    names = [name for name in ResourceLoader.list_directory(folder) if name != "ui/"]
    inner = [path for name in names if name.endswith("/") for path in _pictures(folder + name)]
    return [folder + name for name in names if not name.endswith("/")] + inner


def restore_all() -> None:
    """For those that are still in use. Menus show units larger than battles do."""
    while _halved:
        texture = instance_from_id(_halved.popitem()[1])
        if isinstance(texture, CompressedTexture2D):
            texture.load(texture.load_path)


@exposed
class TextureDetail(Timer):
    """Part of a battle. It looks again whenever more pictures have been loaded."""

    def _ready(self) -> None:
        self._memory_seen, self._frames_drawn = 0.0, Engine.get_frames_drawn()
        if DisplayServer.get_name() != "headless":
            self.timeout.connect(self._look)
            self.get_window().size_changed.connect(self._follow_window)

    @property
    def _is_window_small(self) -> bool:
        size = self.get_window().size
        return min(size.x / 1920, size.y / 1080) <= _SMALL_SCALE

    def _follow_window(self) -> None:
        if not self._is_window_small:
            self._memory_seen = 0.0
            restore_all()

    def _look(self) -> None:
        drawn, self._frames_drawn = self._frames_drawn, Engine.get_frames_drawn()
        if preparing.is_under_way() or self._frames_drawn < drawn + 2:
            return
        memory = Performance.get_monitor(Performance.RENDER_TEXTURE_MEM_USED)
        if memory != self._memory_seen and self._is_window_small:
            self._memory_seen = memory
            for texture in self._too_detailed():
                _halve(texture)

    def _too_detailed(self) -> Iterator[CompressedTexture2D]:
        loaded = map(ResourceLoader.get_cached_ref, filter(ResourceLoader.has_cached, _pictures()))
        whole = [
            each
            for each in loaded
            if isinstance(each, CompressedTexture2D)
            and each.resource_path not in _halved
            and each.get_width() * each.get_height() >= _FEWEST_PIXELS
        ]
        sprites = self.get_tree().root.find_children("*", "Sprite2D", True, False) if whole else ()
        enlarged = {each.texture for each in sprites if abs(each.global_scale.y) > 1.5}
        return (each for each in whole if each not in enlarged)


def _halve(texture: CompressedTexture2D) -> None:
    _halved[texture.resource_path] = texture.get_instance_id()
    image: Image = texture.get_image()
    if image.has_mipmaps():
        image.shrink_x2()
        RenderingServer.texture_replace(texture.get_rid(), RenderingServer.texture_2d_create(image))
        RenderingServer.texture_set_size_override(
            texture.get_rid(), texture.get_width(), texture.get_height()
        )
