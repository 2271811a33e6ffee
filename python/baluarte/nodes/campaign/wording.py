"""The campaign's figures as the player reads them."""

from baluarte.nodes.common.text import number, tr
from baluarte_rules import ContentError
from baluarte_rules.campaign import (
    DISTANCE_SCALE,
    HEALTH_SCALE,
    STAGES,
    TICKS_PER_SECOND,
    EnemyKind,
    Scoring,
    SummonKind,
    added_stage,
    magic_damage,
    magic_figures,
    summon_unlocked_by,
)
from godot import TranslationServer


def points(health: int) -> str:
    return number(health / HEALTH_SCALE)


def distance(hundredths: int) -> str:
    return number(hundredths / DISTANCE_SCALE)


def seconds(ticks: int) -> str:
    return tr("common.seconds", seconds=ticks / TICKS_PER_SECOND)


def attack(enemy: EnemyKind) -> str:
    return tr("figure.per_second", amount=points(enemy.attack_per_second))


def stage_name(stage: str) -> str:
    return TranslationServer.translate(stage_label(stage))


def stage_label(stage: str) -> str:
    """For a Label, which translates it: a key, or an added stage's own words."""
    try:
        added = added_stage(stage)
    except ContentError:
        return stage  # Its recordings play without its file.
    return added.name if added else f"stage.{stage}.name"


def brief_label(stage: str) -> str:
    added = added_stage(stage)
    return added.brief if added else f"stage.{stage}.brief"


def stage_that_earns(summon: str) -> str:
    return stage_name(next(stage for stage in STAGES if summon_unlocked_by(stage) == summon))


def effect(magic: str) -> str:
    figures = magic_figures()
    return tr(
        f"magic.{magic}.effect",
        blown=figures.blown_ticks / TICKS_PER_SECOND,
        slowed=figures.slowed_ticks / TICKS_PER_SECOND,
        slowed_percent=figures.slowed_percent,
        frozen=figures.frozen_ticks / TICKS_PER_SECOND,
        burning=figures.burning_ticks / TICKS_PER_SECOND,
        burning_percent=figures.burning_percent,
        paralysed=figures.paralysed_ticks / TICKS_PER_SECOND,
        weakened=figures.weakened_ticks / TICKS_PER_SECOND,
    )


def resistance(amount: int | None) -> tuple[str, str]:
    """The text, and the Label variation to show it in."""
    if amount is None:
        return tr("magic.no_damage"), "NoDamageLabel"
    if amount < 0:
        return points(amount), "WeaknessLabel"
    return points(amount), "SmallNumberLabel"


def spell_damage(summon: SummonKind, enemy: EnemyKind) -> tuple[str, str]:
    """The text, and the Label variation to show it in."""
    damage = magic_damage(summon, enemy)
    if not damage:
        return tr("magic.no_damage"), "NoDamageLabel"
    if damage > summon.damage:
        return tr("figure.weak_damage", amount=points(damage)), "WeaknessLabel"
    return points(damage), "SmallNumberLabel"


def scoring(figures: Scoring) -> str:
    return tr(
        "challenge.scoring",
        kill=figures.per_kill,
        core=figures.per_core_percent,
        second=figures.per_second_left,
    )
