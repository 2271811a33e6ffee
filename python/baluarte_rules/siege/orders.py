"""Whether each command is allowed, what it costs, and what it sets going."""

from baluarte_rules.kernel.contract import Command
from baluarte_rules.siege import abilities, barricades, building, guns, players, shells, shop, waves
from baluarte_rules.siege.arena import Arena
from baluarte_rules.siege.commands import (
    Build,
    Buy,
    Dodge,
    Equip,
    Hold,
    Ready,
    Reload,
    Relocate,
    Throw,
    Upgrade,
    UseAbility,
)
from baluarte_rules.siege.units import AIM_STEPS, TURN, UNIT


def price(field: Arena, command: Command, seat: int) -> int | None:
    if field.is_first_rules and _is_later(command):
        return None
    if isinstance(command, building.TurretCommand):
        return building.cost(field, command)
    return shop.cost(field, command, seat) if isinstance(command, Buy) else 0


def refusal(field: Arena, command: Command, seat: int) -> str | None:
    if field.is_first_rules and _is_later(command):
        return "old-rules"
    if reason := _refusal_besides_gold(field, command, seat):
        return reason
    cost = price(field, command, seat) or 0
    return "no-gold" if field.state.players[seat].gold < cost else None


def hold(field: Arena, command: Hold, seat: int) -> None:
    player = field.state.players[seat]
    player.move, player.aim = command.move, command.aim
    player.fire, player.assist = command.fire, command.assist
    if not command.assist:
        player.facing = command.aim * TURN // AIM_STEPS


def perform(field: Arena, command: Command, seat: int) -> None:
    field.state.players[seat].gold -= price(field, command, seat) or 0
    match command:
        case Build(x, y, "barricade"):
            barricades.build(field, seat, x * UNIT, y * UNIT)
        case Build() | Upgrade() | Relocate():
            building.perform(field, command, seat)
        case Reload():
            guns.start_reload(field, seat)
        case Ready():
            waves.vote_ready(field, seat)
        case Buy():
            shop.buy(field, command, seat)
        case Equip(gun):
            shop.equip(field, seat, gun)
        case Throw(x, y):
            shells.throw_grenade(field, seat, x * UNIT, y * UNIT)
        case Dodge(move):
            players.dodge(field, seat, move)
        case UseAbility():
            abilities.use_ability(field, seat)


def _is_later(command: Command) -> bool:
    """Whether the first version of the rules lacks it."""
    if isinstance(command, Build):
        return command.kind != "rapid"
    return isinstance(command, Buy | Equip | Throw | Dodge | UseAbility)


def _refusal_besides_gold(field: Arena, command: Command, seat: int) -> str | None:
    player = field.state.players[seat]
    match command:
        case Build(x, y, "barricade"):
            return barricades.refusal(field, seat, x * UNIT, y * UNIT)
        case Build() | Upgrade() | Relocate():
            return building.refusal(field, command, seat)
        case Reload():
            return guns.reload_refusal(field, seat)
        case Ready():
            return waves.ready_refusal(field.state, seat)
        case Buy():
            return shop.buy_refusal(field, command, seat)
        case Equip(gun):
            return shop.equip_refusal(field, seat, gun)
        case Throw() if not player.grenades:
            return "no-grenades"
        case Throw():
            ready_at = player.throw_ready_at
        case Dodge():
            ready_at = player.dodge_ready_at
        case _:
            ready_at = player.ability_ready_at
    if player.respawns_at:
        return "player-down"
    return "not-ready" if field.state.tick < ready_at else None
