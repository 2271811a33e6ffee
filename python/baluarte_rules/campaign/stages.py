"""Puts a battle's setup together from a ruleset."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import cast

from msgspec.structs import replace

from baluarte_rules.campaign import catalog
from baluarte_rules.campaign.challenges import as_daily, as_endless, ground_of, rule_of_the_day
from baluarte_rules.campaign.geometry import Geometry
from baluarte_rules.campaign.ids import DAILY, DIFFICULTIES, TRIAL, WEIGHTS, Difficulty
from baluarte_rules.campaign.progression import Progress, checked_loadout
from baluarte_rules.campaign.restricting import restricted
from baluarte_rules.campaign.restriction import Restriction
from baluarte_rules.campaign.ruleset import Ruleset, game_ruleset
from baluarte_rules.campaign.schemas import (
    BattleFile,
    EnemiesFile,
    StageFile,
    SummonsFile,
    TowersFile,
    WaveEntry,
)
from baluarte_rules.campaign.stats import MAX_SUMMONS, CampaignSetup, EnemyKind, Group, Wave
from baluarte_rules.campaign.talents import Talent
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
    talents: Iterable[str] = (),
    progress: Progress | None = None,
) -> CampaignSetup:
    """Today's figures for a stage, on the given geometry or else the stored one.

    The talents must be open to `progress` and within its stars, and Endless draws on the enemies
    of the stages that it has won. The Daily battle takes its date as the seed (YYYYMMDD), and
    draws its own summons and rule.
    """
    ruleset = ruleset or game_ruleset()
    ground = ground_of(stage, seed, ruleset)
    loadout = checked_loadout(talents, progress, ruleset)
    rule = restriction_of(stage, seed, difficulty, ruleset)
    if rule and rule.talents is not None:
        loadout = tuple(
            each for each in catalog.talent_kinds(ruleset).values() if each.id in rule.talents
        )
    setup = _ground_setup(ground, seed, difficulty, summons, geometry, ruleset, loadout)
    if stage == DAILY:
        setup = as_daily(setup, rule, ruleset)
    elif stage != ground:
        setup = as_endless(stage, setup, progress.won if progress else (), ruleset)
    return restricted(setup, rule) if rule else setup


def restriction_of(
    stage: str, seed: int = 1, difficulty: str = "normal", ruleset: Ruleset | None = None
) -> Restriction | None:
    """A stage's trial, if that is the difficulty, or the Daily battle's rule for its date."""
    ruleset = ruleset or game_ruleset()
    if stage == DAILY:
        return rule_of_the_day(seed, ruleset)
    is_trial = difficulty == TRIAL and stage in ruleset.stages
    return catalog.stage_file(stage, ruleset).trial if is_trial else None


def _ground_setup(
    stage: str,
    seed: int,
    difficulty: str,
    summons: Iterable[str],
    geometry: Geometry | None,
    ruleset: Ruleset,
    talents: tuple[Talent, ...],
) -> CampaignSetup:
    require_known("difficulty", difficulty, (*DIFFICULTIES, TRIAL))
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
    level = cast(Difficulty, "normal" if difficulty == TRIAL else difficulty)
    percent = {"casual": file.casual_percent, "heroic": file.heroic_percent}.get(level, 100)
    bosses = {kind.id for kind in enemies if kind.traits and kind.traits.boss}
    *earlier, last = (level == "heroic" and file.heroic_waves) or file.waves
    return CampaignSetup(
        stage=stage,
        seed=seed,
        difficulty=difficulty,
        players=1,
        geometry=geometry,
        forms=catalog.forms(ruleset, [talent.id for talent in talents]),
        summons={name: kind for name, kind in summon_kinds.items() if name in chosen},
        magic=catalog.magic_figures(ruleset),
        enemies=tuple(_scaled_if_boss(kind, percent) for kind in enemies),
        waves=(
            *(
                _wave(entry, kinds, routes, entry.rest_seconds, percent, bosses)
                for entry in earlier
            ),
            _wave(last, kinds, routes, battle.seconds_after_last_spawn, percent, bosses),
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
        talents=talents,
        devices=file.devices,
    )


def _scaled_if_boss(kind: EnemyKind, percent: int) -> EnemyKind:
    """Its health, and the damage that staggers it."""
    if not (kind.traits and kind.traits.boss):
        return kind
    boss = kind.traits.boss
    moves = tuple(replace(m, stagger=max(1, m.stagger * percent // 100)) for m in boss.phases)
    traits = replace(kind.traits, boss=replace(boss, phases=moves))
    return replace(kind, health=max(1, kind.health * percent // 100), traits=traits)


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
    entry: WaveEntry,
    kinds: Mapping[str, int],
    routes: Sequence[str],
    rest_seconds: float,
    percent: int,
    bosses: Collection[str],
) -> Wave:
    """With `percent` of each group but a boss's, spread over the same time."""
    groups = tuple(
        Group(
            kind=kinds[group.enemy],
            route=routes.index(group.route),
            count=group.count
            if group.enemy in bosses
            else max(1, (group.count * percent + 50) // 100),
            delay_ticks=ticks(group.at),
            spacing_ticks=min(72_000, ticks(group.spacing) * 100 // percent),
        )
        for group in entry.groups
    )
    return Wave(groups, ticks(rest_seconds), entry.health_percent)
