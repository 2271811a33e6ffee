"""Puts a battle's setup together from a ruleset."""

from collections.abc import Iterable, Mapping, Sequence
from typing import cast

from baluarte_rules.campaign import catalog
from baluarte_rules.campaign.challenges import as_daily, as_endless, ground_of
from baluarte_rules.campaign.geometry import Geometry
from baluarte_rules.campaign.ids import DAILY, DIFFICULTIES, WEIGHTS, Difficulty
from baluarte_rules.campaign.ruleset import Ruleset, game_ruleset
from baluarte_rules.campaign.schemas import (
    BattleFile,
    EnemiesFile,
    StageFile,
    SummonsFile,
    TowersFile,
    WaveEntry,
)
from baluarte_rules.campaign.stats import MAX_SUMMONS, CampaignSetup, Group, Wave
from baluarte_rules.campaign.units import HEALTH_SCALE, ticks
from baluarte_rules.kernel.errors import ContentError, Problem, RulesError, require_known, unknown
from baluarte_rules.kernel.rng import MAX_SEED


def stage_setup(
    stage: str,
    seed: int = 1,
    difficulty: str = "normal",
    summons: Iterable[str] = (),
    geometry: Geometry | None = None,
    ruleset: Ruleset | None = None,
) -> CampaignSetup:
    """Today's figures for a stage, on the given geometry or else the stored one.

    The Daily battle takes its date as the seed (YYYYMMDD), and draws its own summons.
    """
    ruleset = ruleset or game_ruleset()
    if stage not in ruleset.stages:
        borrowed = ground_of(stage, seed, ruleset)
        ground = stage_setup(borrowed, seed, difficulty, summons, geometry, ruleset)
        return as_daily(ground, ruleset) if stage == DAILY else as_endless(stage, ground, ruleset)
    require_known("difficulty", difficulty, DIFFICULTIES)
    if not 0 <= seed <= MAX_SEED:
        raise RulesError(f"the seed must be from 0 to {MAX_SEED}, not {seed}")
    chosen, summon_kinds = list(summons), catalog.summon_kinds(ruleset)
    for name in chosen:
        require_known("summon", name, summon_kinds)
    if len(set(chosen)) != len(chosen) or len(chosen) > MAX_SUMMONS:
        raise RulesError(f"take at most {MAX_SUMMONS} different summons, not {', '.join(chosen)}")

    geometry = geometry or catalog.baked_geometry(stage, ruleset)
    routes = [route.name for route in geometry.routes]
    file = catalog.stage_file(stage, ruleset)
    if problems := route_problems(ruleset._shown_path(f"stages/{stage}.toml"), file, routes):
        raise ContentError(problems)
    enemies = catalog.enemy_kinds(stage, ruleset)
    kinds = {
        name: number for number, name in (*enumerate(WEIGHTS), *enumerate(e.id for e in enemies))
    }
    battle = ruleset._content("battle.toml", BattleFile)
    level = cast(Difficulty, difficulty)
    *earlier, last = (level == "heroic" and file.heroic_waves) or file.waves
    return CampaignSetup(
        stage=stage,
        seed=seed,
        difficulty=difficulty,
        players=1,
        geometry=geometry,
        forms=catalog.forms(ruleset),
        summons={name: kind for name, kind in summon_kinds.items() if name in chosen},
        magic=catalog.magic_figures(ruleset),
        enemies=enemies,
        waves=(
            *(_wave(entry, kinds, routes, entry.rest_seconds) for entry in earlier),
            _wave(last, kinds, routes, battle.seconds_after_last_spawn),
        ),
        speed_per_tick=ruleset._content("enemies.toml", EnemiesFile).speed_per_tick,
        core_health=file.core_health[level] * HEALTH_SCALE,
        start_xp=file.start_xp[level],
        sell_percent=ruleset._content("towers.toml", TowersFile).sell_percent,
        bar_slots=ruleset._content("summons.toml", SummonsFile).bar_slots,
        two_star_percent=battle.two_star_percent,
        three_star_percent=battle.three_star_percent,
        theme=catalog.zone_of(stage, ruleset),
        landmark=file.landmark,
        is_altered=ruleset.changes_game,
    )


def route_problems(file: str, stage: StageFile, routes: Sequence[str]) -> list[Problem]:
    return [
        Problem(
            file, f"{name}[{number}].groups[{place}].route", unknown("route", group.route, routes)
        )
        for name, waves in (("waves", stage.waves), ("heroic_waves", stage.heroic_waves))
        for number, wave in enumerate(waves, 1)
        for place, group in enumerate(wave.groups, 1)
        if group.route not in routes
    ]


def _wave(
    entry: WaveEntry, kinds: Mapping[str, int], routes: Sequence[str], rest_seconds: float
) -> Wave:
    groups = tuple(
        Group(
            kind=kinds[group.enemy],
            route=routes.index(group.route),
            count=group.count,
            delay_ticks=ticks(group.at),
            spacing_ticks=ticks(group.spacing),
        )
        for group in entry.groups
    )
    return Wave(groups, ticks(rest_seconds))
