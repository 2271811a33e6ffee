"""The campaign's figures as the player reads them."""

from contextlib import suppress

from baluarte.nodes.common.text import as_typed, has_text, number, tr
from baluarte.nodes.shell.game import game
from baluarte_rules import ContentError
from baluarte_rules.campaign import (
    DISTANCE_SCALE,
    HEALTH_SCALE,
    TICKS_PER_SECOND,
    CampaignSetup,
    EnemyKind,
    Scoring,
    SummonKind,
    added_stage,
    magic_damage,
    magic_figures,
    summon_kinds,
)


def points(health: int) -> str:
    return number(health / HEALTH_SCALE)


def distance(hundredths: int) -> str:
    return number(hundredths / DISTANCE_SCALE)


def seconds(ticks: int) -> str:
    return tr("common.seconds", seconds=ticks / TICKS_PER_SECOND)


def attack(enemy: EnemyKind) -> str:
    return tr("figure.per_second", amount=points(enemy.attack_per_second))


def speed(per_tick: int) -> str:
    return tr("figure.per_second", amount=distance(per_tick * TICKS_PER_SECOND))


def pace_of(enemy: EnemyKind, setup: CampaignSetup) -> int:
    """How far it goes in a tick with nothing on it."""
    swift = enemy.traits and enemy.traits.swift
    return setup.speed_of(enemy) * (swift.speed_percent if swift else 100) // 100


def stage_name(stage: str) -> str:
    return _stage_text(stage, "name")


def stage_brief(stage: str) -> str:
    return _stage_text(stage, "brief")


def _stage_text(stage: str, part: str) -> str:
    """From the texts if they have it, or else from the stage's own file."""
    key, ruleset = f"stage.{stage}.{part}", game().ruleset
    with suppress(ContentError):  # Its recordings play without its file.
        if not has_text(key) and (added := added_stage(stage, ruleset)):
            words: str = getattr(added, part)
            is_key = words == key or (has_text(words) and not ruleset.pack_of(stage))
            return tr(words) if is_key else as_typed(words)
    return tr(key)


def stage_that_earns(summon: str) -> str:
    return stage_name(summon_kinds(game().ruleset)[summon].unlocked_by or "")


def effect(magic: str) -> str:
    figures = magic_figures(game().ruleset)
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
