"""One local player's keyboard, mouse or gamepad, read as a `Hold`."""

from typing import Literal

from baluarte.nodes.common import controls
from baluarte.nodes.shell.input_gate import input_gate
from baluarte_rules.siege import Hold, aim_towards, move_towards
from godot import Input, InputEventKey, Vector2

_STICK_DEAD_ZONE = 0.3
_NEAR_ENOUGH_PIXELS = 14
_ARROWS = {"left": 4194319, "up": 4194320, "right": 4194321, "down": 4194322}
_FINE = 1000
# An aim that shoots nothing is only for others to see, and would swell the recording.
_TICKS_BETWEEN_IDLE_AIMS = 6


class InputDevice:
    def __init__(self, seat: int, has_keyboard: bool, auto_aim: bool) -> None:
        self.seat, self.has_keyboard, self.auto_aim = seat, has_keyboard, auto_aim
        self.last_used: Literal["mouse", "keyboard", "gamepad"] = (
            "mouse" if has_keyboard else "gamepad"
        )
        """What it last aimed or acted with."""
        self.pad: int | None = None
        self.facing = Vector2.LEFT
        self.follows_pointer = False
        self.hold = Hold()
        self._is_firing = False
        self._tap_ticks = 0
        self._ways: set[str] = set()

    @property
    def is_shooting_by_hand(self) -> bool:
        return self._is_firing

    @property
    def keys_shown(self) -> controls.Device:
        """Whose keys a prompt for this player names."""
        return "gamepad" if self.last_used == "gamepad" else "keyboard"

    def dodge_move(self) -> int:
        """The way that is held right now, or else the way that the player faces."""
        walk = self._keys() + self._stick(0)
        way = self.facing if walk == Vector2.ZERO else walk
        return move_towards(round(way.x * _FINE), round(way.y * _FINE)) or 1

    def pull_trigger(self, cadence_ticks: int) -> None:
        """However short the pull, it lasts until the gun has had the chance of one shot."""
        if not self._is_firing:
            self._is_firing, self._tap_ticks = True, cadence_ticks

    def release_trigger(self) -> None:
        self._is_firing = False

    def press_key(self, event: InputEventKey) -> None:
        """Only a press that the input gate let through walks: the engine counts Ctrl+W as W."""
        for way, arrow in _ARROWS.items():
            if event.is_action(f"siege__{way}") or event.physical_keycode == arrow:
                self._ways.add(way)

    def let_go(self) -> None:
        self._is_firing = self.follows_pointer = False
        self._tap_ticks = 0

    def read(self, tick: int, to_pointer: Vector2) -> Hold:
        """`to_pointer` leads from the player to the ground that the mouse means."""
        walk, stick = self._keys() + self._stick(0), self._stick(2)
        if self.follows_pointer and to_pointer.length() > _NEAR_ENOUGH_PIXELS:
            walk += to_pointer
        if stick != Vector2.ZERO:
            self.facing = stick
        elif self.last_used == "mouse":
            self.facing = to_pointer
        elif walk != Vector2.ZERO and not self._is_firing:
            self.facing = walk
        is_firing = self._is_firing or self._tap_ticks > 0
        self._tap_ticks -= 1
        move = move_towards(round(walk.x * _FINE), round(walk.y * _FINE))
        is_aiming = stick != Vector2.ZERO or (is_firing and self.last_used == "mouse")
        aim = self.hold.aim
        if self.auto_aim and not is_aiming:
            self.hold = Hold(move, aim, fire=True, assist=True)
            return self.hold
        is_firing = is_firing or self.auto_aim
        if is_firing or tick % _TICKS_BETWEEN_IDLE_AIMS == 0:
            aim = aim_towards(round(self.facing.x * _FINE), round(self.facing.y * _FINE))
        self.hold = Hold(move, aim, is_firing)
        return self.hold

    def _keys(self) -> Vector2:
        self._ways = {
            way
            for way in self._ways
            if Input.is_action_pressed(f"siege__{way}")
            or Input.is_physical_key_pressed(_ARROWS[way])
        }
        left, up, right, down = (way in self._ways for way in _ARROWS)
        return Vector2(right - left, down - up)

    def _stick(self, first_axis: int) -> Vector2:
        if self.pad is None or not input_gate().is_in_front:
            return Vector2.ZERO
        tilt = Vector2(*(Input.get_joy_axis(self.pad, first_axis + axis) for axis in (0, 1)))
        return tilt if tilt.length() > _STICK_DEAD_ZONE else Vector2.ZERO
