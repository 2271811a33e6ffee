"""Traps, switches and rubble."""

from baluarte_rules.campaign.battlefield import Battlefield
from baluarte_rules.campaign.commands import Use
from baluarte_rules.campaign.damage import strike
from baluarte_rules.campaign.events import DeviceUsed
from baluarte_rules.campaign.state import Source


def refusal(field: Battlefield, command: Use) -> str | None:
    if not 0 <= command.device < len(field.setup.devices):
        return "no-such-device"
    device, timers = field.setup.devices[command.device], field.state.devices[command.device]
    if field.setup.restriction and "devices" in field.setup.restriction.barred:
        return "devices-barred"
    if device.rubble and timers.uses:
        return "already-cleared"
    if field.state.tick < timers.ready_tick:
        return "recharging"
    return "not-enough-xp" if field.state.xp < device.cost else None


def perform(field: Battlefield, command: Use) -> None:
    state = field.state
    device, timers = field.setup.devices[command.device], state.devices[command.device]
    lasting = device.switch or device.rubble
    state.xp -= device.cost
    timers.uses += 1
    timers.working_until = state.tick + (lasting.ticks if lasting else 0)
    timers.ready_tick = timers.working_until + max(1, device.recharge_ticks)
    field.events.append(DeviceUsed(command.device, device.cost))
    if trap := device.trap:
        source = Source("device", device.look, command.device)
        for enemy in field.all_around(device.at, trap.radius):
            strike(field, enemy, source, trap.damage, trap.inflicts)


def run_switches(field: Battlefield) -> None:
    """Comes before the crowd is sorted, since it moves enemies from route to route."""
    for number, (route, detour, fork) in field.tables.forks.items():
        if field.state.tick < field.state.devices[number].working_until:
            for enemy in field.state.enemies.values():
                has_passed = enemy.distance - enemy.stride <= fork <= enemy.distance
                # Routes that share no road can be exchanged only as the enemy appears.
                if enemy.route == route and has_passed and (fork or not enemy.blown_until):
                    enemy.route = detour
                    enemy.distance = min(enemy.distance, field.tracks[detour].length)


def is_under_rubble(field: Battlefield, plot: int) -> bool:
    if plot not in field.tables.rubble:
        return False
    timers = field.state.devices[field.tables.rubble[plot]]
    return not timers.uses or field.state.tick < timers.working_until
