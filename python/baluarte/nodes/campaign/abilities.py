"""A tower's attack and statuses, and an enemy's traits, in words made from their settings."""

from collections.abc import Iterator
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict

from baluarte.nodes.campaign import wording
from baluarte.nodes.common.text import tr
from baluarte_rules.campaign import EnemyKind, Form


def of_tower(form: Form) -> str:
    sentences = [tr(f"attack.{name}.text", **_blanks(each)) for name, each in _chosen(form.attack)]
    return " ".join(filter(None, (*sentences, of_statuses(form.inflicts))))


def of_statuses(inflicts: Struct | None) -> str:
    sentences = []
    statuses = [status for _, status in _chosen(inflicts)]
    if effects := [effect for status in statuses for effect in _effects(status)]:
        sentences.append(tr("attack.inflicts", effects=", ".join(effects)))
    if any(getattr(status, "may_kill", False) for status in statuses):
        sentences.append(tr("attack.may_kill"))
    return " ".join(sentences)


def of_enemy(kind: EnemyKind) -> str:
    return " ".join(trait_texts(kind).values())


def trait_texts(kind: EnemyKind) -> dict[str, str]:
    """By each trait's id."""
    return {name: tr(f"trait.{name}.text", **_blanks(each)) for name, each in _chosen(kind.traits)}


def trait_answers(trait: str) -> str:
    return tr("creature.answers", answers=tr(f"trait.{trait}.answers"))


def trait_names(kind: EnemyKind) -> list[str]:
    return [tr(f"trait.{name}.name") for name, _ in _chosen(kind.traits)]


def _chosen(choices: Struct | None) -> list[tuple[str, Any]]:
    return [(name, each) for name, each in asdict(choices).items() if each] if choices else []


def _effects(status: Any) -> Iterator[str]:
    """A status has a length for each of its timers, in the same order."""
    lengths = [ticks for name, ticks in asdict(status).items() if name.endswith("ticks")]
    for timer, ticks in zip(status.timers, lengths, strict=True):
        if ticks:
            name = tr(f"effect.{timer.removesuffix('_until')}")
            yield f"{name.lower()} {wording.seconds(ticks)}"


def _blanks(settings: Struct) -> dict[str, object]:
    return {name: _shown(name, value) for name, value in asdict(settings).items()}


def _shown(name: str, value: Any) -> object:
    if name in ("armour", "health_per_second"):
        return wording.points(value)
    if name == "phases":
        return len(value)
    if name in ("reach", "radius"):
        return wording.distance(value)
    if name == "into":
        return tr(f"enemy.{value}.name")
    return wording.seconds(value) if name.endswith("_ticks") else value
