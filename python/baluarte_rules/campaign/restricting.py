"""Lays a restriction on a battle's setup."""

from msgspec.structs import replace

from baluarte_rules.campaign.restriction import Restriction
from baluarte_rules.campaign.stats import CampaignSetup, Form
from baluarte_rules.kernel.errors import RulesError


def restricted(setup: CampaignSetup, rule: Restriction) -> CampaignSetup:
    """Raises `RulesError` if the setup has a summon that is barred."""
    for kind in setup.summons.values():
        if rule.bars_summon(kind.id, kind.magic):
            raise RulesError(f"this battle's restriction bars the summon {kind.id}")

    def quickened(speed: int) -> int:
        return min(1000, max(1, speed * rule.speed_percent // 100))

    waves = [
        replace(wave, rest_ticks=max(1, wave.rest_ticks * rule.rest_percent // 100))
        for wave in setup.waves[:-1]
    ]
    return replace(
        setup,
        restriction=rule,
        forms=reachable({id_: form for id_, form in setup.forms.items() if id_ not in rule.barred}),
        talents=tuple(
            each for each in setup.talents if not (each.presence and "presences" in rule.barred)
        ),
        enemies=tuple(
            replace(kind, speed_per_tick=kind.speed_per_tick and quickened(kind.speed_per_tick))
            for kind in setup.enemies
        ),
        speed_per_tick=quickened(setup.speed_per_tick),
        waves=(*waves, *setup.waves[-1:]),
        core_health=max(1, setup.core_health * rule.core_percent // 100),
        start_xp=setup.start_xp * rule.start_xp_percent // 100,
    )


def reachable(forms: dict[str, Form]) -> dict[str, Form]:
    """Without those that evolve from one that is not there."""
    kept = {id_: form for id_, form in forms.items() if form.parent in (None, *forms)}
    return forms if len(kept) == len(forms) else reachable(kept)
