"""What the campaign's bots must achieve."""

from collections.abc import Callable, Sequence

from baluarte_rules.campaign.bots import STALLERS
from baluarte_rules.campaign.ids import CHALLENGES, FRONTIER_STAGES, STAGES
from baluarte_rules.kernel.balance import Balance, Tallies, Tally, Trial, Verdict

IDLE = Trial("idle", "idle")
NOVICE = Trial("novice", "novice")
CASUAL = Trial("novice, Casual", "novice", "casual")
EXPERT = Trial("expert", "expert")
HEROIC = Trial("expert, Heroic", "expert", "heroic")
NO_SUMMONS = Trial("expert, no summons", "expert-no-summons")
ONLY_A = Trial("expert, only A", "expert-only-a")
ONLY_B = Trial("expert, only B", "expert-only-b")
STALLING = tuple(Trial(bot, bot) for bot in STALLERS)

_Test = Callable[[Tally], bool]
_FROM_DESERT_2 = STAGES[STAGES.index("desert-2") :]
_ICE = STAGES[STAGES.index("ice-1") :]

# Each must hold on each of its stages, not merely on average.
_TARGETS: tuple[tuple[str, Sequence[Trial], Sequence[str], _Test], ...] = (
    ("idle always loses", [IDLE], STAGES, lambda t: t.wins == 0),
    ("novice always wins forest-1", [NOVICE], STAGES[:1], lambda t: t.wins == t.matches),
    ("novice mostly loses from desert-2 on", [NOVICE], _FROM_DESERT_2, lambda t: _loses_most(t)),
    ("novice mostly wins on Casual", [CASUAL], STAGES, lambda t: _wins_most(t)),
    ("expert wins 18 in 20", [EXPERT], STAGES, lambda t: 20 * t.wins >= 18 * t.matches),
    ("expert can win on Heroic", [HEROIC], STAGES, lambda t: t.wins > 0),
    ("with no summons, expert mostly loses in Ice", [NO_SUMMONS], _ICE, lambda t: _loses_most(t)),
    ("every staller always loses", STALLING, STAGES, lambda t: t.wins == 0),
)


def _wins_most(tally: Tally) -> bool:
    return 2 * tally.wins > tally.matches


def _loses_most(tally: Tally) -> bool:
    return 2 * tally.wins < tally.matches


def _judge(tallies: Tallies) -> list[Verdict]:
    verdicts = []
    for target, trials, stages, holds in _TARGETS:
        missed = [s for s in stages if not all(holds(tallies[trial, s]) for trial in trials)]
        counted = [tallies[trial, stage] for trial in trials for stage in stages]
        measured = f"won {sum(t.wins for t in counted)} of {sum(t.matches for t in counted)}"
        if missed:
            measured += f"; missed on {', '.join(missed)}"
        verdicts.append(Verdict(target, not missed, measured))
    for branch, trial in (("A", ONLY_A), ("B", ONLY_B)):
        worse = [s for s in STAGES if tallies[trial, s].score < tallies[EXPERT, s].score]
        target = f"only {branch} keeps less core health than the mix on two stages"
        verdicts.append(Verdict(target, len(worse) >= 2, f"less on {', '.join(worse) or 'none'}"))
    return verdicts


BALANCE = Balance(
    seeds=20,
    score="core_health",
    trials=(IDLE, NOVICE, CASUAL, EXPERT, HEROIC, NO_SUMMONS, ONLY_A, ONLY_B, *STALLING),
    judge=_judge,
    left_out=(*CHALLENGES, *FRONTIER_STAGES),
)
