"""One summoned creature."""

from baluarte.nodes.common.lookup import child
from baluarte.nodes.effects.shader_rig import take_over
from godot import AnimationPlayer, Node2D, Vector2, exposed


@exposed
class Summon(Node2D):
    _muzzle = child(Node2D, "Muzzle")
    _player = child(AnimationPlayer, "AnimationPlayer")

    @property
    def muzzle(self) -> Vector2:
        return self._muzzle.global_position

    def appear(self) -> None:
        self._rig = take_over(self, ("idle", "appear", "cast"), {})
        self._play("appear")

    def _play(self, clip: str) -> None:
        if self._rig:
            self._rig.play(clip)
        else:
            self._player.play(clip)
            self._player.advance(0)
            self._player.queue("idle")

    def cast_at(self, target: Vector2) -> None:
        facing = Vector2(1 if target.x >= self.global_position.x else -1, 1)
        self.scale = self.scale.abs() * facing
        if isinstance(plate := self.get_node_or_null("NamePlate"), Node2D):
            plate.scale = facing  # Turned twice, so that it still reads left to right.
        self._play("cast")

    def leave(self) -> None:
        if self._rig:
            self._rig.hand_back()
        self._player.play("leave")
        self._player.animation_finished.connect(lambda _name: self.queue_free())
