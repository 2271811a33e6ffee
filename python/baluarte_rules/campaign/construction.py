"""Building, evolving, cancelling and selling towers."""

from baluarte_rules.campaign.battlefield import Battlefield
from baluarte_rules.campaign.commands import Build, Cancel, Learn, Sell, SetTargeting
from baluarte_rules.campaign.devices import is_under_rubble
from baluarte_rules.campaign.events import (
    AbilityLearnt,
    ConstructionCancelled,
    ConstructionFinished,
    ConstructionStarted,
    TargetingChanged,
    TowerSold,
)
from baluarte_rules.campaign.state import Construction, Tower
from baluarte_rules.campaign.stats import CampaignSetup, Form
from baluarte_rules.campaign.talents import Ability

PlotCommand = Build | Cancel | Sell | SetTargeting | Learn


def next_forms(setup: CampaignSetup, tower: Tower | None) -> list[Form]:
    if tower and tower.construction:
        return []
    parent = tower.form if tower else None
    return [form for form in setup.forms.values() if form.parent == parent]


def cancel_refund(setup: CampaignSetup, tower: Tower | None) -> int:
    return setup.forms[tower.construction.form].cost if tower and tower.construction else 0


def sale_price(setup: CampaignSetup, tower: Tower | None) -> int:
    return tower.invested_xp * setup.sell_percent // 100 if tower else 0


def refusal(field: Battlefield, command: PlotCommand) -> str | None:
    if not 0 <= command.plot < len(field.state.towers):
        return "no-such-plot"
    tower = field.state.towers[command.plot]
    if isinstance(command, Build):
        if tower and tower.construction:
            return "under-construction"
        form = field.setup.forms.get(command.form)
        if form is None or form.parent != (tower.form if tower else None):
            return "wrong-form"
        return site_refusal(field, command.plot) or _price_refusal(field, form.cost)
    if tower is None:
        return "no-tower"
    if isinstance(command, Cancel) and tower.construction is None:
        return "not-under-construction"
    if isinstance(command, Learn):
        if tower.construction:
            return "under-construction"
        ability = next_abilities(field, tower).get(command.ability)
        return _price_refusal(field, ability.cost) if ability else "wrong-ability"
    return None


def site_refusal(field: Battlefield, plot: int) -> str | None:
    """Why no tower can be begun on a plot, whatever the XP."""
    towers, rule = field.state.towers, field.setup.restriction
    if is_under_rubble(field, plot):
        return "under-rubble"
    if (
        rule
        and rule.most_towers
        and not towers[plot]
        and sum(map(bool, towers)) >= rule.most_towers
    ):
        return "too-many-towers"
    return None


def next_abilities(field: Battlefield, tower: Tower | None) -> dict[str, Ability]:
    if tower is None or tower.construction:
        return {}
    abilities = field.tables.abilities.items()
    return {
        id_: each
        for id_, each in abilities
        if each.form == tower.form and id_ not in tower.abilities
    }


def _price_refusal(field: Battlefield, cost: int) -> str | None:
    return "not-enough-xp" if field.state.xp < cost else None


def perform(field: Battlefield, command: PlotCommand) -> None:
    plot = command.plot
    tower = field.state.towers[plot] or Tower(targeting="first")
    if isinstance(command, Cancel | Sell):
        field.state.plans.pop(plot, None)
    match command:
        case Build():
            _start(field, plot, tower, field.setup.forms[command.form])
        case Cancel():
            _cancel(field, plot, tower)
        case Sell():
            _cancel(field, plot, tower)
            _sell(field, plot, tower)
        case Learn():
            cost = field.tables.abilities[command.ability].cost
            field.state.xp -= cost
            tower.invested_xp += cost
            tower.abilities = tuple(sorted((*tower.abilities, command.ability)))
            field.events.append(AbilityLearnt(plot, command.ability, cost))
        case SetTargeting():
            tower.targeting = command.targeting
            field.events.append(TargetingChanged(plot, command.targeting))


def finish_constructions(field: Battlefield) -> None:
    for plot, tower in enumerate(field.state.towers):
        if tower and tower.construction and field.state.tick >= tower.construction.done_tick:
            tower.form = tower.construction.form
            tower.construction = None
            tower.reload_ticks = 0
            tower.invested_xp += field.setup.forms[tower.form].cost
            field.events.append(ConstructionFinished(plot, tower.form))


def _start(field: Battlefield, plot: int, tower: Tower, form: Form) -> None:
    state = field.state
    state.xp -= form.cost
    tower.construction = Construction(form.id, state.tick, state.tick + form.build_ticks)
    state.towers[plot] = tower
    field.events.append(ConstructionStarted(plot, form.id, form.build_ticks, form.cost))


def _cancel(field: Battlefield, plot: int, tower: Tower) -> None:
    if tower.construction is None:
        return
    refund = cancel_refund(field.setup, tower)
    field.state.xp += refund
    field.events.append(ConstructionCancelled(plot, tower.construction.form, tower.form, refund))
    tower.construction = None
    if tower.form is None:
        field.state.towers[plot] = None


def _sell(field: Battlefield, plot: int, tower: Tower) -> None:
    if tower.form is None:
        return
    refund = sale_price(field.setup, tower)
    field.state.xp += refund
    field.state.towers[plot] = None
    field.events.append(TowerSold(plot, tower.form, refund))
