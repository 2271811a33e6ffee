"""Which enemy the player is to be introduced to next."""

from collections.abc import Collection

from msgspec.structs import asdict

from baluarte_rules.campaign import DISTANCE_SCALE, CampaignMatch, EnemyKind

_IN_SIGHT = 8 * DISTANCE_SCALE  # Routes start beyond the field's edge.


def lessons_of(kind: EnemyKind) -> list[str]:
    """What a profile remembers once it has met this kind."""
    traits = [name for name, each in asdict(kind.traits).items() if each] if kind.traits else []
    return [f"enemy-{kind.id}", *(f"trait-{name}" for name in traits)]


def next_stranger(
    match: CampaignMatch, named: Collection[str], lessons: Collection[str]
) -> EnemyKind | None:
    """The kind of the oldest enemy in sight that is one of `named` and has not been met."""
    unmet = {
        number: kind
        for number, kind in enumerate(match.setup.enemies)
        if kind.id in named and f"enemy-{kind.id}" not in lessons
    }
    enemies = match.state.enemies.values() if unmet else ()
    seen = (
        unmet[each.kind] for each in enemies if each.kind in unmet and each.distance >= _IN_SIGHT
    )
    return next(seen, None)
