"""What the bots of Wires must achieve."""

from collections.abc import Iterator, Sequence

from baluarte_rules.kernel.balance import Balance, Tallies, Trial, Verdict
from baluarte_rules.wires.bots.formations import FIXED
from baluarte_rules.wires.ids import NEIGHBOURHOODS, SQUIRRELS, STAGE, UPGRADES

_ALL = (STAGE, *NEIGHBOURHOODS)
LOSERS = (
    Trial("idle", "idle"),
    Trial("expert, filling every tile", "filler"),
    Trial("expert, pressing every line", "expert-pressing"),
)
FORMATIONS = tuple(Trial(f"one formation: {name}", f"formation-{name}") for name in FIXED)
STEADY = Trial("steady", "steady")
EXPERT = Trial("expert", "expert")
WITHOUT = tuple(Trial(f"expert, no {n}", f"expert-no-{n}") for n in (*SQUIRRELS, *UPGRADES))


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
    for trial in WITHOUT:
        played = [stage for stage in _ALL if (trial, stage) in tallies]
        worse = [s for s in played if tallies[trial, s].score < tallies[EXPERT, s].score]
        yield Verdict(f"{trial.title} earns fewer stars somewhere", bool(worse), ", ".join(worse))


BALANCE = Balance(
    seeds=20, score="stars", trials=(*LOSERS, *FORMATIONS, STEADY, EXPERT, *WITHOUT), judge=_judge
)
