"""What an ability or a presence makes of a tower form."""

from typing import TypeVar

from msgspec.structs import asdict, replace

from baluarte_rules.campaign.stats import Form
from baluarte_rules.campaign.talents import Upgrade
from baluarte_rules.kernel.contract import Frozen

_Choices = TypeVar("_Choices", bound=Frozen)


def upgraded(form: Form, upgrade: Upgrade) -> Form:
    """A form's figures with an ability, or near a presence. Of two chains it keeps the longer."""
    attack = _together(form.attack, upgrade.attack)
    own = form.attack.chain if form.attack else None
    if attack and attack.chain and own and own.jumps > attack.chain.jumps:
        attack = replace(attack, chain=own)
    if attack and attack.guards:
        health = attack.guards.health * upgrade.guard_health_percent // 100
        count = attack.guards.count + upgrade.more_guards
        attack = replace(attack, guards=replace(attack.guards, count=count, health=max(1, health)))
    return replace(
        form,
        damage=form.damage * upgrade.damage_percent // 100,
        range=form.range * upgrade.range_percent // 100,
        cadence_ticks=max(1, form.cadence_ticks * upgrade.reload_percent // 100),
        attack=attack,
        inflicts=_together(form.inflicts, upgrade.inflicts),
    )


def _together(old: _Choices | None, new: _Choices | None) -> _Choices | None:
    if old is None or new is None:
        return old or new
    return replace(old, **{name: each for name, each in asdict(new).items() if each is not None})
