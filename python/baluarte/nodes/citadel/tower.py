"""A tower slot on the field, with whatever stands in it."""

from baluarte.nodes.common import motion
from baluarte.nodes.common.lookup import child, clear, find, spawn
from baluarte_rules.citadel import Tower
from godot import AnimationPlayer, Color, Node2D, Vector2, export, exposed

_SMOTHER_DRAWN_FOR_PIXELS = 240
_THICKEST = 0.85


@exposed
class TowerSlot(Node2D):
    smothered_tint = export(Color, default=Color(0.8, 0.72, 0.92))

    _stand = child(Node2D, "Stand")
    _smother = child(Node2D, "Smother")

    def _ready(self) -> None:
        self.tower: Tower | None = None
        self._build()

    @property
    def muzzle(self) -> Vector2:
        return self.position - Vector2(0, self.height)

    def show_tower(self, tower: Tower | None, *, rising: bool) -> None:
        if tower == self.tower:
            return
        self.tower = tower
        self._build()
        if tower and rising and not motion.reduced:
            self._play("rise")

    def attack(self) -> None:
        self._play("attack")

    def smother(self, share: float) -> None:
        """From 0, clear, to 1, where it deals nothing."""
        self._smother.visible = share > 0
        self._smother.modulate = Color(1, 1, 1, share**0.5 * _THICKEST)
        self._stand.modulate = Color.WHITE.lerp(self.smothered_tint, share)

    def _play(self, animation: str) -> None:
        player = find(self._body, AnimationPlayer, "AnimationPlayer")
        player.play(animation)
        player.queue("idle")

    def _build(self) -> None:
        clear(self._stand)
        name = f"{self.tower.kind}_{self.tower.level}" if self.tower else "empty"
        self._body = spawn(f"citadel/towers/{name}", Node2D, self._stand)
        self.height = -find(self._body, Node2D, "Muzzle").position.y if self.tower else 60.0
        self._smother.scale = Vector2(1, self.height / _SMOTHER_DRAWN_FOR_PIXELS)
        self.smother(0)
