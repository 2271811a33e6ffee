"""What the bots of Wires must achieve."""

from collections.abc import Iterator, Sequence

from baluarte_rules.kernel.balance import Balance, Tallies, Trial, Verdict
from baluarte_rules.wires.bots.formations import FIXED
from baluarte_rules.wires.ids import NEIGHBOURHOODS, STAGE

_ALL = (STAGE, *NEIGHBOURHOODS)
LOSERS = (
    Trial("idle", "idle"),
    Trial("expert, filling every tile", "filler"),
    Trial("expert, pressing every line", "expert-pressing"),
)
FORMATIONS = tuple(
    Trial(f"one formation: {name}", f"formation-{name}", stages=NEIGHBOURHOODS) for name in FIXED
)
STEADY = Trial("steady", "steady")
EXPERT = Trial("expert", "expert")
_MISSED_MOST_IN = {
    "normal": ("wires-7",),
    "flying": ("wires-4", "wires-6"),
    "boxer": ("wires-2",),
    "charmer": ("wires-6", "wires-8"),
    "shield": ("wires-3",),
    "weight": (STAGE,),
    "slow": ("wires-4", "wires-7"),
    "regeneration": ("wires-8",),
}
WITHOUT = tuple(
    Trial(f"expert, no {name}", f"expert-no-{name}", stages=stages)
    for name, stages in _MISSED_MOST_IN.items()
)


def _judge(tallies: Tallies) -> list[Verdict]:
    return list(_verdicts(tallies))


def _verdicts(tallies: Tallies) -> Iterator[Verdict]:
    def won(trial: Trial, stages: Sequence[str] = _ALL) -> tuple[int, int]:
        counted = [tallies[trial, stage] for stage in stages]
        return sum(each.wins for each in counted), sum(each.matches for each in counted)

    def share(trial: Trial, stage: str) -> float:
        return tallies[trial, stage].wins / tallies[trial, stage].matches

    def told(trial: Trial) -> str:
        return "won {} of {}".format(*won(trial))

    for trial in LOSERS:
        yield Verdict(f"{trial.title} always loses", won(trial)[0] == 0, told(trial))
    for trial in FORMATIONS:
        mostly = [stage for stage in NEIGHBOURHOODS if share(trial, stage) >= 0.5]
        measured = f"won half or more on {', '.join(mostly) or 'none'}"
        yield Verdict(
            f"{trial.title} wins at most three neighbourhoods", len(mostly) <= 3, measured
        )
    wins, matches = won(STEADY)
    is_met = wins >= 0.6 * matches and all(share(STEADY, stage) for stage in _ALL)
    yield Verdict("steady wins 60%, and some on each stage", is_met, told(STEADY))
    is_met = all(share(EXPERT, stage) >= 0.8 for stage in _ALL)
    yield Verdict("expert wins 16 in 20 on each stage", is_met, told(EXPERT))
    unspent = max(100 * left // earned for left, earned in (tallies[EXPERT, s].notes for s in _ALL))
    yield Verdict("expert leaves under 15% of its acorns", unspent < 15, f"at most {unspent}%")
    for trial in WITHOUT:
        pairs = {s: (tallies[trial, s].score, tallies[EXPERT, s].score) for s in trial.stages or ()}
        measured = "; ".join(f"{own} against {best} on {s}" for s, (own, best) in pairs.items())
        is_met = any(own < best for own, best in pairs.values())
        yield Verdict(f"{trial.title} earns fewer stars somewhere", is_met, measured)


BALANCE = Balance(
    seeds=20,
    score="stars",
    trials=(*LOSERS, *FORMATIONS, STEADY, EXPERT, *WITHOUT),
    judge=_judge,
    notes=(
        ("left", lambda match: match.state.money),
        ("had", lambda match: match.setup.start_money + match.state.earned),
    ),
)
