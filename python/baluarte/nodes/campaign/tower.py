"""One form of tower: it rises, aims and recoils."""

from baluarte.nodes.common.lookup import child
from godot import AnimationPlayer, Color, Node2D, Vector2, clampf, export, exposed


@exposed
class Tower(Node2D):
    height = export(float, default=120.0)
    """In pixels. Places the progress ring."""
    weapon_swing = export(float, default=0.6)
    """How far the weapon tilts towards its target, in radians."""
    shot_arc = export(float, default=0.15)
    """How high a shot climbs, as a share of the distance that it flies."""

    _turret = child(Node2D, "Body/Turret")
    _weapon = child(Node2D, "Body/Turret/Weapon")
    _muzzle = child(Node2D, "Body/Turret/Weapon/Muzzle")
    _player = child(AnimationPlayer, "AnimationPlayer")

    @property
    def muzzle(self) -> Vector2:
        return self._muzzle.global_position

    def rise(self, progress: float) -> None:
        """Shows it unmanned and part built."""
        self._turret.visible = False
        self.scale = Vector2(0.8 + 0.15 * progress, 0.35 + 0.6 * progress)
        self.modulate = Color(0.72, 0.68, 0.68).lerp(Color.WHITE, progress)

    def appear(self) -> None:
        self._player.play("appear")

    def fire_at(self, target: Vector2) -> None:
        towards = target - self._weapon.global_position
        self._turret.scale = Vector2(1 if target.x >= self.global_position.x else -1, 1)
        tilt = Vector2(abs(towards.x), towards.y).angle()
        self._weapon.rotation = clampf(tilt, -self.weapon_swing, self.weapon_swing)
        # Stopping it first would make the player look up every track again.
        self._player.play("attack")
        self._player.seek(0)
