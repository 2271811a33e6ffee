"""The codex's pages on how a campaign battle works."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

from baluarte.nodes.campaign import wording
from baluarte.nodes.common.lookup import icon
from baluarte.nodes.common.text import figure, number, tr
from baluarte.nodes.menus.codex_page import Cell, CodexPage, Entry
from baluarte.nodes.shell.game import game
from baluarte_rules.campaign import (
    DAILY,
    DIFFICULTIES,
    ENDLESS_STAGES,
    MAX_SUMMONS,
    STAGES,
    TARGETINGS,
    WEIGHTS,
    SummonKind,
    enemy_kinds,
    stage_setup,
    summon_kinds,
    wave_of,
)

_Table = list[list[Cell]]
_SAMPLE_WAVES = (1, 10, 20, 30, 50)


class _Rule(NamedTuple):
    icon: str
    table: Callable[[], _Table] | None = None
    sprite: tuple[str, float] | None = None
    """A scene and its zoom, shown in place of the icon."""


def entries() -> list[Entry]:
    rules = {
        "core": _Rule("core", sprite=("campaign/core", 1.2)),
        "waves": _Rule("wave"),
        "building": _Rule("xp", _rewards, ("campaign/plot", 2.0)),
        "plans": _Rule("plan"),
        "targeting": _Rule("target_first", _targetings),
        "summoning": _Rule("stay", _stays, ("campaign/circle", 1.4)),
        "spells": _Rule("pin", _bursts),
        "resistance": _Rule("resistance"),
        "stars": _Rule("star", _stars),
        "difficulty": _Rule("heroic", _difficulties),
        "rewinding": _Rule("rewind"),
        "ribbons": _Rule("ribbon"),
        "recordings": _Rule("play"),
        "endless": _Rule("endless", _endless_growth),
        "daily": _Rule("daily", _daily_points),
    }
    return [
        Entry(id_, f"rule.{id_}.name", icon(rule.icon), partial(_write, id_, rule))
        for id_, rule in rules.items()
    ]


def row(name_key: str, values: Iterable[object]) -> list[Cell]:
    return [Cell(name_key, "SmallLabel"), *(Cell(figure(value)) for value in values)]


def weights_row(name_key: str) -> list[Cell]:
    cells = (Cell(f"weight.{each}", "SmallLabel", icon(f"weight_{each}")) for each in WEIGHTS)
    return [Cell(name_key, "SmallLabel"), *cells]


def _write(id_: str, rule: _Rule, page: CodexPage) -> None:
    if rule.sprite:
        page.sprite(*rule.sprite)
    else:
        page.emblem(icon(rule.icon))
    *opening, last = tr(f"rule.{id_}.text", **_shared_figures()).split("\n")
    for paragraph in opening:
        page.paragraph(paragraph, beside=True)
    page.paragraph(last)
    if rule.table:
        page.table(rule.table())


def _shared_figures() -> dict[str, object]:
    setup = stage_setup(STAGES[0], ruleset=game().ruleset)
    return {
        "last_stage": wording.stage_name(STAGES[-1]),
        "sell_percent": setup.sell_percent,
        "slots": setup.bar_slots,
        "limit": MAX_SUMMONS,
        "cadence": wording.seconds(setup.magic.cadence_ticks),
        "last_rest": wording.seconds(setup.waves[-1].rest_ticks),
    }


def _summon_of_each_weight() -> list[SummonKind]:
    kinds = summon_kinds(game().ruleset).values()
    return [next(kind for kind in kinds if kind.weight == weight) for weight in WEIGHTS]


def _rewards() -> _Table:
    rewards = (enemy.xp for enemy in enemy_kinds(STAGES[0], game().ruleset)[: len(WEIGHTS)])
    return [weights_row("codex.enemy_class"), row("codex.reward", rewards)]


def _targetings() -> _Table:
    return [[Cell(f"targeting.{id_}", picture=icon(f"target_{id_}")) for id_ in TARGETINGS]]


def _stays() -> _Table:
    stays = (wording.seconds(kind.stay_ticks) for kind in _summon_of_each_weight())
    return [weights_row("codex.summon_class"), row("stat.stay", stays)]


def _bursts() -> _Table:
    kinds = _summon_of_each_weight()
    return [
        weights_row("codex.summon_class"),
        row("stat.splash", (wording.distance(kind.burst_radius) for kind in kinds)),
        row("codex.burst_limit", (kind.burst_limit for kind in kinds)),
    ]


def _stars() -> _Table:
    setup = stage_setup(STAGES[0], ruleset=game().ruleset)
    least = [
        tr("codex.any"),
        tr("number.percent", percent=setup.two_star_percent),
        tr("number.percent", percent=setup.three_star_percent),
    ]
    stars = (Cell(number(count), picture=icon("star")) for count in (1, 2, 3))
    return [[Cell("rule.stars.name", "SmallLabel"), *stars], row("codex.core_left", least)]


def _difficulties() -> _Table:
    setups = [
        stage_setup(STAGES[0], difficulty=level, ruleset=game().ruleset) for level in DIFFICULTIES
    ]
    levels = (Cell(f"difficulty.{level}", "SmallLabel", icon(level)) for level in DIFFICULTIES)
    return [
        [Cell(wording.stage_name(STAGES[0]), "SmallLabel"), *levels],
        row("codex.core_left", (wording.points(setup.core_health) for setup in setups)),
        row("codex.start_xp", (setup.start_xp for setup in setups)),
    ]


def _endless_growth() -> _Table:
    setup = stage_setup(ENDLESS_STAGES[0], ruleset=game().ruleset)
    waves = (wave_of(setup, number) for number in _SAMPLE_WAVES)
    healths = (tr("number.percent", percent=wave.health_percent) for wave in waves if wave)
    return [row("codex.wave", _SAMPLE_WAVES), row("stat.health", healths)]


def _daily_points() -> _Table:
    scoring = stage_setup(DAILY, ruleset=game().ruleset).scoring
    assert scoring is not None
    return [
        row("codex.per_kill", [scoring.per_kill]),
        row("codex.per_core_percent", [scoring.per_core_percent]),
        row("codex.per_second_left", [scoring.per_second_left]),
    ]
