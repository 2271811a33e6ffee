"""A player who tries things out, on forks with all that is hidden drawn again.

It knows nothing of any stage or entry: it varies the expert's loadout and style, and keeps what
plays best. Each search has a budget of ticks, so it ends alike on every machine.
"""

from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import NamedTuple, TypeVar

from msgspec import msgpack
from msgspec.structs import replace

from baluarte_rules.campaign.bots.expert import PRACTISED, Expert
from baluarte_rules.campaign.bots.loadouts import Choices, Loadout
from baluarte_rules.campaign.bots.style import Style
from baluarte_rules.campaign.match import CampaignMatch
from baluarte_rules.campaign.stats import MAX_SUMMONS, CampaignSetup
from baluarte_rules.campaign.units import TICKS_PER_SECOND
from baluarte_rules.kernel.contract import Command
from baluarte_rules.kernel.match import advance
from baluarte_rules.kernel.rng import Rng

_LOADOUT_TICKS = 180_000
_OPENING_TICKS = 40_000
_BATTLE_TICKS = 40_000  # for second thoughts, once a fork shows harm to the core
_WAVE_TICKS = 10_000  # the most of those for one wave
_HORIZON_TICKS = 70 * TICKS_PER_SECOND
_LONGEST_TICKS = 20_000  # of one try, since Endless has no end
_LEAST_TICKS = 500  # that a try is charged

_Plan = TypeVar("_Plan")


class _Result(NamedTuple):
    score: tuple[int, ...]
    is_flawless: bool
    ticks: int


class _Decision(NamedTuple):
    tick: int
    wave: int
    expert: Expert
    ticks_left: int


class Planner:
    """Settles a style before the battle, and checks it on a fork as each wave starts."""

    def __init__(self, seed: int, player: int, barred: str = "") -> None:
        self.player, self._seed, self._barred = player, seed, barred
        self._decisions: list[_Decision] = []

    def commands(self, match: CampaignMatch) -> Iterator[Command]:
        decisions, wave = self._decisions, match.state.waves_started
        while decisions and decisions[-1].tick > match.tick:  # It has been rewound.
            decisions.pop()
        if not decisions:
            style = _opening(msgpack.encode(replace(match.setup, seed=0)), self._barred)
            decisions.append(_Decision(-1, 0, Expert(0, self.player, style), _BATTLE_TICKS))
        if decisions[-1].wave != wave:
            decisions.append(self._reconsidered(match, decisions[-1]))
        return decisions[-1].expert.commands(match)

    def _reconsidered(self, match: CampaignMatch, last: _Decision) -> _Decision:
        wave, budget = match.state.waves_started, min(last.ticks_left, _WAVE_TICKS)
        rng = Rng.seeded(self._seed, f"planner in wave {wave}")
        seed = rng.below(2**30)
        style, spent = _search(
            last.expert.style,
            lambda each: _other_style(each, match.setup, rng),
            lambda each, _, core: _play(match.fork(seed), each, core, _HORIZON_TICKS),
            budget,
            proofs=1,
        )
        expert = last.expert if style == last.expert.style else Expert(0, self.player, style)
        return _Decision(match.tick, wave, expert, last.ticks_left - spent)


def searched_loadout(choices: Choices, barred: str) -> Loadout:
    """Tries each summon alone and then beside the best, since presences and reactions are hard to
    foresee, and then mixes them at random."""
    rng, style = Rng.seeded(0, "planner's loadout"), _first_style(barred)
    alone, partners = list(choices.summons), list(choices.summons)

    def vary(best: Loadout) -> Loadout:
        if alone:
            return choices.practised((alone.pop(),))
        if partners and best.summons:
            return choices.practised(tuple(dict.fromkeys((best.summons[0], partners.pop()))))
        return _other_loadout(best, choices, rng)

    return _search(
        choices.practised(choices.best_summons()),
        vary,
        lambda each, seed, core: _play(choices.start(each, seed).fork(seed), style, core),
        _LOADOUT_TICKS,
    )[0]


@lru_cache(maxsize=8)  # It does not depend on the battle's seed.
def _opening(encoded_setup: bytes, barred: str) -> Style:
    setup, rng = msgpack.decode(encoded_setup, type=CampaignSetup), Rng.seeded(0, "opening")
    return _search(
        _first_style(barred),
        lambda each: _other_style(each, setup, rng),
        lambda each, seed, core: _play(CampaignMatch(setup).fork(2 + seed), each, core),
        _OPENING_TICKS,
    )[0]


def _search(
    first: _Plan,
    vary: Callable[[_Plan], _Plan],
    play: Callable[[_Plan, int, int], _Result],
    budget: int,
    proofs: int = 2,
) -> tuple[_Plan, int]:
    """Climbs from `first`, judging a plan by its worst seed, until one is flawless on all.

    `play` takes a plan, a seed and the core to beat. Also gives the ticks spent on other plans
    than the first.
    """

    def judged(plan: _Plan, to_beat: tuple[int, ...]) -> _Result:
        results = [play(plan, 0, to_beat[0])]
        while len(results) < proofs and results[0].score > to_beat and results[0].score[0]:
            results.append(play(plan, len(results), to_beat[0]))
        return min(results)._replace(ticks=sum(max(_LEAST_TICKS, each.ticks) for each in results))

    if budget <= 0:
        return first, 0
    best, result, spent = first, judged(first, (0,)), 0
    while spent < budget and not result.is_flawless:
        plan = vary(best)
        if plan == best:
            spent += _LEAST_TICKS
            continue
        tried = judged(plan, result.score)
        spent += tried.ticks
        if tried.score > result.score:
            best, result = plan, tried
    return best, spent


def _play(
    fork: CampaignMatch, style: Style, least_core: int, most_ticks: int = _LONGEST_TICKS
) -> _Result:
    """Gives up once the core is below `least_core`, since it never heals."""
    state, expert = fork.state, Expert(0, 0, style)
    began, core = state.tick, state.core_health
    while not state.outcome and state.core_health >= least_core and state.tick < began + most_ticks:
        advance(fork, None if state.tick % style.think_ticks else expert)
    living = sum(enemy.health for enemy in state.enemies.values())
    score = (state.core_health, state.kills, -living)
    return _Result(score, state.core_health == core, state.tick - began)


def _first_style(barred: str) -> Style:
    return replace(PRACTISED, tastes=((barred, 0),))


def _other_loadout(loadout: Loadout, choices: Choices, rng: Rng) -> Loadout:
    """With one summon changed and the talents to suit, or with one talent put first."""
    summons, talents = loadout
    others = [id_ for id_ in choices.summons if id_ not in summons]
    if len(choices.summons) > 1 and rng.chance(70):
        kept = rng.shuffled(summons)[: MAX_SUMMONS - 1 if others else max(1, len(summons) - 1)]
        added = [rng.choice(others)] if others else []
        return choices.practised(tuple(sorted([*kept, *added])))
    useful = choices.useful_talents(summons)
    wishes = [*rng.shuffled([id_ for id_ in useful if id_ not in talents]), *useful]
    first = choices.affordable(wishes)[:1]
    taken = choices.affordable([*first, *rng.shuffled(talents), *useful])
    return loadout if set(taken) == set(talents) else Loadout(summons, taken)


def _other_style(style: Style, setup: CampaignSetup, rng: Rng) -> Style:
    """With other plots in favour, another liking for a line of towers, and one habit changed."""
    tastes, parents = dict(style.tastes), [form.parent for form in setup.forms.values()]
    # Each of these forms begins a line, or a branch of one.
    heads = [
        f.id for f in setup.forms.values() if parents.count(f.parent) > 1 and tastes.get(f.id) != 0
    ]
    if heads:
        tastes[rng.choice(heads)] = rng.choice((40, 70, 100, 140, 200))
    habits = {
        "final_form_percent": (100, 135, 180, 250),
        "later_waves_percent": (30, 60, 85, 110),
        "most_evolving": (1, 2, 3),
        "pack": (2, 3, 4, 6),
        "pins": (True, False),
        "calls_waves": (True, False),
    }
    habit = rng.choice(list(habits))
    return replace(
        style,
        tastes=tuple(tastes.items()),
        plot_seed=rng.below(1000),
        plot_percent=rng.choice((5, 15)),
        **{habit: rng.choice(habits[habit])},
    )
