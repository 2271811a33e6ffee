"""The summon bar, the lock, and summons' coming and going."""

from baluarte_rules.campaign.battlefield import Battlefield
from baluarte_rules.campaign.commands import Pin, Summon
from baluarte_rules.campaign.events import PinChanged, Summoned, SummonLeft
from baluarte_rules.campaign.state import CampaignState, Caster
from baluarte_rules.campaign.stats import CampaignSetup
from baluarte_rules.campaign.units import Point, on_map, squared_distance


def fill_bar(setup: CampaignSetup, state: CampaignState) -> None:
    if setup.summons:
        state.bar = [_draw(setup, state) for _ in range(setup.bar_slots)]
        state.next_unit = _draw(setup, state)


def refusal(field: Battlefield, command: Summon | Pin) -> str | None:
    state = field.state
    if not 0 <= command.circle < len(state.casters):
        return "no-such-circle"
    if isinstance(command, Pin):
        if state.casters[command.circle] is None:
            return "circle-empty"
        return _pin_refusal(field, command.circle, command.point)
    if not state.bar:
        return "no-summons"
    if not 0 <= command.slot < len(state.bar):
        return "no-such-slot"
    if state.tick < state.locked_until:
        return "summoning-locked"
    if state.casters[command.circle]:
        return "circle-taken"
    return _pin_refusal(field, command.circle, command.pin)


def perform(field: Battlefield, command: Summon | Pin) -> None:
    if isinstance(command, Summon):
        _summon(field, command)
    elif caster := field.state.casters[command.circle]:
        caster.pin = command.point
        field.events.append(PinChanged(command.circle, command.point))
    if caster := field.state.casters[command.circle]:
        _remember(field, caster.summon, command.circle, caster.pin)


def set_repeating(field: Battlefield, is_on: bool) -> None:
    standing = [(c.leaves_tick, c.summon, n, c.pin) for n, c in enumerate(field.state.casters) if c]
    standing.sort(key=lambda each: each[:3])
    field.state.repeats = [each[1:] for each in standing] if is_on else None


def repeat_summons(field: Battlefield) -> None:
    """If the bar lacks the summon, its first unit goes in its place, which moves the bar on."""
    state = field.state
    if state.enemies and state.tick >= state.locked_until:
        for summon, circle, pin in state.repeats or ():
            if state.casters[circle] is None:
                slot = state.bar.index(summon) if summon in state.bar else 0
                _summon(field, Summon(slot, circle, pin))
                _remember(field, summon, circle, pin)
                return


def _remember(field: Battlefield, summon: str, circle: int, pin: Point | None) -> None:
    if (repeats := field.state.repeats) is not None:
        field.state.repeats = [
            *(each for each in repeats if each[1] != circle),
            (summon, circle, pin),
        ]


def dismiss_summons(field: Battlefield) -> None:
    for circle, caster in enumerate(field.state.casters):
        if caster and field.state.tick >= caster.leaves_tick:
            field.state.casters[circle] = None
            field.events.append(SummonLeft(circle, caster.summon))


def _summon(field: Battlefield, command: Summon) -> None:
    state = field.state
    kind = field.setup.summons[state.bar[command.slot]]
    state.casters[command.circle] = Caster(
        kind.id, leaves_tick=state.tick + kind.stay_ticks, ready_tick=state.tick, pin=command.pin
    )
    state.lock_ticks = kind.lock_ticks
    state.locked_until = state.tick + kind.lock_ticks
    assert state.next_unit is not None, "a bar with units always has a next one"
    state.bar[command.slot] = state.next_unit
    state.next_unit = _draw(field.setup, state)
    field.events.append(Summoned(command.circle, kind.id, command.slot, command.pin))


def _draw(setup: CampaignSetup, state: CampaignState) -> str:
    if not state.bag:
        state.bag = state.rng.shuffled(sorted(setup.summons))
    return state.bag.pop()


def _pin_refusal(field: Battlefield, circle: int, pin: Point | None) -> str | None:
    if pin is None:
        return None
    site = field.setup.geometry.circles[circle]
    in_range = squared_distance(site, pin) <= field.setup.magic.range**2
    return None if in_range and on_map(pin) else "out-of-range"
