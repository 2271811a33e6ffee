"""What a summon would do against some enemies, and which talents a party gives work to."""

from collections.abc import Collection, Iterable, Sequence

from baluarte_rules.campaign import MAGICS, EnemyKind, SummonKind, Talent, magic_damage

_ANSWERED_BY = {
    "wind": ("swift", "herald"),
    "frost": ("burrower", "mender", "saboteur"),
    "fire": ("regrowing", "splitter"),
    "lightning": ("warden", "mender", "saboteur"),
}


def is_boss(enemy: EnemyKind) -> bool:
    return bool(enemy.traits and enemy.traits.boss)


def traits_answered(summon: SummonKind, enemies: Sequence[EnemyKind]) -> list[str]:
    return [
        trait
        for trait in _ANSWERED_BY[summon.magic]
        if any(enemy.traits and getattr(enemy.traits, trait) for enemy in enemies)
    ]


def damages(summon: SummonKind, enemies: Iterable[EnemyKind]) -> dict[str, int]:
    """Of one spell, by the id of each enemy that it hurts at all."""
    return {enemy.id: damage for enemy in enemies if (damage := magic_damage(summon, enemy))}


def idle_talents(talents: Sequence[Talent], party: Collection[SummonKind]) -> list[str]:
    """The presences and reactions that those summons, and the towers' abilities, cannot set off."""
    magics = {summon.magic for summon in party}
    for talent in talents:
        if inflicts := talent.ability and talent.ability.inflicts:
            magics |= {magic for magic in MAGICS if getattr(inflicts, magic)}
    return [
        talent.id
        for talent in talents
        if (talent.presence and all(talent.presence.summon != summon.id for summon in party))
        or (talent.reaction and not magics.issuperset(talent.reaction.magics))
    ]
