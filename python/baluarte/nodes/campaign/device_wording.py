"""What cards and the codex say of a device."""

from baluarte.nodes.campaign import abilities, wording
from baluarte.nodes.campaign.device import kind_of, look_of
from baluarte.nodes.common.text import as_typed, has_text, tr
from baluarte.nodes.hud.info_card import Card, Stat
from baluarte_rules.campaign import Device


def name(device: Device) -> str:
    key = f"device.{device.look}.name"
    return tr(key) if has_text(key) else as_typed(device.look)


def icon_name(device: Device) -> str:
    return f"device_{kind_of(device)}"


def figures(device: Device) -> list[tuple[str, str, str]]:
    """An icon, a text key and a value for each."""
    found = []
    if trap := device.trap:
        found.append(("damage", "stat.damage", wording.points(trap.damage)))
        found.append(("splash", "stat.splash", wording.distance(trap.radius)))
    if device.switch:
        found.append(("stay", "device.lasts", wording.seconds(device.switch.ticks)))
    if device.rubble:
        found.append(("build_time", "device.takes", wording.seconds(device.rubble.ticks)))
    elif device.recharge_ticks:
        found.append(("cadence", "device.recharge", wording.seconds(device.recharge_ticks)))
    return [*found, ("xp", "stat.cost", str(device.cost) if device.cost else tr("device.free"))]


def text(device: Device) -> str:
    own = f"device.{device.look}.text"
    told = tr(own if has_text(own) else f"device.{look_of(device)}.text")
    return f"{told} {abilities.of_statuses(device.trap.inflicts) if device.trap else ''}".strip()


def card(device: Device, warning: str) -> Card:
    stats = tuple(Stat(icon, tr(key), value) for icon, key, value in figures(device))
    return Card(name(device), text(device), stats, warning)
