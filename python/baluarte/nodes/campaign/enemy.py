"""One kind of enemy. The crowd films it walking and attacking, and it dies in person."""

from baluarte.nodes.common.lookup import child
from godot import AnimationPlayer, Node2D, Vector2, export, exposed


@exposed
class Enemy(Node2D):
    height = export(float, default=70.0)
    """In pixels. Places the health bar and sizes the marks of magic."""

    _player = child(AnimationPlayer, "AnimationPlayer")

    def seconds_of(self, animation: str) -> float:
        return self._player.get_animation(animation).length

    def die(self, at: Vector2, facing: int) -> None:
        self.position = at
        self.scale = Vector2(facing, 1)
        self._player.play("death")
