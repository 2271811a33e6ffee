"""One form of tower: it rises, aims and recoils."""

from math import atan2

from baluarte.nodes.common.lookup import child
from baluarte_rules.campaign import Magic
from godot import AnimationPlayer, Color, Node2D, Vector2, export, exposed

_MAGIC_COLOURS = {"wind": "8dffb8", "frost": "8fd8ff", "fire": "ff8a3c", "lightning": "ffe84a"}
_NO_MAGIC_COLOUR = "c4b2ee"
_SILENCED_TINT = (0.5, 0.44, 0.68)


def magic_colour(magic: Magic | None) -> Color:
    return Color(_MAGIC_COLOURS[magic] if magic else _NO_MAGIC_COLOUR)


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

    def _ready(self) -> None:
        self._own_scale, self._own_tint = self.scale, self.modulate
        self._pivot, self._side = (self.global_position.x, self._weapon.global_position.y), 0

    @property
    def muzzle(self) -> Vector2:
        return self._muzzle.get_global_position()

    def rise(self, progress: float) -> None:
        """Shows it unmanned and part built."""
        self._turret.visible = False
        self.scale = self._own_scale * Vector2(0.8 + 0.15 * progress, 0.35 + 0.6 * progress)
        self.modulate = self._own_tint * Color(0.72, 0.68, 0.68).lerp(Color.WHITE, progress)

    def show_magic(self, magic: Magic | None) -> None:
        for part in self.find_children("*", "Node2D"):
            if isinstance(part, Node2D) and part.is_in_group("takes_magic_colour"):
                part.modulate = magic_colour(magic)

    def show_silence(self, is_silenced: bool) -> None:
        self.modulate = self._own_tint * (Color(*_SILENCED_TINT) if is_silenced else Color.WHITE)
        self._player.speed_scale = 0.2 if is_silenced else 1

    def appear(self) -> None:
        self._player.play("appear")

    def fire_at(self, target: Vector2) -> None:
        across, down = target.x - self._pivot[0], target.y - self._pivot[1]
        if (side := 1 if across >= 0 else -1) != self._side:
            self._side, self._turret.scale = side, Vector2(side, 1)
        swing = self.weapon_swing
        self._weapon.set_rotation(max(-swing, min(atan2(down, abs(across)), swing)))
        # Stopping it first would make the player look up every track again.
        self._player.play("attack")
        self._player.seek(0)
