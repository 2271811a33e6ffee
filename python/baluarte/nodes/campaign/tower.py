"""One form of tower: it rises, aims and recoils."""

from cmath import rect
from math import atan2

from baluarte.nodes.common.lookup import child
from baluarte.nodes.effects.rig_table import Follows
from baluarte.nodes.effects.shader_rig import ShaderRig, take_over
from baluarte_rules.campaign import Magic
from godot import AnimationPlayer, Color, Node2D, Vector2, Vector4, export, exposed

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
        self._side, self._tilt = 1, self._weapon.rotation
        nodes = self._turret, self._weapon, self._muzzle
        turret, weapon, muzzle = (complex(*node.global_position) for node in nodes)
        self._joints = turret, weapon - turret, (muzzle - weapon) / rect(1, self._tilt)
        """At rest: the turret's place, the way from there to the weapon, and on to the muzzle."""
        self._rig: ShaderRig | None = None

    def hand_to_shader(self) -> None:
        """For a finished one in a battle, where many players would cost much of each frame."""
        steered = {(part, "modulate"): Follows.COLOUR for part in self._coloured_parts()}
        steered[self._turret, "scale"] = Follows.FACING
        steered[self._weapon, "rotation"] = Follows.TILT
        self._rig = take_over(self, ("idle", "attack", "appear"), steered)
        self._play("idle")

    def _coloured_parts(self) -> list[Node2D]:
        parts = (part for part in self.find_children("*") if isinstance(part, Node2D))
        return [part for part in parts if part.is_in_group("takes_magic_colour")]

    @property
    def muzzle(self) -> Vector2:
        turret, to_weapon, to_muzzle = self._joints
        way = to_weapon + to_muzzle * rect(1, self._tilt)
        return Vector2(turret.real + way.real * self._side, turret.imag + way.imag)

    def rise(self, progress: float) -> None:
        """Shows it unmanned and part built."""
        self._turret.visible = False
        self.scale = self._own_scale * Vector2(0.8 + 0.15 * progress, 0.35 + 0.6 * progress)
        self.modulate = self._own_tint * Color(0.72, 0.68, 0.68).lerp(Color.WHITE, progress)

    def show_magic(self, magic: Magic | None) -> None:
        for part in self._coloured_parts():
            part.modulate = magic_colour(magic)
        if self._rig:
            self._rig.set("colour", Vector4(*magic_colour(magic)))

    def show_silence(self, is_silenced: bool) -> None:
        self.modulate = self._own_tint * (Color(*_SILENCED_TINT) if is_silenced else Color.WHITE)
        self._player.speed_scale = 0.2 if is_silenced else 1
        if self._rig:
            self._rig.set("pace", self._player.speed_scale)

    def appear(self) -> None:
        self._play("appear")

    def fire_at(self, target: Vector2) -> None:
        turret, to_weapon, _ = self._joints
        across, down = target.x - turret.real, target.y - turret.imag - to_weapon.imag
        self._side, swing = 1 if across >= 0 else -1, self.weapon_swing
        self._tilt = max(-swing, min(atan2(down, abs(across)), swing))
        self._play("attack")

    def _play(self, clip: str) -> None:
        if self._rig:
            self._rig.play(clip, self._side, self._tilt)
        else:
            self._turret.scale, self._weapon.rotation = Vector2(self._side, 1), self._tilt
            # Stopping it first would make the player look up every track again.
            self._player.play(clip)
            self._player.seek(0)
