"""Counts the enemies that others bring into a battle, so that no battle can grow without end."""

from collections.abc import Iterator, Mapping

from baluarte_rules.campaign.stats import EnemyKind
from baluarte_rules.campaign.tables import chosen

MAX_FAMILY = 40


def family_of(kind: EnemyKind, kinds: Mapping[str, EnemyKind]) -> list[str]:
    """Its id, and one for each enemy that could come of it. Stops soon after `MAX_FAMILY`."""
    family = [kind.id]
    for member in family:
        if member in kinds and len(family) <= MAX_FAMILY:
            for trait in chosen(kinds[member].traits):
                family += [id_ for id_, count in trait.offspring().items() for _ in range(count)]
    return family


def offspring_mistakes(kinds: Mapping[str, EnemyKind]) -> Iterator[tuple[str, str]]:
    for name, kind in kinds.items():
        if len(family_of(kind, kinds)) > MAX_FAMILY:
            yield f"enemies.{name}.traits", f"make more than {MAX_FAMILY} enemies out of one"
