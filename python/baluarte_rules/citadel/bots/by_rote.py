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
    """A tower of each kind, a mended wall, early farms, and troops that answer the scouts."""
    draft = Draft(match)
    draft.add(Improve("gold"))
    draft.add(Improve("wood"))
    if draft.seasons_left > 6:
        draft.add(Invest("farms"))
    _raise_towers(draft, "simple", "magic")
    draft.repair()
    if match.warlord or draft.city.wall_level < match.state.season // 3:
        draft.add(Fortify())
    draft.sell_beyond(match.income() if draft.seasons_left else {})

    figures, report = match.setup.figures, match.state.scouted[0]
    leading = max(TROOPS, key=lambda kind: report[kind])
    ground = figures.terrains[match.setup.terrain]
    wanted = sorted(
        (kind for kind in TROOPS if kind != ground.hurts),
        key=lambda kind: (
            figures.troops[leading].prey == kind,
            figures.troops[kind].prey != leading,
        ),
    )
    for kind in wanted:
        if not draft.add(Recruit(kind, draft.city.pools.get(kind, 0))):
            draft.recruit_for(kind, draft.city.goods["gold"])
    for left, kind in enumerate(wanted):
        draft.recruit_for(kind, draft.city.goods["gold"] // (len(wanted) - left))
    return draft.orders


def _raise_towers(draft: Draft, *kinds: TowerKind) -> None:
    """As high as the goods allow, the lower one first."""
    slots = range(len(kinds))
    while any(
        draft.add(draft.raising(slot, kinds[slot])) for slot in sorted(slots, key=draft.height)
    ):
        pass
