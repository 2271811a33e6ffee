"""One local player's dodge, ability, grenades and choice of gun."""

from baluarte.nodes.common.lookup import spawn
from baluarte.nodes.siege.battle import SiegeBattle
from baluarte.nodes.siege.input_device import InputDevice
from baluarte.nodes.siege.shop import Shop
from baluarte.nodes.siege.space import to_pixels
from baluarte_rules.siege import GUNS, Dodge, Equip, GunId, Throw, UseAbility, grenade_target
from godot import Vector2

_BLIND_THROW_PIXELS = 280


class Combat:
    def __init__(self, battle: SiegeBattle, device: InputDevice) -> None:
        self._battle, self._match = battle, battle.match
        self._device, self._seat = device, device.seat

    def dodge(self) -> None:
        self._battle.order_for(self._seat, Dodge(self._device.dodge_move()), quiet="not-ready")

    def use_ability(self) -> None:
        self._battle.order_for(self._seat, UseAbility())

    def throw(self, at: Vector2 | None = None) -> None:
        """With no place given: the thickest crowd in range, or else straight ahead."""
        if at is None:
            feet = to_pixels(*self._battle.session.place_of(self._seat))
            crowd = grenade_target(self._match, self._seat)
            ahead = feet + self._device.facing.normalized() * _BLIND_THROW_PIXELS
            at = Vector2(*crowd) if crowd else ahead
        self._battle.order_for(self._seat, Throw(round(at.x), round(at.y)), quiet="not-ready")

    def swap_or_shop(self) -> None:
        if not self._match.setup.figures.guns:
            self._battle.refuse("old-rules")
        elif self._match.is_break:
            spawn("siege/hud/shop", Shop, self._battle).serve(self._battle, self._seat)
        elif self._match.state.players[self._seat].guns:
            self.take_next_gun(1)
        else:
            self._battle.refuse("shop-closed")

    def take_next_gun(self, step: int) -> None:
        player = self._match.state.players[self._seat]
        owned: list[GunId] = ["pistol", *(gun for gun in GUNS if gun in player.guns)]
        if len(owned) > 1:
            gun = owned[(owned.index(player.gun) + step) % len(owned)]
            self._battle.order_for(self._seat, Equip(gun))
