"""The most work that a setup could ask for: every plot built on, and every enemy in one heap."""

from collections.abc import Iterator

from msgspec.structs import replace

from baluarte_rules.campaign.hooks import PULSE_TICKS
from baluarte_rules.campaign.stats import CampaignSetup, Form
from baluarte_rules.campaign.tables import chosen
from baluarte_rules.campaign.units import TICKS_PER_SECOND
from baluarte_rules.campaign.upgrades import upgraded
from baluarte_rules.kernel.work import over_limit

MAX_HITS_A_SECOND = 2_000_000
MAX_TOUCHES_A_SECOND = 8_000_000
MAX_LOOKS_A_SECOND = 20_000_000


def work_mistakes(setup: CampaignSetup, enemies: int) -> Iterator[tuple[str, str]]:
    """`enemies` is the most that can be on the field at once."""
    if any(trait.is_support for kind in setup.enemies for trait in chosen(kind.traits)):
        touches = enemies**2 * TICKS_PER_SECOND // PULSE_TICKS
        yield from over_limit(
            "enemies", touches, MAX_TOUCHES_A_SECOND, "meetings of enemies a second"
        )
    for form in (_at_its_busiest(each, setup) for each in setup.forms.values()):
        key = f"forms.{form.id}"
        field = f"a second (plots: {len(setup.geometry.plots)}, enemies: {enemies:,})"
        shots = len(setup.geometry.plots) * _volley(form) * TICKS_PER_SECOND
        meetings = shots * enemies // form.cadence_ticks
        if form.splash_radius:
            yield from over_limit(key, meetings, MAX_HITS_A_SECOND, f"splash hits {field}")
        jumps = form.attack.chain.jumps if form.attack and form.attack.chain else 0
        looks = meetings * (1 + jumps)
        yield from over_limit(key, looks, MAX_LOOKS_A_SECOND, f"looks at a target {field}")


def _at_its_busiest(form: Form, setup: CampaignSetup) -> Form:
    for talent in setup.talents:
        own = talent.ability if talent.ability and talent.ability.form == form.id else None
        for upgrade in filter(None, (own, talent.presence.towers if talent.presence else None)):
            quickest = replace(upgrade, reload_percent=min(100, upgrade.reload_percent))
            form = upgraded(form, quickest)
    return form


def _volley(form: Form) -> int:
    count = 1
    for attack in chosen(form.attack):
        count = attack.target_count(count)
    return count
