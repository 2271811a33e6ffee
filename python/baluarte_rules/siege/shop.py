"""Guns and grenades are bought between waves. Any gun that is owned can be taken in hand."""

from baluarte_rules.siege.arena import Arena
from baluarte_rules.siege.commands import Buy
from baluarte_rules.siege.events import Bought, GunChanged
from baluarte_rules.siege.guns import start_reload
from baluarte_rules.siege.ids import GunId
from baluarte_rules.siege.units import SUBTICKS, ticks
from baluarte_rules.siege.waves import is_break


def cost(field: Arena, command: Buy, seat: int) -> int | None:
    """None if the player can have no more of it."""
    player, figures = field.state.players[seat], field.figures
    if command.item == "grenade":
        grenade = figures.grenade
        return grenade.cost if grenade and player.grenades < grenade.most else None
    costs, level = figures.guns[command.item].costs, player.guns.get(command.item, 0)
    return costs[level] if level < len(costs) else None


def buy_refusal(field: Arena, command: Buy, seat: int) -> str | None:
    if not is_break(field.state):
        return "shop-closed"
    if cost(field, command, seat) is None:
        return "grenades-full" if command.item == "grenade" else "top-level"
    return None


def buy(field: Arena, command: Buy, seat: int) -> None:
    player, item = field.state.players[seat], command.item
    field.events.append(Bought(seat, item))
    if item == "grenade":
        player.grenades += 1
        return
    player.guns[item] = player.guns.get(item, 0) + 1
    if player.gun != item:
        equip(field, seat, item)


def equip_refusal(field: Arena, seat: int, gun: GunId) -> str | None:
    player = field.state.players[seat]
    if gun != "pistol" and gun not in player.guns:
        return "not-owned"
    return "in-hand" if gun == player.gun else None


def equip(field: Arena, seat: int, gun: GunId) -> None:
    """Each gun keeps its own rounds. Putting one away gives up its reload."""
    player = field.state.players[seat]
    player.stowed[player.gun] = player.ammo
    player.drawn, player.reloads_at = None if gun == "pistol" else gun, 0
    player.ammo = player.stowed.pop(gun, field.arms[seat].in_hand(player).magazine)
    drawn_at = (field.state.tick + ticks(field.figures.player.swap_ms)) * SUBTICKS
    player.next_shot_subtick = max(player.next_shot_subtick, drawn_at)
    field.events.append(GunChanged(seat))
    if not (player.ammo or player.respawns_at):
        start_reload(field, seat)
