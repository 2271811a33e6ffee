"""What the bots must achieve. Each target holds on each map, not merely on average."""

from collections.abc import Callable, Iterator

from baluarte_rules.kernel.balance import Balance, Tallies, Tally, Trial, Verdict
from baluarte_rules.siege.ids import BOSSES, DIFFICULTIES, STAGES, WAVES


def _pair(bot: str, difficulty: str, most_seeds: int | None = None) -> tuple[Trial, ...]:
    title = f"{bot}, {difficulty.capitalize()}"
    return tuple(Trial(f"{title}, {n}P", bot, difficulty, n, most_seeds) for n in (1, 4))


_IDLE = _pair("idle", "normal")
_STILL = Trial("still, with teammate", "still-with-teammate", players=2)
_CAMPER = Trial("camper", "camper")
_RANDOM = Trial("expert, turrets at random", "expert-random-turrets")
_STILL_BOSS = Trial("expert, still against the boss", "expert-still-boss", most_seeds=len(BOSSES))
_STEADY = (
    Trial("steady", "steady"),
    Trial("steady, with teammate", "steady-with-teammate", players=2),
)
_NORMAL, _HELL = _pair("expert", "normal"), _pair("expert", "hell")
_VETERANS = tuple(trial for each in DIFFICULTIES[1:] for trial in _pair("veteran", each, 2))
# Normal leaves too much to spare to tell one loadout from another.
_PRESSED = Trial("expert, Nightmare, 1P", "expert", "nightmare")
_MISSED_MOST_ON = {
    "rapid": "siege-crossroads",
    "mortar": "siege-cemetery",
    "frost": "siege-cemetery",
    "rifle": "siege-yard",
    "shotgun": "siege-crossroads",
    "piercer": "siege-cemetery",
    "flamer": "siege-plaza",
}
_WITHOUT = {
    Trial(f"the same, no {name}", f"expert-no-{name}", "nightmare", stages=(stage,)): stage
    for name, stage in _MISSED_MOST_ON.items()
}
_LAST_STILL_WAVE = 6

_TARGETS: tuple[tuple[str, tuple[Trial, ...], Callable[[Tally], bool]], ...] = (
    ("idle always loses", _IDLE, lambda t: t.wins == 0),
    ("still, with teammate, always loses by wave 6", (_STILL,), lambda t: t.notes[0] == 0),
    ("camper wins at most 1 in 10", (_CAMPER,), lambda t: t.wins <= 0.1 * t.matches),
    ("turrets at random win at most 3 in 10", (_RANDOM,), lambda t: t.wins <= 0.3 * t.matches),
    (
        "standing still, expert meets each boss and loses",
        (_STILL_BOSS,),
        lambda t: t.wins == 0 and t.notes[1] == t.matches,
    ),
    ("steady wins 6 in 10, alone and with teammate", _STEADY, lambda t: t.wins >= 0.6 * t.matches),
    ("with no points, expert wins Normal 8 in 10", _NORMAL, lambda t: t.wins >= 0.8 * t.matches),
    ("with no points, expert always loses Hell", _HELL, lambda t: t.wins == 0),
    ("with the points earned by then, each difficulty is won", _VETERANS, lambda t: t.wins > 0),
)


def _verdicts(tallies: Tallies) -> Iterator[Verdict]:
    for target, trials, holds in _TARGETS:
        counted = [tallies[trial, stage] for trial in trials for stage in STAGES]
        measured = f"won {sum(t.wins for t in counted)} of {sum(t.matches for t in counted)}"
        yield Verdict(target, all(map(holds, counted)), measured)
    for trial, stage in _WITHOUT.items():
        own, best = (_result(tallies[each, stage]) for each in (trial, _PRESSED))
        measured = "{:.1f} waves and {} health, against {:.1f} and {}".format(*own, *best)
        target = f"expert does worse with {trial.bot.removeprefix('expert-').replace('-', ' ')}"
        yield Verdict(target, own < best, f"{measured}, on {stage}")


def _result(tally: Tally) -> tuple[float, int]:
    """The mean waves beaten, with the boss as the eleventh, and then the tower's mean health."""
    return (tally.notes[2] + tally.wins) / tally.matches, tally.score // tally.matches


BALANCE = Balance(
    seeds=10,
    score="tower_health",
    trials=(
        *_IDLE,
        _STILL,
        _CAMPER,
        _RANDOM,
        _STILL_BOSS,
        *_STEADY,
        *_NORMAL,
        *_HELL,
        *_VETERANS,
        _PRESSED,
        *_WITHOUT,
    ),
    judge=lambda tallies: list(_verdicts(tallies)),
    notes=(
        ("outlasted", lambda match: match.state.waves_cleared >= _LAST_STILL_WAVE),
        ("met_boss", lambda match: match.state.wave > WAVES),
        ("waves", lambda match: match.state.waves_cleared),
    ),
)
