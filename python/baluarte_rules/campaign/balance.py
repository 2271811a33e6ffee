"""What the campaign's bots must achieve."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from msgspec.structs import replace

from baluarte_rules.campaign.bots import STALLERS
from baluarte_rules.campaign.bots.recipes import RECIPES
from baluarte_rules.campaign.ids import CHALLENGES, FRONTIER_STAGES, PLAY_ORDER, STAGES, TRIAL
from baluarte_rules.campaign.match import CampaignMatch
from baluarte_rules.kernel.balance import Balance, Tallies, Tally, Trial, Verdict

_PLANNER_SEEDS = 5
_LATER_SIX = STAGES[STAGES.index("desert-1") :]

LOSERS = tuple(Trial(bot, bot) for bot in ("idle", *STALLERS))
NOVICE = Trial("novice", "novice", stages=STAGES[:1])
CASUAL = Trial("novice, Casual", "novice", "casual")
STEADY = Trial("steady", "steady")
EXPERT = Trial("expert", "expert")
NO_TALENTS = Trial("expert, no talents", "expert-no-talents", stages=STAGES)
BLIND = tuple(Trial(bot, bot, stages=(*_LATER_SIX, *FRONTIER_STAGES)) for bot in RECIPES)
PLANNER = Trial("planner", "planner", most_seeds=_PLANNER_SEEDS)
HEROIC = Trial("planner, Heroic", "planner", "heroic", most_seeds=_PLANNER_SEEDS)
TRIALS = Trial("planner, trial", "planner", TRIAL, most_seeds=_PLANNER_SEEDS)

# For each thing, a battle in which the planner should miss it.
_MISSED_ON = {
    "guards": (TRIALS, "forest-2"),
    "tar": (TRIALS, "forest-6"),
    "conduit": (TRIALS, "desert-1"),
    "a": (TRIALS, "desert-boss"),
    "b": (HEROIC, "forest-2"),
    "forest-light": (HEROIC, "forest-2"),
    "forest-medium": (TRIALS, "forest-3"),
    "forest-heavy": (TRIALS, "desert-6"),
    "desert-light": (TRIALS, "desert-2"),
    "desert-medium": (TRIALS, "desert-3"),
    "desert-heavy": (TRIALS, "ice-1"),
    "ice-light": (TRIALS, "ice-2"),
    "ice-medium": (TRIALS, "ice-3"),
    "ice-heavy": (TRIALS, "ice-boss"),
    "storm": (TRIALS, "forest-5"),
    "wildfire": (TRIALS, "desert-boss"),
    "overload": (TRIALS, "desert-5"),
    "steam": (TRIALS, "ice-5"),
    "blizzard": (TRIALS, "ice-6"),
    "shatter": (TRIALS, "ice-boss"),
}
BARRED = {
    thing: replace(
        whole, title=f"{whole.title}, no {thing}", bot=f"planner-no-{thing}", stages=(stage,)
    )
    for thing, (whole, stage) in _MISSED_ON.items()
}


def _xp_spent(match: CampaignMatch) -> int:
    devices = zip(match.setup.devices, match.state.devices, strict=True)
    towers = [(plot, tower) for plot, tower in enumerate(match.state.towers) if tower]
    return sum(tower.invested_xp + match.cancel_refund(plot) for plot, tower in towers) + sum(
        device.cost * timers.uses for device, timers in devices
    )


_NOTES: dict[str, Callable[[CampaignMatch], int]] = {
    "three_stars": lambda match: match.stars == 3,
    "xp_left": lambda match: match.state.xp,
    "xp_spent": _xp_spent,
}


def _noted(tally: Tally, name: str) -> int:
    return dict(zip(_NOTES, tally.notes, strict=False)).get(name, 0)


def _cells(tallies: Tallies, *trials: Trial) -> list[tuple[str, Tally]]:
    return [(stage, tally) for (trial, stage), tally in tallies.items() if trial in trials]


def _won(cells: Sequence[tuple[str, Tally]]) -> tuple[int, int]:
    return sum(t.wins for _, t in cells), sum(t.matches for _, t in cells)


def _mean(tallies: Sequence[Tally]) -> int:
    return sum(each.score for each in tallies) // max(1, sum(each.matches for each in tallies))


def _listed(stages: Iterable[str]) -> str:
    return ", ".join(dict.fromkeys(stages)) or "none"


def _on_each(
    target: str, cells: list[tuple[str, Tally]], holds: Callable[[Tally], bool]
) -> Verdict:
    """It must hold on each stage, not merely on average."""
    missed = [stage for stage, tally in cells if not holds(tally)]
    measured = "won {} of {}".format(*_won(cells))
    measured += f"; missed on {_listed(missed)}" if missed else ""
    return Verdict(target, bool(cells) and not missed, measured)


def _in_all(target: str, cells: list[tuple[str, Tally]], percent: int) -> Verdict:
    wins, matches = _won(cells)
    return Verdict(target, 100 * wins >= percent * matches > 0, f"won {wins} of {matches}")


def _share(percent: int) -> Callable[[Tally], bool]:
    return lambda tally: 100 * tally.wins >= percent * tally.matches


def _unspent(tallies: Tallies) -> Verdict:
    percents = {
        stage: 100 * left // max(1, left + _noted(tally, "xp_spent"))
        for stage, tally in _cells(tallies, EXPERT)
        for left in [_noted(tally, "xp_left")]
    }
    worst = max(percents, key=percents.__getitem__, default="none")
    target, most = "expert leaves under 15% of its XP on each stage", percents.get(worst, 100)
    return Verdict(target, most < 15, f"at most {most}%, on {worst}")


def _blind(tallies: Tallies, trial: Trial) -> Verdict:
    """A recipe has won a stage, or its three stars, if it does so on half of the seeds."""
    cells = _cells(tallies, trial)
    won = [stage for stage, tally in cells if _share(50)(tally)]
    new, old = [s for s in won if s in FRONTIER_STAGES], [s for s in won if s in _LATER_SIX]
    perfect = [s for s, t in cells if s in _LATER_SIX and 2 * _noted(t, "three_stars") >= t.matches]
    return Verdict(
        f"{trial.title} wins at most 4 of the twelve and 3 of the six, 1 with three stars",
        bool(cells) and len(new) <= 4 and len(old) <= 3 and len(perfect) <= 1,
        f"{len(new)}, {len(old)} and {len(perfect)}: won {_listed(won)}",
    )


def _beside_expert(tallies: Tallies) -> Verdict:
    cells, experts = _cells(tallies, PLANNER), dict(_cells(tallies, EXPERT))
    pairs = [(stage, tally, experts[stage]) for stage, tally in cells if stage in experts]
    fewer = [stage for stage, a, b in pairs if a.wins * b.matches < b.wins * a.matches]
    own, other = _mean([each[1] for each in pairs]), _mean([each[2] for each in pairs])
    return Verdict(
        "planner wins as often as expert on each stage, and keeps as much core in all",
        bool(pairs) and not fewer and own >= other,
        f"mean core {own} against {other}; less often on {_listed(fewer)}",
    )


def _missed(tallies: Tallies, thing: str) -> Verdict:
    target, (trial, stage) = f"planner does worse without {thing}", _MISSED_ON[thing]
    whole, barred = tallies.get((trial, stage)), tallies.get((BARRED[thing], stage))
    if whole is None or barred is None:
        return Verdict(target, False, "not played")
    less, more = _mean([barred]), _mean([whole])
    return Verdict(target, less < more, f"mean core {less} against {more}, on {stage}")


def _verdicts(tallies: Tallies) -> Iterator[Verdict]:
    def cells(*trials: Trial) -> list[tuple[str, Tally]]:
        return _cells(tallies, *trials)

    yield _on_each("idle and the stallers always lose", cells(*LOSERS), lambda t: not t.wins)
    yield _on_each("novice always wins forest-1", cells(NOVICE), _share(100))
    yield _in_all("novice wins most battles on Casual", cells(CASUAL), 51)
    yield _in_all("steady wins 70% in all", cells(STEADY), 70)
    yield _on_each("steady wins 40% on each stage", cells(STEADY), _share(40))
    yield _on_each("expert wins 80% on each stage", cells(EXPERT), _share(80))
    yield _on_each(
        "with no talents, expert wins 80% on each of the nine", cells(NO_TALENTS), _share(80)
    )
    yield _unspent(tallies)
    yield from (_blind(tallies, trial) for trial in BLIND)
    yield _on_each("planner wins each stage on Heroic", cells(HEROIC), lambda t: t.wins > 0)
    yield _on_each("planner wins each trial", cells(TRIALS), lambda t: t.wins > 0)
    yield _beside_expert(tallies)
    yield from (_missed(tallies, thing) for thing in BARRED)


BALANCE = Balance(
    seeds=20,
    score="core_health",
    trials=(
        *(*LOSERS, NOVICE, CASUAL, STEADY, EXPERT, NO_TALENTS, *BLIND),
        *(PLANNER, HEROIC, TRIALS, *BARRED.values()),
    ),
    judge=lambda tallies: list(_verdicts(tallies)),
    left_out=CHALLENGES,
    notes=tuple(_NOTES.items()),
    tables=(PLAY_ORDER[:7], PLAY_ORDER[7:14], PLAY_ORDER[14:]),
)
