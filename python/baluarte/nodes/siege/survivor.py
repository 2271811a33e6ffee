"""A player's sprite."""

import math

from baluarte.app.siege.session import SiegeSession
from baluarte.nodes.common.lookup import find, spawn
from baluarte.nodes.siege.space import SEAT_COLOURS, to_pixels, to_radians
from baluarte.nodes.siege.sprite_rig import SpriteRig
from baluarte_rules.siege import UNIT
from godot import AnimationPlayer, Color, Node2D

_FURTHEST_GLIDE = 60 * UNIT


class SurvivorSprite(SpriteRig):
    def __init__(self, node: Node2D, session: SiegeSession, seat: int) -> None:
        super().__init__(node)
        self.own_aim: float | None = None
        """Where its player points right now, in radians, which is ahead of what the rules know."""
        self._session, self._seat = session, seat
        self._gun_player = find(node, AnimationPlayer, "GunPlayer")
        self._look: tuple[bool, bool] | None = None
        spawn("siege/hud/seat_ring", Node2D, node).modulate = SEAT_COLOURS[seat]
        self.forget()

    def forget(self) -> None:
        self._was = self._is = self._session.place_of(self._seat)

    def note_step(self) -> None:
        self._was, self._is = self._is, self._session.place_of(self._seat)

    def show_state(self, blend: float) -> None:
        match = self._session.siege
        player = match.state.players[self._seat]
        (was_x, was_y), (x, y) = self._was, self._is
        back = 1 - blend if abs(x - was_x) + abs(y - was_y) < _FURTHEST_GLIDE else 0
        self.node.position = to_pixels(x + int((was_x - x) * back), y + int((was_y - y) * back))
        look = is_down, is_safe = bool(player.respawns_at), match.tick < player.safe_until
        if look != self._look:
            self._look = look
            self.gun.visible = not is_down
            self.node.modulate = Color(1, 1, 1, 0.6 if is_safe else 1)
        pose = "down" if is_down else "walk" if self._was != self._is else "idle"
        self.loop(pose, interrupts=is_down)
        if not is_down:
            self._aim(to_radians(player.facing) if self.own_aim is None else self.own_aim)

    def fire(self) -> None:
        """Recoil and muzzle flash."""
        facing = self._session.siege.state.players[self._seat].facing
        self._aim(to_radians(facing) if self.own_aim is None else self.own_aim)
        self._gun_player.play("fire")
        self._gun_player.seek(0)

    def reload(self, seconds: float) -> None:
        self._gun_player.play("reload", custom_speed=self._session.speed / seconds)

    def _aim(self, radians: float) -> None:
        if radians != self._angle:
            self.point_gun(radians)
            self.face(math.cos(radians))
