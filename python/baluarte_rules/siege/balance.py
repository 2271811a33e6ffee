"""What the bots must achieve, with one player and with four."""

from collections.abc import Callable

from baluarte_rules.kernel.balance import Balance, Tallies, Tally, Trial, Verdict
from baluarte_rules.siege.ids import BOSSES, DIFFICULTIES, STAGES


def _pair(bot: str, difficulty: str) -> tuple[Trial, ...]:
    title = f"{bot}, {difficulty.capitalize()}"
    return tuple(Trial(f"{title}, {players}P", bot, difficulty, players) for players in (1, 4))


_IDLE = _pair("idle", "normal")
_NORMAL, _HELL = _pair("expert", "normal"), _pair("expert", "hell")
_NO_TURRETS = _pair("expert-no-turrets", "nightmare")
_VETERANS = tuple(trial for each in DIFFICULTIES[1:] for trial in _pair("veteran", each))


def _beats_every_boss(tally: Tally) -> bool:
    """A veteran picks the bosses in turn, so so few defeats leave none of them unbeaten."""
    return tally.matches - tally.wins < tally.matches // len(BOSSES)


# Each must hold on each map, not merely on average.
_TARGETS: tuple[tuple[str, tuple[Trial, ...], Callable[[Tally], bool]], ...] = (
    ("idle always loses", _IDLE, lambda t: t.wins == 0),
    ("with no points, expert wins Normal 8 in 10", _NORMAL, lambda t: 10 * t.wins >= 8 * t.matches),
    ("with no points, expert always loses Hell", _HELL, lambda t: t.wins == 0),
    ("with no turrets, expert always loses Nightmare", _NO_TURRETS, lambda t: t.wins == 0),
    ("with the points earned by then, each difficulty is won", _VETERANS, lambda t: t.wins > 0),
    ("with those points, each boss is beaten on Nightmare", _VETERANS[:2], _beats_every_boss),
)


def _judge(tallies: Tallies) -> list[Verdict]:
    verdicts = []
    for target, trials, holds in _TARGETS:
        counted = [tallies[trial, stage] for trial in trials for stage in STAGES]
        measured = f"won {sum(t.wins for t in counted)} of {sum(t.matches for t in counted)}"
        verdicts.append(Verdict(target, all(map(holds, counted)), measured))
    return verdicts


BALANCE = Balance(
    seeds=10,
    score="tower_health",
    trials=(*_IDLE, *_NORMAL, *_HELL, *_NO_TURRETS, *_VETERANS),
    judge=_judge,
)
