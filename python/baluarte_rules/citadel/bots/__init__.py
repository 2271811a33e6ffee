"""Citadel's bots. They read the city, the scouts' reports and the war table, as a player does."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial

from baluarte_rules.citadel.bots import by_rote, expert
from baluarte_rules.citadel.commands import SetStance, StartRaid
from baluarte_rules.citadel.ids import STANCES, TROOPS, Stance
from baluarte_rules.citadel.match import CitadelMatch
from baluarte_rules.kernel.contract import Command
from baluarte_rules.kernel.match import Bot


@dataclass(frozen=True)
class _Player:
    plan: Callable[[CitadelMatch], Iterable[Command]]
    choose_stance: Callable[[CitadelMatch], Stance | None] | None
    seed: int
    player: int

    def commands(self, match: CitadelMatch) -> Iterator[Command]:
        if match.is_waiting:
            yield from (order for order in self.plan(match) if match.refusal(order) is None)
            yield StartRaid()
        elif self.choose_stance and match.captains_stance() and match.is_open("orders"):
            stance = self.choose_stance(match)
            if stance != match.state.city.stance:
                yield SetStance(stance)


def _expert(limits: expert.Limits) -> Callable[[int, int], Bot]:
    choose_stance = None if limits.stance else expert.best_stance
    return partial(_Player, partial(expert.plan, limits=limits), choose_stance)


BOTS: Mapping[str, Callable[[int, int], Bot]] = {
    "idle": partial(_Player, lambda match: (), None),
    "novice": partial(_Player, by_rote.novice, None),
    "steady": partial(_Player, by_rote.steady, None),
    "expert": _expert(expert.Limits()),
    "expert-only-simple": _expert(expert.Limits(towers=(("simple",), ("simple",)))),
    "expert-only-magic": _expert(expert.Limits(towers=(("magic",), ("magic",)))),
    "expert-one-of-each": _expert(expert.Limits(towers=(("simple",), ("magic",)))),
    **{f"expert-only-{kind}": _expert(expert.Limits(troops=(kind,))) for kind in TROOPS},
    **{f"expert-always-{stance}": _expert(expert.Limits(stance=stance)) for stance in STANCES},
}
