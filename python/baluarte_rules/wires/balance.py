"""What the bots of Wires must achieve."""

from baluarte_rules.kernel.balance import Balance, Tallies, Tally, Trial, Verdict
from baluarte_rules.wires.ids import STAGE

IDLE = Trial("idle", "idle")
NOVICE = Trial("novice", "novice")
EXPERT = Trial("expert", "expert")
FILLER = Trial("expert, filling every tile", "filler")
ONLY_NORMAL = Trial("expert, only normal squirrels", "expert-only-normal")
ENDLESS = Trial("expert, endless", "expert-endless")


def _measured(tally: Tally) -> str:
    return f"won {tally.wins} of {tally.matches}; completed {tally.least} to {tally.most} rounds"


def _judge(tallies: Tallies) -> list[Verdict]:
    idle, novice, expert, filler, plain = (
        tallies[trial, STAGE] for trial in (IDLE, NOVICE, EXPERT, FILLER, ONLY_NORMAL)
    )
    targets = (
        ("idle loses round 1", idle, idle.most == 0),
        ("novice loses in rounds 3 to 7", novice, novice.least >= 2 and novice.most <= 6),
        ("expert wins 16 in 20", expert, 20 * expert.wins >= 16 * expert.matches),
        ("filling every tile loses", filler, filler.wins == 0),
        ("normal squirrels alone mostly lose", plain, 2 * plain.wins < plain.matches),
    )
    return [Verdict(target, met, _measured(tally)) for target, tally, met in targets]


BALANCE = Balance(
    seeds=20,
    score="rounds",
    trials=(IDLE, NOVICE, EXPERT, FILLER, ONLY_NORMAL, ENDLESS),
    judge=_judge,
)
