"""The core, which cracks as it weakens."""

from baluarte.nodes.common.lookup import child, find
from godot import AnimationPlayer, CanvasItem, Node2D, exposed

_CRACKS = 3


def cracks_at(health: int, full_health: int) -> int:
    return min(_CRACKS, (full_health - health) * (_CRACKS + 1) // full_health)


@exposed
class Core(Node2D):
    _damage = child(AnimationPlayer, "DamagePlayer")

    def __init__(self) -> None:
        self.cracks = 0
        self._is_shattered = False

    def show_state(self, health: int, full_health: int) -> None:
        cracks = cracks_at(health, full_health)
        if cracks != self.cracks:
            self.cracks = cracks
            for number in range(1, _CRACKS + 1):
                find(self, CanvasItem, f"%Crack{number}").visible = number <= cracks
        if (health == 0) != self._is_shattered:
            self._is_shattered = health == 0
            self._damage.play("shatter" if self._is_shattered else "RESET")

    def flinch(self) -> bool:
        """False if it is still reeling from the last blow."""
        if self._is_shattered or self._damage.is_playing():
            return False
        self._damage.play("hit")
        return True
