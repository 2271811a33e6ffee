"""The bots that follow rules of thumb, never read the war table, and leave raids to the captain."""

from baluarte_rules.citadel.bots.draft import Draft
from baluarte_rules.citadel.commands import Fortify, Improve, Invest, Plan, Recruit
from baluarte_rules.citadel.ids import TROOPS, TowerKind
from baluarte_rules.citadel.match import CitadelMatch


def novice(match: CitadelMatch) -> list[Plan]:
    """Two simple towers and some of every troop, whoever is coming."""
    draft = Draft(match)
    draft.add(Improve("gold"))
    draft.add(Improve("wood"))
    _raise_towers(draft, "simple", "simple")
    purse = draft.city.goods["gold"] // len(TROOPS)
    for kind in TROOPS:
        draft.recruit_for(kind, purse)
    return draft.orders


def steady(match: CitadelMatch) -> list[Plan]:
    """Early farms, a mended wall, and towers and troops that answer the scouts."""
    draft, season = Draft(match), match.state.season
    draft.add(Improve("gold"))
    draft.add(Improve("stone"))
    if season <= 8 and not match.warlord and not draft.add(Invest("farms")):
        if draft.city.investments.get("barracks", 0) < 2:
            draft.add(Invest("barracks"))
        if season > 6:
            draft.add(Invest("forge"))
    draft.repair()
    fears_mages = match.state.mage_supply != "few"
    kinds: list[TowerKind] = [
        "magic" if fears_mages and season >= changed_in else "simple" for changed_in in (6, 3)
    ]
    draft.clear_for(kinds)
    _raise_towers(draft, *kinds, most_gold=0.15)
    draft.add(Fortify())
    draft.sell_beyond(match.income() if draft.seasons_left else {})
    _answer_the_scouts(draft)
    return draft.orders


def _answer_the_scouts(draft: Draft) -> None:
    """Fills the pools, the leading raider's hunter first and that raider's prey last."""
    troops, report = draft.setup.figures.troops, draft.state.scouted[0]
    leading = max(TROOPS, key=lambda kind: report[kind])
    wanted = sorted(TROOPS, key=lambda k: (troops[k].prey != leading, k == troops[leading].prey))
    for kind in wanted:
        if not draft.add(Recruit(kind, draft.city.pools.get(kind, 0))):
            draft.recruit_for(kind, draft.city.goods["gold"])
    for served, kind in enumerate(wanted):
        draft.recruit_for(kind, draft.city.goods["gold"] // (len(wanted) - served))


def _raise_towers(draft: Draft, *kinds: TowerKind, most_gold: float = 1) -> None:
    """As high as the goods allow, the lower first. No level takes more than that share of gold."""
    allowance = draft.city.goods["gold"] * most_gold

    def grow(slot: int) -> bool:
        order = draft.raising(slot, kinds[slot])
        return draft.price(order).get("gold", 0) <= allowance and draft.add(order)

    while any(map(grow, sorted(range(len(kinds)), key=draft.height))):
        pass
