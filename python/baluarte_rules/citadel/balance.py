"""What Citadel's bots must achieve. Each target holds in each city, not merely on average."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import lru_cache, partial

from baluarte_rules.citadel.commands import StartRaid
from baluarte_rules.citadel.events import RaidEnded, SeasonBegan
from baluarte_rules.citadel.ids import RESOURCES, STAGES, STANCES, TROOPS
from baluarte_rules.citadel.match import CitadelMatch
from baluarte_rules.kernel.balance import Balance, Tallies, Tally, Trial, Verdict

_IDLE = Trial("idle", "idle")
_EXPERT = Trial("expert", "expert")
_trial = partial(Trial, takes_notes=False)  # Notes take longer than the run itself.
_NOVICE = _trial("novice", "novice")
_CASUAL = _trial("novice, Casual", "novice", "casual")
_STEADY = _trial("steady", "steady")
_HEROIC = _trial("expert, Heroic", "expert", "heroic")
_ONE_TROOP = tuple(_trial(f"expert, only {kind}s", f"expert-only-{kind}") for kind in TROOPS)
_NARROWED = (
    _trial("expert, only simple", "expert-only-simple"),
    _trial("expert, only magic", "expert-only-magic"),
    *(_trial(f"expert, always {stance}", f"expert-always-{stance}") for stance in STANCES),
)
_ONE_OF_EACH = _trial("expert, one of each", "expert-one-of-each")

_TARGETS: tuple[tuple[str, tuple[Trial, ...], Callable[[Tally], bool]], ...] = (
    ("idle loses by season 3", (_IDLE,), lambda t: t.wins == 0 and _note(t, "past_season_3") == 0),
    ("novice loses most runs", (_NOVICE,), lambda t: 2 * t.wins < t.matches),
    ("novice wins most runs on Casual", (_CASUAL,), lambda t: 2 * t.wins > t.matches),
    ("one troop wins at most 5 in 20", _ONE_TROOP, lambda t: 20 * t.wins <= 5 * t.matches),
    ("steady wins 10 in 20", (_STEADY,), lambda t: 20 * t.wins >= 10 * t.matches),
    ("expert wins 16 in 20", (_EXPERT,), lambda t: 20 * t.wins >= 16 * t.matches),
    ("expert can win on Heroic", (_HEROIC,), lambda t: t.wins > 0),
)
_BATTLES = 50  # on the war table, for each raid


@lru_cache(maxsize=1)
def _review(run: CitadelMatch) -> Counter[str]:
    """Plays a finished run again, to count what it earned and what its war table showed."""
    match = CitadelMatch(run.setup)
    counts = Counter({f"left_{name}": held for name, held in run.state.city.goods.items()})
    counts["past_season_3"] = run.state.season > 3
    earnings = [dict(match.state.city.goods)]
    orders = run.log[::-1]
    while match.outcome is None:
        while orders and orders[-1].tick == match.tick:
            command = orders.pop().command
            if isinstance(command, StartRaid):
                counts["raids"] += 1
                counts["in_doubt"] += 0.1 <= match.forecast().run(_BATTLES).chance_to_hold <= 0.95
            match.apply(command)
        for event in match.step():
            if isinstance(event, SeasonBegan | RaidEnded):
                earnings.append(event.income if isinstance(event, SeasonBegan) else event.plunder)
    counts.update({f"earned_{name}": sum(each[name] for each in earnings) for name in RESOURCES})
    return counts


_NOTES = (
    "past_season_3",
    "raids",
    "in_doubt",
    *(f"{what}_{name}" for what in ("earned", "left") for name in RESOURCES),
)


def _count(name: str, run: CitadelMatch) -> int:
    return _review(run)[name]


def _note(tally: Tally, name: str) -> int:
    return tally.notes[_NOTES.index(name)]


def _verdicts(tallies: Tallies) -> Iterator[Verdict]:
    for target, trials, holds in _TARGETS:
        counted = [tallies[trial, stage] for trial in trials for stage in STAGES]
        measured = f"won {sum(t.wins for t in counted)} of {sum(t.matches for t in counted)}"
        yield Verdict(target, all(map(holds, counted)), measured)

    experts = [tallies[_EXPERT, stage] for stage in STAGES]
    unspent, name = max(
        (_note(t, f"left_{name}") / _note(t, f"earned_{name}"), name)
        for t in experts
        for name in RESOURCES
    )
    measured = f"at most {unspent:.0%}, of its {name}"
    yield Verdict("expert leaves under 20% of each resource", unspent < 0.2, measured)
    doubt = [_note(t, "in_doubt") / _note(t, "raids") for t in experts]
    measured = ", ".join(f"{share:.0%}" for share in doubt)
    yield Verdict("expert sees odds of 10-95% before 1 raid in 4", min(doubt) >= 0.25, measured)

    for trial in _NARROWED:
        own = [tallies[trial, stage].wins for stage in STAGES]
        is_worse = all(wins < best.wins for wins, best in zip(own, experts, strict=True))
        measured = f"won {sum(own)}, against {sum(t.wins for t in experts)}"
        yield Verdict(f"{trial.title}, wins less", is_worse, measured)


BALANCE = Balance(
    seeds=20,
    score="seasons_held",
    trials=(
        _IDLE,
        _NOVICE,
        _CASUAL,
        _STEADY,
        _EXPERT,
        _HEROIC,
        *_ONE_TROOP,
        _ONE_OF_EACH,
        *_NARROWED,
    ),
    judge=lambda tallies: list(_verdicts(tallies)),
    notes=tuple((name, partial(_count, name)) for name in _NOTES),
)
