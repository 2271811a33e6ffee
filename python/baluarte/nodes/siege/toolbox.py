"""One local player's way of placing, upgrading and moving turrets and barricades."""

from typing import Literal

from baluarte.nodes.audio import sound
from baluarte.nodes.common.lookup import spawn
from baluarte.nodes.siege.battle import SiegeBattle
from baluarte.nodes.siege.input_device import InputDevice
from baluarte.nodes.siege.space import to_pixels
from baluarte.nodes.siege.turret_marker import Offer, TurretMarker
from baluarte.nodes.siege.wording import Kind
from baluarte_rules.siege import TURRETS, UNIT, Build, Relocate, Upgrade
from godot import Vector2

KINDS: tuple[Kind, ...] = (*TURRETS, "barricade")

_PICK_PIXELS = 46
_TURRET_MIDDLE = 18
_DEEDS = {Build: "build", Upgrade: "upgrade", Relocate: "carry"}
_LIMITS = ("turret-limit", "barricade-limit", "old-rules")


class Toolbox:
    """It works on the spot under the pointer, or under the player's feet if there is no mouse."""

    def __init__(self, battle: SiegeBattle, device: InputDevice) -> None:
        self._battle, self._match, self._device = battle, battle.match, device
        self._seat = device.seat
        self._marker = spawn("siege/hud/turret_marker", TurretMarker, battle)
        self._marker.watch(self._match, self._seat)
        self._spot = Vector2.ZERO
        self.kind: Kind = "rapid"
        self.put_away()

    def put_away(self) -> None:
        self.tool: Literal["build", "carry"] | None = None
        self._carried: int | None = None

    def take(self, tool: Literal["build", "carry"]) -> None:
        """As a button does: the next click on the field uses it."""
        self.tool, self._carried = None if self.tool == tool else tool, None
        sound.play("select" if self.tool else "cancel")

    def choose(self, kind: Kind) -> None:
        if kind != self.kind:
            self.put_away()
        self.kind = kind
        self.take("build")

    def choose_next(self, step: int) -> None:
        if kinds := self._kinds_left():
            place = kinds.index(self.kind) + step if self.kind in kinds else 0
            self.kind = kinds[place % len(kinds)]
            sound.play("select")

    def press_turret(self) -> None:
        if self.tool or self._turret_here() is not None:
            self.use()
        elif kinds := self._kinds_left():
            self.choose(self.kind if self.kind in kinds else kinds[0])
        else:
            self._battle.refuse("turret-limit")

    def press_carry(self) -> None:
        if self.tool == "build":
            self.take("build")
        elif self._carried is None and self._turret_here() is None:
            self._battle.refuse("no-turret-here")
        elif self._carried is not None and self._match.refusal(self._command(), self._seat):
            self.take("carry")
        else:
            self.tool = "carry"
            self.use()

    def use(self) -> None:
        if self.tool == "carry" and self._carried is None:
            self._carried = self._turret_here()
            if self._carried is None:
                self._battle.refuse("no-turret-here")
            else:
                sound.play("select")
        elif self._battle.order_for(self._seat, self._command()):
            self.put_away()

    def show_at(self, spot: Vector2) -> None:
        self._spot = spot = spot.round()
        match, command = self._match, self._command()
        if isinstance(command, Build):
            is_wanted, kind, level = self.tool == "build", self.kind, 1
        else:
            turret = match.state.turrets[command.turret]
            is_wanted = self.tool is not None or not self._device.is_shooting_by_hand
            kind, level = turret.kind, turret.level
            spot = to_pixels(turret.x, turret.y) if isinstance(command, Upgrade) else spot
        if not is_wanted:
            self.hide()
            return
        price, refusal = match.price(command, self._seat), match.refusal(command, self._seat)
        is_brief = not (self.tool or match.is_break)
        deed, keys = _DEEDS[type(command)], self._device.keys_shown
        self._marker.offer(Offer(deed, kind, level, price, refusal, keys, is_brief), spot)

    def hide(self) -> None:
        self._marker.withdraw()

    def has_room_for(self, kind: Kind) -> bool:
        return self._match.refusal(Build(0, 0, kind), self._seat) not in _LIMITS

    def _kinds_left(self) -> list[Kind]:
        return [kind for kind in KINDS if self.has_room_for(kind)]

    def _command(self) -> Build | Upgrade | Relocate:
        """What using it on the spot would order."""
        x, y = int(self._spot.x), int(self._spot.y)
        if self._carried is not None:
            return Relocate(self._carried, x, y)
        is_barring = self.tool == "build" and self.kind == "barricade"
        here = None if is_barring else self._turret_here()
        return Build(x, y, self.kind) if here is None else Upgrade(here)

    def _turret_here(self) -> int | None:
        x, y = self._spot.x, self._spot.y + _TURRET_MIDDLE * (self._device.last_used == "mouse")
        gaps = [
            (abs(complex(turret.x / UNIT - x, turret.y / UNIT - y)), index)
            for index, turret in enumerate(self._match.state.turrets)
            if turret.owner == self._seat
        ]
        gap, nearest = min(gaps, default=(0, None))
        return nearest if gap < _PICK_PIXELS else None
