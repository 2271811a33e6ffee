"""Citadel as shared code sees it, and what its bots must achieve."""

from collections.abc import Callable

from baluarte_rules.citadel.bots import BOTS
from baluarte_rules.citadel.content import CHECK
from baluarte_rules.citadel.ids import DIFFICULTIES, STAGES
from baluarte_rules.citadel.match import CitadelMatch, start
from baluarte_rules.kernel.balance import Balance, Tallies, Tally, Trial, Verdict
from baluarte_rules.kernel.mode import Mode

_IDLE = Trial("idle", "idle")
_NOVICE = Trial("novice", "novice")
_CASUAL = Trial("novice, Casual", "novice", "casual")
_EXPERT = Trial("expert", "expert")
_HEROIC = Trial("expert, Heroic", "expert", "heroic")
_ONLY_SIMPLE = Trial("expert, only simple", "expert-only-simple")
_ONLY_MAGIC = Trial("expert, only magic", "expert-only-magic")
_ONE_OF_EACH = Trial("expert, one of each", "expert-one-of-each")

# Each must hold in every city.
_TARGETS: tuple[tuple[str, Trial, Callable[[Tally], bool]], ...] = (
    ("idle loses by season 3", _IDLE, lambda t: t.wins == 0 and t.score <= 2 * t.matches),
    ("novice loses most runs", _NOVICE, lambda t: 2 * t.wins < t.matches),
    ("novice wins most runs on Casual", _CASUAL, lambda t: 2 * t.wins > t.matches),
    ("expert wins 16 in 20", _EXPERT, lambda t: 20 * t.wins >= 16 * t.matches),
    ("expert can win on Heroic", _HEROIC, lambda t: t.wins > 0),
)


def _judge(tallies: Tallies) -> list[Verdict]:
    verdicts = []
    for target, trial, holds in _TARGETS:
        missed = [stage for stage in STAGES if not holds(tallies[trial, stage])]
        counted = [tallies[trial, stage] for stage in STAGES]
        measured = f"won {sum(t.wins for t in counted)} of {sum(t.matches for t in counted)}"
        if missed:
            measured += f"; missed on {', '.join(missed)}"
        verdicts.append(Verdict(target, not missed, measured))
    mixed, simple, magic = (
        sum(tallies[trial, stage].wins for stage in STAGES)
        for trial in (_EXPERT, _ONLY_SIMPLE, _ONLY_MAGIC)
    )
    measured = f"won {mixed}, against {simple} and {magic}"
    return [
        *verdicts,
        Verdict("both kinds beat either alone", mixed > max(simple, magic), measured),
    ]


MODE = Mode(
    id=CitadelMatch.mode,
    stages=STAGES,
    difficulties=DIFFICULTIES,
    max_players=1,
    balance=Balance(
        seeds=20,
        score="seasons_held",
        trials=(_IDLE, _NOVICE, _CASUAL, _EXPERT, _HEROIC, _ONLY_SIMPLE, _ONLY_MAGIC, _ONE_OF_EACH),
        judge=_judge,
    ),
    _match_type=CitadelMatch,
    _bots=BOTS,
    _start=lambda stage, seed, difficulty, _players: start(stage, seed, difficulty),
    _data=CHECK,
)
