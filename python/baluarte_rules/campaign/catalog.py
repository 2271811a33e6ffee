"""Today's figures for towers, summons and enemies, outside any battle."""

from collections.abc import Iterable
from typing import cast

from baluarte_rules.campaign.added import stages_with_a_map
from baluarte_rules.campaign.cross_checks import form_problems
from baluarte_rules.campaign.files import added_stage
from baluarte_rules.campaign.ids import FORMS, MAGICS, STAGES, SUMMONS, WEIGHTS, StageId
from baluarte_rules.campaign.schemas import DATA, EnemiesFile, MagicFile, SummonsFile, TowersFile
from baluarte_rules.campaign.stats import EnemyKind, Form, MagicFigures, SummonKind
from baluarte_rules.campaign.units import HEALTH_SCALE, hundredths, ticks
from baluarte_rules.kernel.errors import require_known


def forms() -> dict[str, Form]:
    """The tower forms by id: `FORMS`, then any that towers.toml adds."""
    entries = DATA.load("towers.toml", TowersFile, form_problems).forms
    return {
        name: Form(
            id=name,
            parent=None if entry.evolves_from == "plot" else entry.evolves_from,
            damage=entry.damage * HEALTH_SCALE,
            range=hundredths(entry.range),
            cadence_ticks=ticks(entry.cadence_seconds),
            cost=entry.cost,
            build_ticks=ticks(entry.build_seconds),
            flight_ticks=ticks(entry.flight_seconds),
            splash_radius=hundredths(entry.splash_radius),
        )
        for name, entry in ((name, entries[name]) for name in dict.fromkeys((*FORMS, *entries)))
    }


def summon_kinds() -> dict[str, SummonKind]:
    """The nine summons, by id."""
    file = DATA.load("summons.toml", SummonsFile)
    return {
        name: SummonKind(
            id=name,
            weight=entry.weight,
            magic=entry.magic,
            damage=entry.damage * HEALTH_SCALE,
            lock_ticks=ticks(entry.lock_seconds),
            stay_ticks=ticks(file.weights[entry.weight].stay_seconds),
            burst_radius=hundredths(file.weights[entry.weight].burst_radius),
            burst_limit=file.weights[entry.weight].burst_limit,
        )
        for name, entry in ((name, file.summons[name]) for name in SUMMONS)
    }


def magic_figures() -> MagicFigures:
    """Spells' range and cadence, and the length of each effect."""
    file = DATA.load("magic.toml", MagicFile)
    return MagicFigures(
        range=hundredths(file.range),
        cadence_ticks=ticks(file.cadence_seconds),
        flight_ticks=ticks(file.flight_seconds),
        blown_ticks=ticks(file.wind.backwards_seconds),
        slowed_ticks=ticks(file.wind.then_slow_seconds),
        slowed_percent=file.wind.slower_percent,
        frozen_ticks=ticks(file.frost.frozen_seconds),
        burning_ticks=ticks(file.fire.burning_seconds),
        burning_percent=file.fire.more_damage_percent,
        paralysed_ticks=ticks(file.lightning.paralysed_seconds),
        weakened_ticks=ticks(file.lightning.weakened_seconds),
    )


def enemy_kinds(stage: str) -> tuple[EnemyKind, ...]:
    """A stage's light, medium and heavy enemy."""
    zone = zone_of(stage)
    file = DATA.load("enemies.toml", EnemiesFile)
    magic = DATA.load("magic.toml", MagicFile)
    entry = file.stages[_enemies_of(stage)]
    return tuple(
        EnemyKind(
            id=f"{zone}-{weight}",
            weight=weight,
            health=entry.health[column] * HEALTH_SCALE,
            attack_per_second=entry.attack[column] * HEALTH_SCALE,
            xp=file.xp[column],
            resistance={name: _resistance(entry.resistance[name][column]) for name in MAGICS},
            fire_kill_percent=magic.fire.kill_percent[column],
            weakened_percent=magic.lightning.less_attack_percent[column],
        )
        for column, weight in enumerate(WEIGHTS)
    )


def zone_of(stage: str) -> str:
    """`forest`, `desert` or `ice`."""
    return _enemies_of(stage).partition("-")[0]


def stage_after(stage: str) -> str | None:
    """The stage that winning this one opens, or None after the last or an added one."""
    require_known("stage", stage, stages_with_a_map())
    if stage not in STAGES:
        return None
    return next(iter(STAGES[STAGES.index(stage) + 1 :]), None)


def summons_unlocked_by(won_stages: Iterable[str]) -> tuple[str, ...]:
    """The summons of a player who has won these stages, in the order of `SUMMONS`."""
    won = list(won_stages)
    entries = DATA.load("summons.toml", SummonsFile).summons
    return tuple(name for name in SUMMONS if entries[name].unlocked_by in won)


def summon_unlocked_by(stage: str) -> str | None:
    """The summon that winning this stage earns."""
    require_known("stage", stage, stages_with_a_map())
    return next(iter(summons_unlocked_by([stage])), None)


def magic_damage(summon: SummonKind, enemy: EnemyKind) -> int | None:
    """What one spell takes from an enemy that is not burning; None if the enemy is immune."""
    resistance = enemy.resistance[summon.magic]
    return None if resistance is None else max(0, summon.damage - resistance)


def _enemies_of(stage: str) -> StageId:
    require_known("stage", stage, stages_with_a_map())
    added = added_stage(stage)
    return added.enemies_of if added else cast(StageId, stage)


def _resistance(written: int | str) -> int | None:
    return None if isinstance(written, str) else written * HEALTH_SCALE
