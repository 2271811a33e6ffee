"""One spell, from its flight to its burst."""

from baluarte.nodes.wiring import child
from godot import AnimationPlayer, Node2D, Vector2, export, exposed


@exposed
class Magic(Node2D):
    drawn_radius = export(float, default=150.0)
    """The radius, in pixels, that the burst is drawn for."""

    missile = child(Node2D, "Missile")
    _burst = child(Node2D, "Burst")
    _player = child(AnimationPlayer, "AnimationPlayer")

    def burst(self, at: Vector2, radius: float) -> None:
        self.position = at
        self._burst.scale = Vector2.ONE * (radius / self.drawn_radius)
        self._player.play("burst")
