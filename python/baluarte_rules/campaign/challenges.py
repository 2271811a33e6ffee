"""Endless and the Daily battle, each made from one of the nine stages."""

from collections.abc import Iterable
from typing import cast

from msgspec.structs import replace

from baluarte_rules.campaign import catalog
from baluarte_rules.campaign.generating import draw_wave
from baluarte_rules.campaign.ids import (
    CHALLENGES,
    DAILY,
    ENDLESS_STAGES,
    PLAY_ORDER,
    STAGES,
    SUMMONS,
    EndlessId,
)
from baluarte_rules.campaign.offspring import family_of
from baluarte_rules.campaign.restriction import Restriction
from baluarte_rules.campaign.ruleset import Ruleset, game_ruleset
from baluarte_rules.campaign.schemas import ChallengesFile
from baluarte_rules.campaign.stats import (
    MAX_KINDS,
    MAX_SUMMONS,
    CampaignSetup,
    Endless,
    EnemyKind,
    Scoring,
)
from baluarte_rules.kernel.content import narrowed
from baluarte_rules.kernel.errors import require_known
from baluarte_rules.kernel.rng import Rng

_MOST_IN_A_DAILY_WAVE = 200


def ground_of(stage: str, seed: int = 1, ruleset: Ruleset | None = None) -> str:
    """The stage whose map and enemies a battle uses. The Daily's goes by its seed."""
    require_known("stage", stage, (*(ruleset or game_ruleset()).stages, *CHALLENGES))
    if stage == DAILY:
        # Dealt like cards, so that neighbouring dates seldom share a stage.
        deal, place = divmod(seed, len(STAGES))
        return Rng.seeded(deal, "daily stages").shuffled(STAGES)[place]
    return f"{stage.partition('-')[0]}-3" if stage in ENDLESS_STAGES else stage


def as_endless(
    stage: str, ground: CampaignSetup, won: Iterable[str], ruleset: Ruleset
) -> CampaignSetup:
    entry = ruleset._content("challenges.toml", ChallengesFile).endless
    size = entry.sizes[cast(EndlessId, stage)]
    endless = replace(narrowed(entry, Endless), first_size=size.first, size_step=size.step)
    enemies = _with_guests(ground, won, ruleset)
    return replace(
        ground, stage=stage, borrowed_stage=ground.stage, enemies=enemies, waves=(), endless=endless
    )


def rule_of_the_day(seed: int, ruleset: Ruleset) -> Restriction | None:
    rules = ruleset._content("challenges.toml", ChallengesFile).daily.rules
    if not rules:
        return None
    deal, place = divmod(seed, len(rules))
    return Rng.seeded(deal, "daily rules").shuffled(rules)[place]


def as_daily(ground: CampaignSetup, rule: Restriction | None, ruleset: Ruleset) -> CampaignSetup:
    """Keeps the stage's rhythm, and draws each wave anew."""
    entry = ruleset._content("challenges.toml", ChallengesFile).daily
    rng = Rng.seeded(ground.seed, "daily")
    kinds = catalog.summon_kinds(ruleset)
    allowed = [id_ for id_ in SUMMONS if not (rule and rule.bars_summon(id_, kinds[id_].magic))]
    summons = rng.shuffled(allowed)[:MAX_SUMMONS]
    # It is the same for everyone, so its guests go by its ground and not by the player's wins.
    enemies = _with_guests(ground, PLAY_ORDER[: PLAY_ORDER.index(ground.stage) + 2], ruleset)
    healths = tuple(kind.health for kind in enemies)
    routes = len(ground.geometry.routes)
    waves = []
    for wave in ground.waves:
        health = sum(group.count * healths[group.kind] for group in wave.groups)
        size = health * entry.size_percent.get(ground.stage, 100) // 100
        spawning_ticks = max(wave.spawning_ticks, entry.least_spawning_ticks)
        groups = draw_wave(
            rng, size, healths, routes, spawning_ticks, _MOST_IN_A_DAILY_WAVE, entry.guest_percent
        )
        waves.append(replace(wave, groups=groups))
    return replace(
        ground,
        stage=DAILY,
        borrowed_stage=ground.stage,
        summons={name: kind for name, kind in kinds.items() if name in summons},
        enemies=enemies,
        waves=tuple(waves),
        scoring=narrowed(entry, Scoring),
    )


def _with_guests(
    ground: CampaignSetup, stages: Iterable[str], ruleset: Ruleset
) -> tuple[EnemyKind, ...]:
    """The ground's own enemies, then the named ones that those stages have, but for bosses."""
    named, met = catalog.named_enemies(ruleset), set(stages)
    kinds = {kind.id: kind for kind in ground.enemies}
    for stage in (each for each in PLAY_ORDER if each in met):
        for kind in catalog.enemy_kinds(stage, ruleset):
            family = family_of(kind, named) if kind.id in named else []
            if not (kind.traits and kind.traits.boss) and len({*kinds, *family}) <= MAX_KINDS:
                kinds |= {id_: named[id_] for id_ in family}
    return tuple(kinds.values())
