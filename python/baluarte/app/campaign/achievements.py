"""The campaign's achievements, and the notes that only they need."""

from collections import Counter
from collections.abc import Iterator, Sequence

from baluarte.app.achievements import Achievement, Win
from baluarte.app.campaign.progress import STARS_A_STAGE, stars_of
from baluarte.app.match_stats import HARM, PURCHASE, Note
from baluarte.app.profile import Profile
from baluarte_rules import Event
from baluarte_rules import campaign as rules
from baluarte_rules.campaign import DAILY, ENDLESS_STAGES, PLAY_ORDER, TRIAL

_BOSSES = tuple(stage for stage in PLAY_ORDER if stage.endswith("-boss"))
_ICE = tuple(stage for stage in PLAY_ORDER if stage.startswith("ice-"))
_ENDLESS_WAVES = 25
_THREAD_PERCENT = 10
_FEW_PLOTS = 3
_CHAMPION_KILLS = 60
_REACTION_KINDS = 3
_CAUGHT = 6
_TRAPPED = 5
_STAGGERS = 2


def feat_notes(tick: int, events: Sequence[Event]) -> Iterator[Note]:
    for event in events:
        match event:
            case rules.EnemyKilled(source=source) if source.kind == "device":
                yield Note(tick, "trapped")
            case rules.MoveEnded(is_staggered=True):
                yield Note(tick, "stagger")
            case rules.WaveStarted(number=number, early_ticks=0) if number > 1:
                yield Note(tick, "wave_awaited")


def _is_in_earnest(win: Win) -> bool:
    """One of the game's own stages, and not on Casual."""
    return win.match.setup.stage in PLAY_ORDER and win.match.setup.difficulty != "casual"


def _won_on(profile: Profile, difficulty: str) -> bool:
    return any(profile.stars(stage, difficulty) for stage in PLAY_ORDER)


def _hung_by_a_thread(win: Win) -> bool:
    left: int = win.match.state.core_health
    return 100 * left <= _THREAD_PERCENT * int(win.match.setup.core_health)


def _has_every_line(win: Win) -> bool:
    forms = win.match.setup.forms
    standing = {tower.form for tower in win.match.state.towers if tower and tower.form}
    roots = set()
    for form in standing:
        while forms[form].parent:
            form = forms[form].parent
        roots.add(form)
    return roots >= {"base", "guard-post", "tar-pot", "conduit"}


def _most_kills_of_a_tower(win: Win) -> int:
    kills, most = Counter[str](), 0
    for note in win.notes:
        if note.kind == "plot_kills":
            kills[note.subject] += note.amount
            most = max(most, kills[note.subject])
        elif note.kind == "plot_sold":
            kills[note.subject] = 0
    return most


ACHIEVEMENTS = (
    Achievement("first-watch", "icons/core", lambda p: p.has_won("forest-1")),
    Achievement("pruned", "portraits/enemy_forest_heavy", lambda p: p.has_won("forest-boss")),
    Achievement("shattered", "talents/glassed_sand", lambda p: p.has_won("desert-boss")),
    Achievement("road-of-lights", "portraits/summon_ice_heavy", lambda p: p.has_won("ice-3")),
    Achievement("relieved", "icons/trait_boss", lambda p: p.has_won("ice-boss")),
    Achievement("heroic", "icons/heroic", lambda p: _won_on(p, "heroic")),
    Achievement("trial", "icons/trial", lambda p: _won_on(p, TRIAL)),
    Achievement(
        "full-marks",
        "icons/star",
        lambda p: any(stars_of(p, stage) == STARS_A_STAGE for stage in PLAY_ORDER),
    ),
    Achievement("old-school", "icons/laurel", lambda p: any(map(p.has_laurel, _ICE))),
    Achievement("no-regrets", "icons/ribbon", lambda p: all(map(p.has_ribbon, _BOSSES))),
    Achievement("daily", "icons/daily", lambda p: p.has_won(DAILY)),
    Achievement(
        "long-watch",
        "icons/endless",
        lambda p: any(p.scores.get(stage, 0) >= _ENDLESS_WAVES for stage in ENDLESS_STAGES),
        amount=_ENDLESS_WAVES,
    ),
    Achievement(
        "untouched",
        "talents/shield_wall",
        in_win=lambda w: _is_in_earnest(w) and w.match.setup.stage in _ICE and not w.of(HARM),
    ),
    Achievement("by-a-thread", "icons/health", in_win=_hung_by_a_thread, amount=_THREAD_PERCENT),
    Achievement(
        "stone-alone",
        "towers/icon_b_evo",
        in_win=lambda w: (
            _is_in_earnest(w) and w.match.setup.stage != PLAY_ORDER[0] and not w.of("summon")
        ),
    ),
    Achievement(
        "small-garrison",
        "towers/icon_base",
        in_win=lambda w: (
            _is_in_earnest(w) and len({note.amount for note in w.of(PURCHASE)}) <= _FEW_PLOTS
        ),
        amount=_FEW_PLOTS,
    ),
    Achievement("every-trade", "towers/icon_guard_keep", in_win=_has_every_line),
    Achievement(
        "champion",
        "towers/icon_a_evo",
        in_win=lambda w: _most_kills_of_a_tower(w) >= _CHAMPION_KILLS,
        amount=_CHAMPION_KILLS,
    ),
    Achievement(
        "alchemist",
        "talents/steam",
        in_win=lambda w: len({note.subject for note in w.of("reaction")}) >= _REACTION_KINDS,
        amount=_REACTION_KINDS,
    ),
    Achievement(
        "chain-reaction",
        "talents/wildfire",
        in_win=lambda w: any(note.amount >= _CAUGHT for note in w.of("reaction")),
        amount=_CAUGHT,
    ),
    Achievement(
        "trapper",
        "icons/device_trap",
        in_win=lambda w: len(w.of("trapped")) >= _TRAPPED,
        amount=_TRAPPED,
    ),
    Achievement(
        "interrupted",
        "icons/lightning",
        in_win=lambda w: len(w.of("stagger")) >= _STAGGERS,
        amount=_STAGGERS,
    ),
    Achievement(
        "impatient",
        "talents/bounty",
        in_win=lambda w: _is_in_earnest(w) and not w.of("wave_awaited"),
    ),
)
