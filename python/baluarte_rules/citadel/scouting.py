"""Who is coming. The real counts are drawn only when a raid starts, so nothing can leak them."""

from typing import cast

from baluarte_rules.citadel.ids import (
    MAGE_SUPPLIES,
    RAIDS_SCOUTED,
    TROOPS,
    UNITS,
    Difficulty,
    MageSupply,
    Troop,
)
from baluarte_rules.citadel.state import Army, CitadelState, Notice, Raid, Scouting
from baluarte_rules.citadel.stats import CitadelSetup
from baluarte_rules.citadel.system_stats import Learning
from baluarte_rules.kernel.rng import Rng

PLACES = 10**6
"""A place in a range runs from 0, its fewest, to just under this."""


def draw_mage_supply(setup: CitadelSetup) -> MageSupply | None:
    """It differs from run to run, so that no pair of towers is always the best."""
    rng = Rng.seeded(setup.seed, f"{setup.stage}-mages")
    return rng.choice(MAGE_SUPPLIES) if setup.systems else None


def usual_mage_percent(setup: CitadelSetup, season: int, supply: MageSupply | None) -> int:
    """The mages' share of a raid that no warlord leads, and that has learnt nothing."""
    percent = setup.systems.mage_supply_percent[supply] if setup.systems and supply else 100
    return setup.figures.seasons[season - 1].mage_percent * percent // 100


def scout_ahead(setup: CitadelSetup, state: CitadelState) -> None:
    """Adds the reports that the player lacks. Those already made outlast a fork's new seed."""
    seasons = range(state.season, len(setup.figures.seasons) + 1)
    for season in seasons[len(state.scouted) : RAIDS_SCOUTED]:
        notice = _notice(setup, season, state.raid)
        state.scouted.append(_report(setup, season, notice, state.mage_supply))
        if setup.systems:
            state.notices.append(notice)


def narrow(setup: CitadelSetup, state: CitadelState) -> None:
    """Keeps either half of the troops' ranges, and of the mages', so the mean odds do not move."""
    rng = Rng.seeded(setup.seed, f"citadel-scouting-{state.season}-{state.city.scoutings}")
    many_troops, many_mages = rng.chance(50), rng.chance(50)
    report = dict(state.scouted[0])
    for kind, (least, most) in report.items():
        is_many = many_mages if kind == "mage" else many_troops
        report[kind] = ((least + most + 1) // 2, most) if is_many else (least, (least + most) // 2)
    state.scouted[0] = report
    state.city.scoutings += 1


def draw_raiders(setup: CitadelSetup, report: Scouting, rng: Rng) -> Army:
    if setup.systems:
        return raiders_at(report, rng.below(PLACES), rng.below(PLACES))
    return {kind: least + rng.below(most - least + 1) for kind, (least, most) in report.items()}


def raiders_at(report: Scouting, troops_place: int, mages_place: int) -> Army:
    """All troops are at one place in their ranges: separate draws would cancel out the doubt."""
    return {
        kind: least
        + (most - least + 1) * (mages_place if kind == "mage" else troops_place) // PLACES
        for kind, (least, most) in report.items()
    }


def _notice(setup: CitadelSetup, season: int, last: Raid | None) -> Notice:
    if setup.systems is None:
        return Notice()
    is_warlords = season in setup.systems.warlord_seasons
    if last is None or last.ending == "fell":
        return Notice(warlord=is_warlords)
    learning = setup.systems.learning
    return Notice(_hunted(learning, last), _fears_simple_towers(learning, last), is_warlords)


def _hunted(learning: Learning, beaten: Raid) -> Troop | None:
    garrison = beaten.garrison
    most = max(TROOPS, key=lambda kind: garrison[kind])
    return (
        most
        if 100 * garrison[most] > learning.from_share_percent * sum(garrison.values())
        else None
    )


def _fears_simple_towers(learning: Learning, beaten: Raid) -> bool:
    slots = [slot for slot, tower in enumerate(beaten.towers) if tower and tower.kind == "simple"]
    simple = sum(each.towers[slot] for each in beaten.rounds for slot in slots)
    simple -= sum(each.cancelled for each in beaten.rounds)
    dealt = sum(each.dealt for each in beaten.rounds)
    return 100 * simple > learning.from_simple_damage_percent * dealt


def _report(
    setup: CitadelSetup, season: int, notice: Notice, supply: MageSupply | None
) -> Scouting:
    figures, plan = setup.figures, setup.figures.seasons[season - 1]
    size = plan.raiders * figures.raid_size_percent[cast(Difficulty, setup.difficulty)] // 100
    # A stream of its own, so that a seed brings the same raids but for what they learn.
    kinds = Rng.seeded(setup.seed, f"citadel-raid-{season}").shuffled(TROOPS)
    mages_scale, hunters_percent = 100, 0
    if setup.systems and setup.city:
        size = size * setup.city.raid_percent // 100
        if notice.warlord:
            warlord = setup.city.warlord
            size = size * warlord.raid_percent // 100
            mages_scale = warlord.mages_percent
            kinds.sort(key=lambda kind: kind != warlord.leads)
        if notice.more_mages:
            mages_scale += setup.systems.learning.mages_percent - 100
        if notice.hunts:
            hunters_percent = setup.systems.learning.hunters_percent

    means: Army = {"mage": size * min(100, usual_mage_percent(setup, season, supply)) // 100}
    hunters = (size - means["mage"]) * hunters_percent // 100
    leading, *others = kinds
    means[leading] = (size - means["mage"] - hunters) * figures.leading_kind_percent // 100
    rest = size - hunters - sum(means.values())
    for kind, sixths in zip(others, (3, 2, 1), strict=True):
        means[kind] = rest * sixths // 6
    means[next((k for k in kinds if figures.troops[k].prey == notice.hunts), leading)] += hunters
    # These come on top. In the place of troops, they would make the raid weaker.
    means["mage"] = means["mage"] * max(0, mages_scale) // 100
    errors = {kind: means[kind] * figures.scouting_error_percent // 100 for kind in UNITS}
    return {kind: (means[kind] - error, means[kind] + error) for kind, error in errors.items()}
