"""The boss's sprite."""

import math

from baluarte.nodes.common.lookup import find, spawn
from baluarte.nodes.siege.space import to_pixels, to_radians
from baluarte.nodes.siege.sprite_rig import SpriteRig
from baluarte_rules.siege import UNIT, Boss, SiegeMatch, Zombie
from godot import CanvasItem, Color, Node2D

_FLASH_TICKS = 3
_TICKS_BETWEEN_FLASHES = 12
_TURNING_STEP = UNIT // 2
_AT_TOWER = 170 * UNIT


class BossSprite:
    def __init__(self, parent: Node2D, match: SiegeMatch) -> None:
        self._parent, self._match = parent, match
        self._rig: SpriteRig | None = None
        self.forget()

    def forget(self) -> None:
        if self._rig:
            self._rig.node.queue_free()
        self._rig = None
        self._look: tuple[bool, bool] | None = None
        self._hit_tick = -_TICKS_BETWEEN_FLASHES

    def flash(self) -> None:
        if self._match.tick - self._hit_tick >= _TICKS_BETWEEN_FLASHES:
            self._hit_tick = self._match.tick

    def strike(self, move: str) -> None:
        if self._rig:
            # A charge's own animation is the run, which is over by now.
            self._rig.once("strike" if move == "charge" else move)

    def die(self) -> None:
        if self._rig:
            self._rig.node.modulate = Color.WHITE
            self._rig.vanish("death")
        self._rig = None

    def show_state(self, step_blend: float) -> None:
        boss, body = self._match.state.boss, self._match.boss_body
        if boss is None or body is None:
            return
        if self._rig is None:
            scene = f"siege/bosses/{self._match.setup.boss}"
            self._rig = SpriteRig(spawn(scene, Node2D, self._parent))
        rig, back = self._rig, 1 - step_blend
        rig.node.position = to_pixels(body.x - int(body.dx * back), body.y - int(body.dy * back))
        rig.loop(self._pose(boss, body), interrupts=self._match.tick < boss.stunned_until)
        aimed = [h for h in self._match.state.hazards if h.move == boss.move and h.shape != "ring"]
        if aimed and aimed[-1].shape != "sight":
            rig.face(math.cos(to_radians(aimed[len(aimed) // 2].angle)))
        elif abs(body.dx) >= _TURNING_STEP:
            rig.face(body.dx)
        look = boss.second_phase, self._match.tick - self._hit_tick < _FLASH_TICKS
        if look != self._look:
            self._look = look
            find(rig.node, CanvasItem, "%Phase2").visible = boss.second_phase
            rig.node.modulate = Color(1.5, 1.35, 1.35) if look[1] else Color.WHITE

    def _pose(self, boss: Boss, body: Zombie) -> str:
        is_moving = bool(body.dx or body.dy)
        if self._match.tick < boss.stunned_until:
            return "stunned"
        if boss.move:
            return "charge" if boss.move == "charge" and is_moving else f"{boss.move}_windup"
        if is_moving:
            return "walk"
        return (
            "attack" if math.dist((body.x, body.y), self._match.land.tower) < _AT_TOWER else "idle"
        )
