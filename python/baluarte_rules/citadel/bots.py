"""Citadel's bots. They read the city, the scouts' reports and the war table, as a player does."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import combinations, combinations_with_replacement

from baluarte_rules.citadel import combat, planning
from baluarte_rules.citadel.commands import (
    Build,
    Demolish,
    Improve,
    Plan,
    Recruit,
    StartRaid,
    Upgrade,
)
from baluarte_rules.citadel.ids import TOWER_KINDS, TROOPS, Resource, TowerKind, Troop
from baluarte_rules.citadel.match import CitadelMatch
from baluarte_rules.citadel.state import Army, City
from baluarte_rules.kernel.contract import Command
from baluarte_rules.kernel.match import Bot
from baluarte_rules.kernel.rng import Rng

_MIXES: tuple[tuple[Troop, ...], ...] = (*combinations(TROOPS, 1), *combinations(TROOPS, 2), TROOPS)
_PAIRS = tuple(combinations_with_replacement(TOWER_KINDS, 2))
_TEST_RAID_PERCENT = 140
_EXPERT_IMPROVEMENTS: tuple[Resource, ...] = ("gold", "wood", "stone", "wood", "stone", "iron")


class _Draft:
    """Orders tried out on a copy of the city, as a player tries them and takes them back."""

    def __init__(self, match: CitadelMatch, orders: Sequence[Plan] = ()) -> None:
        self.match, self.figures = match, match.setup.figures
        self.city: City = match.state.city.copy()
        self.orders: list[Plan] = []
        for order in orders:
            self.add(order)

    def add(self, order: Plan) -> bool:
        if planning.refusal(self.figures, self.city, order):
            return False
        planning.perform(self.figures, self.city, order)
        self.orders.append(order)
        return True

    def raise_towers(self, kinds: Sequence[TowerKind], evenly: bool) -> "_Draft":
        """As high as the goods allow: the lower tower first if `evenly`, or else the higher."""
        towers = self.city.towers
        for slot, tower in enumerate(towers):
            if tower and tower.kind != kinds[slot]:
                self.add(Demolish(slot))

        def height(slot: int) -> int:
            built = towers[slot]
            return built.level if built else 0

        def grow(slot: int) -> bool:
            return self.add(Upgrade(slot) if towers[slot] else Build(slot, kinds[slot]))

        slots = range(len(towers))
        while any(grow(slot) for slot in sorted(slots, key=height, reverse=not evenly)):
            pass
        return self

    def recruit(self, mix: Sequence[Troop]) -> "_Draft":
        """Spends the gold evenly on these kinds."""
        purse = self.city.goods["gold"] // len(mix)
        for kind in mix:
            self.add(Recruit(kind, purse // self.figures.troops[kind].gold))
        return self

    def margin(self) -> int:
        """Health left to the city less that left to the raiders, after the hardest raid."""
        worst = _hardest_raid(self.match)
        raid = combat.line_up(self.figures, self.city.towers, self.city.garrison, worst)
        combat.fight(self.match.setup, raid, Rng.seeded(0, "citadel-expert"))
        return sum(raid.garrison_health.values()) - sum(raid.raiders_health.values())


def _hardest_raid(match: CitadelMatch) -> Army:
    """The scouts' worst, scaled up if the garrison outnumbers it: an easy raid tests no tower."""
    city, report = match.state.city, match.state.scouted[0]
    cheapest = min(troop.gold for troop in match.setup.figures.troops.values())
    defenders = sum(city.garrison.values()) + city.goods["gold"] // cheapest
    raiders = sum(most for _, most in report.values()) or 1
    size = max(raiders, defenders * _TEST_RAID_PERCENT // 100)
    return {kind: most * size // raiders for kind, (_, most) in report.items()}


def _idle(match: CitadelMatch) -> list[Plan]:
    return []


def _novice(match: CitadelMatch) -> list[Plan]:
    """Two simple towers and some of every troop, whoever is coming."""
    draft = _Draft(match, [Improve("gold"), Improve("wood")])
    return draft.raise_towers(("simple", "simple"), evenly=True).recruit(TROOPS).orders


def _expert(match: CitadelMatch, pairs: Sequence[Sequence[TowerKind]] = _PAIRS) -> list[Plan]:
    """Tries each pair of towers, then each mix of recruits, against the scouts' report."""

    def best_mix(orders: Sequence[Plan]) -> tuple[Troop, ...]:
        return max(_MIXES, key=lambda mix: _Draft(match, orders).recruit(mix).margin())

    mix = best_mix([])
    plans = [
        _Draft(match).raise_towers(pair[::way], evenly).orders
        for pair in pairs
        for way in (1, -1)[: len(set(pair))]
        for evenly in (True, False)
    ]
    towers = max([*plans, []], key=lambda orders: _Draft(match, orders).recruit(mix).margin())
    draft = _Draft(match, towers).recruit(best_mix(towers))
    if not match.is_last_season and not draft.add(Improve("gold")):
        draft.add(Improve(_EXPERT_IMPROVEMENTS[match.state.season % len(_EXPERT_IMPROVEMENTS)]))
    return draft.orders


@dataclass(frozen=True)
class _Planner:
    plan: Callable[[CitadelMatch], list[Plan]]
    seed: int
    player: int

    def commands(self, match: CitadelMatch) -> Iterator[Command]:
        if match.is_waiting:
            yield from (order for order in self.plan(match) if match.refusal(order) is None)
            yield StartRaid()


BOTS: Mapping[str, Callable[[int, int], Bot]] = {
    "idle": partial(_Planner, _idle),
    "novice": partial(_Planner, _novice),
    "expert": partial(_Planner, _expert),
    "expert-only-simple": partial(_Planner, partial(_expert, pairs=[("simple", "simple")])),
    "expert-only-magic": partial(_Planner, partial(_expert, pairs=[("magic", "magic")])),
    "expert-one-of-each": partial(_Planner, partial(_expert, pairs=[("simple", "magic")])),
}
