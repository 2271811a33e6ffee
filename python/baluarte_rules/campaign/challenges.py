"""Endless and the Daily battle, each made from one of the nine stages."""

from typing import cast

from msgspec.structs import replace

from baluarte_rules.campaign import catalog
from baluarte_rules.campaign.added import stages_with_a_map
from baluarte_rules.campaign.generating import draw_groups
from baluarte_rules.campaign.ids import (
    CHALLENGES,
    DAILY,
    ENDLESS_STAGES,
    STAGES,
    SUMMONS,
    EndlessId,
    StageId,
)
from baluarte_rules.campaign.schemas import DATA, ChallengesFile
from baluarte_rules.campaign.stats import (
    MAX_SUMMONS,
    MAX_WAVE_ENEMIES,
    CampaignSetup,
    Endless,
    Scoring,
)
from baluarte_rules.campaign.units import HEALTH_SCALE, ticks
from baluarte_rules.kernel.errors import require_known
from baluarte_rules.kernel.rng import Rng


def ground_of(stage: str, seed: int = 1) -> str:
    """The stage whose map and enemies a battle uses. The Daily's goes by its seed."""
    require_known("stage", stage, (*stages_with_a_map(), *CHALLENGES))
    if stage == DAILY:
        # Dealt like cards, so that neighbouring dates seldom share a stage.
        deal, place = divmod(seed, len(STAGES))
        return Rng.seeded(deal, "daily stages").shuffled(STAGES)[place]
    return f"{stage.partition('-')[0]}-3" if stage in ENDLESS_STAGES else stage


def as_endless(stage: str, ground: CampaignSetup) -> CampaignSetup:
    entry = DATA.load("challenges.toml", ChallengesFile).endless
    size = entry.sizes[cast(EndlessId, stage)]
    endless = Endless(
        first_size=size.first * HEALTH_SCALE,
        size_step=size.step * HEALTH_SCALE,
        most_enemies=entry.most_enemies,
        health_step_percent=entry.health_step_percent,
        health_curve_permille=entry.health_curve_permille,
        spawning_ticks=ticks(entry.spawning_seconds),
        rest_ticks=ticks(entry.rest_seconds),
        crowd_limit=entry.crowd_limit,
    )
    borrowed = cast(StageId, ground.stage)
    return replace(ground, stage=stage, borrowed_stage=borrowed, waves=(), endless=endless)


def as_daily(ground: CampaignSetup) -> CampaignSetup:
    """Keeps the stage's rhythm, and draws each wave anew."""
    entry = DATA.load("challenges.toml", ChallengesFile).daily
    borrowed = cast(StageId, ground.stage)
    rng = Rng.seeded(ground.seed, "daily")
    summons = rng.shuffled(SUMMONS)[:MAX_SUMMONS]
    healths = tuple(kind.health for kind in ground.enemies)
    routes = len(ground.geometry.routes)
    waves = []
    for wave in ground.waves:
        health = sum(group.count * healths[group.kind] for group in wave.groups)
        size = health * entry.size_percent[borrowed] // 100
        spawning_ticks = max(wave.spawning_ticks, ticks(entry.least_spawning_seconds))
        groups = draw_groups(rng, size, healths, routes, spawning_ticks, MAX_WAVE_ENEMIES)
        waves.append(replace(wave, groups=groups))
    return replace(
        ground,
        stage=DAILY,
        borrowed_stage=borrowed,
        summons={name: kind for name, kind in catalog.summon_kinds().items() if name in summons},
        waves=tuple(waves),
        scoring=Scoring(entry.per_kill, entry.per_core_percent, entry.per_second_left),
    )
