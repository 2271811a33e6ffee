"""A plan takes a plot to a later form step by step, as XP allows, at the usual costs and times."""

from baluarte_rules.campaign import construction
from baluarte_rules.campaign.battlefield import Battlefield
from baluarte_rules.campaign.commands import Build, Plan
from baluarte_rules.campaign.events import PlanChanged
from baluarte_rules.campaign.state import Tower
from baluarte_rules.campaign.stats import CampaignSetup, Form


def steps_to(setup: CampaignSetup, tower: Tower | None, goal: str | None) -> list[Form]:
    """The forms still to be bought, in order. None are, if the plot cannot come to that form."""
    reached = (tower.construction.form if tower.construction else tower.form) if tower else None
    steps: list[Form] = []
    while goal in setup.forms and goal != reached and len(steps) < len(setup.forms):
        steps.insert(0, setup.forms[goal])
        goal = steps[0].parent
    return steps if goal == reached else []


def refusal(field: Battlefield, command: Plan) -> str | None:
    if not 0 <= command.plot < len(field.state.towers):
        return "no-such-plot"
    if command.form is None:
        return None if command.plot in field.state.plans else "no-plan"
    if not steps_to(field.setup, field.state.towers[command.plot], command.form):
        return "wrong-form"
    return construction.site_refusal(field, command.plot)


def perform(field: Battlefield, command: Plan) -> None:
    field.state.plans.pop(command.plot, None)
    if command.form is not None:
        field.state.plans[command.plot] = command.form
    field.events.append(PlanChanged(command.plot, command.form))
    follow_plans(field)


def follow_plans(field: Battlefield) -> None:
    """The oldest plan that is waiting for XP has the first claim on it."""
    state = field.state
    for plot, goal in list(state.plans.items()):
        steps = steps_to(field.setup, state.towers[plot], goal)
        reason = construction.refusal(field, Build(plot, steps[0].id)) if steps else None
        if reason == "not-enough-xp":
            return
        if steps and reason is None:
            construction.perform(field, Build(plot, steps.pop(0).id))
        if not steps:
            del state.plans[plot]
