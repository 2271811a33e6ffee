"""Endless and the Daily battle, each made from one of the nine stages."""

from typing import cast

from msgspec.structs import replace

from baluarte_rules.campaign import catalog
from baluarte_rules.campaign.generating import draw_groups
from baluarte_rules.campaign.ids import (
    CHALLENGES,
    DAILY,
    ENDLESS_STAGES,
    STAGES,
    SUMMONS,
    WEIGHTS,
    EndlessId,
)
from baluarte_rules.campaign.ruleset import Ruleset, game_ruleset
from baluarte_rules.campaign.schemas import ChallengesFile
from baluarte_rules.campaign.stats import (
    MAX_SUMMONS,
    MAX_WAVE_ENEMIES,
    CampaignSetup,
    Endless,
    Scoring,
)
from baluarte_rules.kernel.content import narrowed
from baluarte_rules.kernel.errors import require_known
from baluarte_rules.kernel.rng import Rng


def ground_of(stage: str, seed: int = 1, ruleset: Ruleset | None = None) -> str:
    """The stage whose map and enemies a battle uses. The Daily's goes by its seed."""
    require_known("stage", stage, (*(ruleset or game_ruleset()).stages, *CHALLENGES))
    if stage == DAILY:
        # Dealt like cards, so that neighbouring dates seldom share a stage.
        deal, place = divmod(seed, len(STAGES))
        return Rng.seeded(deal, "daily stages").shuffled(STAGES)[place]
    return f"{stage.partition('-')[0]}-3" if stage in ENDLESS_STAGES else stage


def as_endless(stage: str, ground: CampaignSetup, ruleset: Ruleset) -> CampaignSetup:
    entry = ruleset._content("challenges.toml", ChallengesFile).endless
    size = entry.sizes[cast(EndlessId, stage)]
    endless = replace(narrowed(entry, Endless), first_size=size.first, size_step=size.step)
    return replace(ground, stage=stage, borrowed_stage=ground.stage, waves=(), endless=endless)


def as_daily(ground: CampaignSetup, ruleset: Ruleset) -> CampaignSetup:
    """Keeps the stage's rhythm, and draws each wave anew."""
    entry = ruleset._content("challenges.toml", ChallengesFile).daily
    rng = Rng.seeded(ground.seed, "daily")
    summons = rng.shuffled(SUMMONS)[:MAX_SUMMONS]
    healths = tuple(kind.health for kind in ground.enemies)
    routes = len(ground.geometry.routes)
    waves = []
    for wave in ground.waves:
        health = sum(group.count * healths[group.kind] for group in wave.groups)
        size = health * entry.size_percent.get(ground.stage, 100) // 100
        spawning_ticks = max(wave.spawning_ticks, entry.least_spawning_ticks)
        groups = draw_groups(
            rng, size, healths[: len(WEIGHTS)], routes, spawning_ticks, MAX_WAVE_ENEMIES
        )
        waves.append(replace(wave, groups=groups))
    return replace(
        ground,
        stage=DAILY,
        borrowed_stage=ground.stage,
        summons={
            name: kind for name, kind in catalog.summon_kinds(ruleset).items() if name in summons
        },
        waves=tuple(waves),
        scoring=narrowed(entry, Scoring),
    )
