"""A player's sprite."""

import math

from baluarte.app.siege.session import SiegeSession
from baluarte.nodes.common.lookup import find, spawn
from baluarte.nodes.siege.space import SEAT_COLOURS, to_pixels, to_radians
from baluarte.nodes.siege.sprite_rig import SpriteRig
from baluarte_rules.siege import UNIT
from godot import AnimationPlayer, CanvasItem, Color, Node, Node2D, Sprite2D, Vector2

_FURTHEST_GLIDE = 60 * UNIT
_SLEEVES = {"ranger": "3f80e8", "mechanic": "e8503c", "farmer": "f2c040", "scholar": "9858d8"}
ABOVE_PROPS = 23
_SHOWING_THROUGH = Color(1, 1, 1, 0.6)
_OTHERS_MARK_SCALE = 0.62


def _show_through(part: Node) -> None:
    """Gives each sprite a faint twin above all else, seen only while it is itself hidden."""
    for each in part.get_children():
        _show_through(each)
    if isinstance(part, Sprite2D):
        twin = Sprite2D.new()
        twin.texture, twin.offset = part.texture, part.offset
        twin.region_enabled, twin.region_rect = part.region_enabled, part.region_rect
        twin.z_index, twin.modulate = ABOVE_PROPS, _SHOWING_THROUGH
        part.add_child(twin)


class SurvivorSprite(SpriteRig):
    def __init__(self, parent: Node2D, session: SiegeSession, seat: int) -> None:
        self._session, self._match, self._seat = session, session.siege, seat
        self._character = self._match.characters[seat]
        super().__init__(node := spawn(f"siege/players/{self._character}", Node2D, parent))
        self.own_aim: float | None = None
        """Where its player points right now, in radians, which is ahead of what the rules know."""
        self._gun_player = find(node, AnimationPlayer, "GunPlayer")
        self._look: object = None
        self._held: Node2D | None = None
        self._held_id = ""
        _show_through(find(node, Node2D, "Body/Figure"))
        _show_through(self.gun)
        self._marks = spawn("siege/hud/seat_marks", Node2D, node)
        find(self._marks, CanvasItem, "%Tint").modulate = SEAT_COLOURS[seat]
        self.forget()

    def forget(self) -> None:
        self._was = self._is = self._session.place_of(self._seat)
        scale = 1 if self._session.party[self._seat].is_local else _OTHERS_MARK_SCALE
        find(self._marks, Node2D, "%Pin").scale = Vector2.ONE * scale

    def note_step(self) -> None:
        self._was, self._is = self._is, self._session.place_of(self._seat)

    def show_state(self, blend: float) -> None:
        player, now = self._match.state.players[self._seat], self._match.tick
        (was_x, was_y), (x, y) = self._was, self._is
        back = 1 - blend if abs(x - was_x) + abs(y - was_y) < _FURTHEST_GLIDE else 0
        self.node.position = to_pixels(x + int((was_x - x) * back), y + int((was_y - y) * back))
        is_down, is_rolling = bool(player.respawns_at), self._session.is_dodging(self._seat)
        is_safe, is_inspired = now < player.safe_until, now < player.ability_until and not is_down
        if (look := (is_down, is_rolling, is_safe, is_inspired, player.gun)) != self._look:
            self._look = look
            self.gun.visible = not (is_down or is_rolling)
            find(self._marks, CanvasItem, "%Shield").visible = is_safe
            find(self._marks, CanvasItem, "%Aura").visible = is_inspired
            self._take_in_hand(player.gun)
        if is_down or is_rolling:
            self.face(x - was_x if is_rolling else 0)
            self.loop("down" if is_down else "roll", interrupts=True)
            self._angle = None
        else:
            self.loop("walk" if self._was != self._is else "idle")
            self._aim()

    def fire(self) -> float:
        """Recoil and muzzle flash. Returns where the gun points."""
        self._gun_player.play("fire")
        self._gun_player.seek(0)
        return self._aim()

    def reload(self, seconds: float) -> None:
        self._gun_player.play("reload", custom_speed=self._session.speed / seconds)

    def _take_in_hand(self, gun: str) -> None:
        """With no shop, as in an old recording, each keeps the gun that is drawn on them."""
        if gun == self._held_id or not self._match.setup.figures.guns:
            return
        if self._held:
            self._held.queue_free()
        recoil = find(self.gun, Node2D, "Recoil")
        self._held_id, self._held = gun, spawn(f"siege/guns/{gun}", Node2D, recoil)
        find(self._held, CanvasItem, "%Sleeve").modulate = Color.html(_SLEEVES[self._character])
        _show_through(self._held)
        for part in ("Weapon", "Magazine"):
            find(recoil, CanvasItem, part).hide()
        tip = find(self._held, Node2D, "%Tip").position
        find(recoil, Node2D, "Flash").position = self._muzzle.position = tip

    def _aim(self) -> float:
        facing = self._match.state.players[self._seat].facing
        radians = to_radians(facing) if self.own_aim is None else self.own_aim
        if radians != self._angle:
            self.point_gun(radians)
            self.face(math.cos(radians))
        return radians
