"""Puts a battle's setup together from the data files."""

from collections.abc import Iterable, Sequence
from typing import cast

from baluarte_rules.campaign import catalog
from baluarte_rules.campaign.added import stages_with_a_map
from baluarte_rules.campaign.challenges import as_daily, as_endless, ground_of
from baluarte_rules.campaign.cross_checks import star_problems, wave_problems
from baluarte_rules.campaign.files import added_stage, baked_geometry
from baluarte_rules.campaign.geometry import Geometry
from baluarte_rules.campaign.ids import DAILY, DIFFICULTIES, SUMMONS, WEIGHTS, Difficulty
from baluarte_rules.campaign.schemas import (
    DATA,
    BattleFile,
    EnemiesFile,
    StageFile,
    SummonsFile,
    TowersFile,
    WaveEntry,
)
from baluarte_rules.campaign.stats import MAX_SUMMONS, CampaignSetup, Group, Wave
from baluarte_rules.campaign.units import HEALTH_SCALE, TICKS_PER_SECOND, hundredths, ticks
from baluarte_rules.kernel.errors import ContentError, RulesError, require_known
from baluarte_rules.kernel.rng import MAX_SEED


def stage_setup(
    stage: str,
    seed: int = 1,
    difficulty: str = "normal",
    summons: Iterable[str] = (),
    geometry: Geometry | None = None,
) -> CampaignSetup:
    """Today's figures for a stage, on the given geometry or else the baked copy.

    The Daily battle takes its date as the seed (YYYYMMDD), and draws its own summons.
    """
    if stage not in stages_with_a_map():
        ground = stage_setup(ground_of(stage, seed), seed, difficulty, summons, geometry)
        return as_daily(ground) if stage == DAILY else as_endless(stage, ground)
    require_known("difficulty", difficulty, DIFFICULTIES)
    if not 0 <= seed <= MAX_SEED:
        raise RulesError(f"the seed must be from 0 to {MAX_SEED}, not {seed}")
    chosen = list(summons)
    for name in chosen:
        require_known("summon", name, SUMMONS)
    if len(set(chosen)) != len(chosen) or len(chosen) > MAX_SUMMONS:
        raise RulesError(f"take at most {MAX_SUMMONS} different summons, not {', '.join(chosen)}")

    geometry = geometry or baked_geometry(stage)
    routes = [route.name for route in geometry.routes]
    file = added_stage(stage) or DATA.load(f"stages/{stage}.toml", StageFile)
    if problems := wave_problems(DATA.shown_path(f"stages/{stage}.toml"), file, routes):
        raise ContentError(problems)
    battle = DATA.load("battle.toml", BattleFile, star_problems)
    level = cast(Difficulty, difficulty)
    *earlier, last = file.heroic_waves if level == "heroic" else file.waves
    return CampaignSetup(
        stage=stage,
        seed=seed,
        difficulty=difficulty,
        players=1,
        geometry=geometry,
        forms=catalog.forms(),
        summons={name: kind for name, kind in catalog.summon_kinds().items() if name in chosen},
        magic=catalog.magic_figures(),
        enemies=catalog.enemy_kinds(stage),
        waves=(
            *(_wave(entry, routes, entry.rest_seconds) for entry in earlier),
            _wave(last, routes, battle.seconds_after_last_spawn),
        ),
        speed_per_tick=hundredths(DATA.load("enemies.toml", EnemiesFile).speed) // TICKS_PER_SECOND,
        core_health=file.core_health[level] * HEALTH_SCALE,
        start_xp=file.start_xp[level],
        sell_percent=DATA.load("towers.toml", TowersFile).sell_percent,
        bar_slots=DATA.load("summons.toml", SummonsFile).bar_slots,
        two_star_percent=battle.two_star_percent,
        three_star_percent=battle.three_star_percent,
    )


def _wave(entry: WaveEntry, routes: Sequence[str], rest_seconds: float) -> Wave:
    groups = tuple(
        Group(
            kind=WEIGHTS.index(group.enemy),
            route=routes.index(group.route),
            count=group.count,
            delay_ticks=ticks(group.at),
            spacing_ticks=ticks(group.spacing),
        )
        for group in entry.groups
    )
    return Wave(groups, ticks(rest_seconds))
