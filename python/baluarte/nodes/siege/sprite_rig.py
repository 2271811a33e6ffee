"""Works a sprite's scene, which needs no script of its own."""

import math
from functools import cached_property

from baluarte.nodes.common.lookup import find
from godot import AnimationPlayer, Node2D, Vector2


class SpriteRig:
    """It holds one pose, which a passing animation may interrupt."""

    def __init__(self, node: Node2D) -> None:
        self.node = node
        self.player = find(node, AnimationPlayer, "AnimationPlayer")
        self._pose = "idle"
        self._is_passing = False
        self._facing = 1
        self._angle: float | None = None
        self.player.play(self._pose)
        self.player.animation_finished.connect(self._resume)

    @cached_property
    def gun(self) -> Node2D:
        return find(self.node, Node2D, "Gun")

    @cached_property
    def _muzzle(self) -> Node2D:
        return find(self.node, Node2D, "%Muzzle")

    @property
    def muzzle(self) -> Vector2:
        return self._muzzle.global_position

    def loop(self, pose: str, *, interrupts: bool = False) -> None:
        if pose != self._pose:
            self._pose = pose
            if interrupts or not self._is_passing:
                self._is_passing = False
                self.player.play(pose)

    def once(self, animation: str) -> None:
        self._is_passing = True
        self.player.play(animation)
        self.player.seek(0)

    def vanish(self, animation: str) -> None:
        self.player.speed_scale = 1
        self.player.animation_finished.disconnect(self._resume)
        self.player.animation_finished.connect(lambda _name: self.node.queue_free())
        self.player.play(animation)

    def face(self, across: float) -> None:
        facing = 1 if across > 0 else -1
        if across and facing != self._facing:
            self._facing = facing
            body = find(self.node, Node2D, "Body")
            body.scale = Vector2(-body.scale.x, body.scale.y)

    def point_gun(self, radians: float) -> None:
        if radians != self._angle:
            self._angle = self.gun.rotation = radians
            self.gun.scale = Vector2(1, 1 if math.cos(radians) >= 0 else -1)

    def _resume(self, _finished: str) -> None:
        if self._is_passing:
            self._is_passing = False
            self.player.play(self._pose)
