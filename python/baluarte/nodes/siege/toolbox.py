"""One local player's way of placing, upgrading and moving turrets."""

from typing import Literal

from baluarte.nodes.audio import sound
from baluarte.nodes.common import controls
from baluarte.nodes.common.lookup import find, spawn
from baluarte.nodes.common.text import tr
from baluarte.nodes.effects.range_ring import RangeRing
from baluarte.nodes.siege.battle import SiegeBattle
from baluarte.nodes.siege.input_device import InputDevice
from baluarte.nodes.siege.space import to_pixels
from baluarte_rules.siege import HEALTH_SCALE, UNIT, Build, Relocate, Upgrade, Weapon
from godot import Color, Label, Node2D, Vector2

_PICK_PIXELS = 46
_TURRET_MIDDLE = 18
_ALLOWED, _REFUSED = Color(0.65, 1, 0.6), Color(1, 0.4, 0.35)


class Toolbox:
    """It works on the spot under the pointer, or under the player's feet if there is no mouse."""

    def __init__(self, battle: SiegeBattle, device: InputDevice) -> None:
        self._battle, self._device, self._seat = battle, device, device.seat
        self._marker = spawn("siege/hud/turret_marker", Node2D, battle)
        self._ghost = find(self._marker, Node2D, "Ghost")
        self._range = find(self._marker, RangeRing, "Range")
        self._spot = Vector2.ZERO
        self._shown: object = None
        self.put_away()

    def put_away(self) -> None:
        self.tool: Literal["build", "carry"] | None = None
        self._carried: int | None = None

    def take(self, tool: Literal["build", "carry"]) -> None:
        """As a button does: the next click on the field uses it."""
        self.tool, self._carried = None if self.tool == tool else tool, None
        sound.play("select" if self.tool else "cancel")

    def press_turret(self) -> None:
        if self.tool or self._turret_here() is not None:
            self.use()
        elif self._battle.match.refusal(Build(0, 0), self._seat) == "turret-limit":
            self._battle.refuse("turret-limit")
        else:
            self.take("build")

    def press_carry(self) -> None:
        if self.tool == "build":
            self.take("build")
        elif self._carried is None and self._turret_here() is None:
            self._battle.refuse("no-turret-here")
        elif self._carried is not None and self._battle.match.refusal(self._placing(), self._seat):
            self.take("carry")
        else:
            self.tool = "carry"
            self.use()

    def use(self) -> None:
        here = self._turret_here()
        if self.tool == "carry" and self._carried is None:
            self._carried = here
            if here is None:
                self._battle.refuse("no-turret-here")
            else:
                sound.play("select")
            return
        is_upgrade = here is not None and self._carried is None
        command = Upgrade(here or 0) if is_upgrade else self._placing()
        if self._battle.order_for(self._seat, command):
            self.put_away()

    def show_at(self, spot: Vector2) -> None:
        self._spot = spot.round()
        match, here = self._battle.match, self._turret_here()
        if self._carried is None and here is not None and not self._device.is_shooting_by_hand:
            turret = match.state.turrets[here]
            reason = match.refusal(Upgrade(here), self._seat)
            self._show(to_pixels(turret.x, turret.y), "upgrade", turret.level, reason)
        elif self.tool == "build" or self._carried is not None:
            level = 1 if self._carried is None else match.state.turrets[self._carried].level
            reason = match.refusal(self._placing(), self._seat)
            self._show(self._spot, self.tool or "", level, reason)
        else:
            self.hide()

    def hide(self) -> None:
        if self._shown is not False:
            self._shown = self._marker.visible = False

    def _show(self, at: Vector2, deed: str, level: int, reason: str | None) -> None:
        self._marker.position = at
        if self._shown == (shown := (deed, level, reason, self._device.last_used)):
            return
        self._shown, self._marker.visible = shown, True
        self._ghost.visible = deed != "upgrade"
        self._ghost.modulate = Color(_REFUSED if reason else _ALLOWED, 0.8)
        weapons = self._battle.match.arms[self._seat].turrets
        self._range.colour = Color(1, 0.95, 0.7) if deed == "upgrade" else self._ghost.modulate
        self._range.show_reach(Vector2.ZERO, weapons[level - 1].range / UNIT)
        self._range.queue_redraw()
        lines = {
            "%Deed": self._offer(deed, level),
            "%Figures": _figures(weapons[level - 1 : level + (deed == "upgrade")]),
            "%Reason": tr(f"refusal.{reason}") if reason else "",
        }
        for path, text in lines.items():
            label = find(self._marker, Label, path)
            label.text, label.visible = text, bool(text)

    def _offer(self, deed: str, level: int) -> str:
        figures = self._battle.match.setup.figures.turret
        on: controls.Device = "gamepad" if self._device.last_used == "gamepad" else "keyboard"
        keys = {name: controls.binding_name(f"siege__{name}", on) for name in ("turret", "carry")}
        if deed == "upgrade" and level == len(figures.levels):
            return tr("siege.offer.top", **keys)
        cost = figures.levels[level if deed == "upgrade" else 0].cost
        gold = figures.move_cost if deed == "carry" else cost
        return tr(f"siege.offer.{deed}", gold=gold, level=level + 1, **keys)

    def _placing(self) -> Build | Relocate:
        x, y = int(self._spot.x), int(self._spot.y)
        return Build(x, y) if self._carried is None else Relocate(self._carried, x, y)

    def _turret_here(self) -> int | None:
        x, y = self._spot.x, self._spot.y + _TURRET_MIDDLE * (self._device.last_used == "mouse")
        gaps = [
            (abs(complex(turret.x / UNIT - x, turret.y / UNIT - y)), index)
            for index, turret in enumerate(self._battle.match.state.turrets)
            if turret.owner == self._seat
        ]
        gap, nearest = min(gaps, default=(0, None))
        return nearest if gap < _PICK_PIXELS else None


def _figures(weapons: tuple[Weapon, ...]) -> str:
    """As it is, and as an upgrade would make it."""
    damages = (round(each.damage / HEALTH_SCALE * each.shots_per_second) for each in weapons)
    ranges = (each.range // UNIT for each in weapons)
    damage, reach = (" > ".join(map(str, values)) for values in (damages, ranges))
    return tr("siege.offer.figures", damage=damage, range=reach)
