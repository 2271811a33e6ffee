"""Films scenes' animations into one atlas when a battle opens, so there is nothing to bake."""

from collections.abc import Sequence

from baluarte.nodes.common.lookup import clear, find, spawn
from godot import AnimationPlayer, Node2D, RenderingServer, SubViewport, Vector2, Vector2i, exposed

FRAMES = 12
CELL_PIXELS = 160
FOOT = (80, 136)
"""Where a figure's origin lies in its cell."""
_MOST_DETAIL = 2.0


@exposed
class AtlasBaker(SubViewport):
    """Each take, a scene and one of its animations, is a row of FRAMES cells."""

    def __init__(self) -> None:
        self._takes: Sequence[tuple[str, str]] = ()
        self._detail = 0.0

    def _ready(self) -> None:
        self.get_window().size_changed.connect(self._shoot)

    def shoot(self, takes: Sequence[tuple[str, str]]) -> None:
        self._takes, self._detail = takes, 0.0
        self._shoot()

    def _shoot(self) -> None:
        window = self.get_window().size
        detail = max(1.0, min(window.x / 1920, window.y / 1080, _MOST_DETAIL))
        if detail <= self._detail * 1.2:
            return
        self._detail = detail
        clear(self)
        self.size = Vector2i(Vector2(FRAMES, len(self._takes)) * CELL_PIXELS * detail)
        for row, (scene, animation) in enumerate(self._takes):
            for frame in range(FRAMES):
                figure = spawn(scene, Node2D, self)
                figure.position = (Vector2(frame, row) * CELL_PIXELS + Vector2(*FOOT)) * detail
                figure.scale *= detail
                player = find(figure, AnimationPlayer, "AnimationPlayer")
                player.play(animation)
                player.seek(player.current_animation_length * frame / FRAMES, True)
                player.pause()
        self.render_target_update_mode = self.UPDATE_ONCE
        if not RenderingServer.frame_post_draw.is_connected(self._strike_set):
            RenderingServer.frame_post_draw.connect(self._strike_set, self.CONNECT_ONE_SHOT)

    def _strike_set(self) -> None:
        clear(self)
