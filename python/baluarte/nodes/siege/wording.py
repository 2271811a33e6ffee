"""Words for Siege's weapons, abilities and perks, with their figures filled in."""

from collections.abc import Iterable
from typing import Literal

from baluarte.nodes.common.text import number, tr
from baluarte_rules.siege import (
    HEALTH_SCALE,
    UNIT,
    CharacterId,
    Figures,
    Gun,
    SiegeMatch,
    SpecialId,
    TurretId,
    Weapon,
)

Kind = TurretId | Literal["barricade"]
"""What can be built."""


def change(values: Iterable[float]) -> str:
    """A figure as it is and as it would be, or once if those are the same."""
    return " > ".join(dict.fromkeys(map(number, values)))


def damage_a_second(weapon: Weapon) -> int:
    """To one target that everything hits, between reloads."""
    pellets, burn = (weapon.pellets, weapon.burn) if isinstance(weapon, Gun) else (1, 0)
    return round((weapon.damage * pellets * weapon.shots_per_second + burn) / HEALTH_SCALE)


def defence_figures(match: SiegeMatch, seat: int, kind: Kind, levels: slice) -> str:
    if kind == "barricade":
        barricade = match.setup.figures.barricade
        return tr("siege.barricade.figures", health=barricade.health if barricade else 0)
    weapons = match.arms[seat].turret_kinds[kind][levels]
    return tr(
        f"siege.{kind}.figures",
        damage=change(map(damage_a_second, weapons)),
        blast=change(round(each.damage / HEALTH_SCALE) for each in weapons),
        slow=change(each.slow_percent for each in weapons),
        range=change(each.range // UNIT for each in weapons),
    )


def ability_name(character: CharacterId) -> str:
    return f"{tr(f'siege.avatar.{character}')}: {tr(f'siege.ability.{character}.name')}"


def ability_text(figures: Figures, character: CharacterId) -> str:
    ability = figures.abilities[character]
    return tr(
        f"siege.ability.{character}.text",
        seconds=ability.lasts_ms / 1000,
        times=ability.percent / 100,
        rest=ability.cooldown_ms / 1000,
    )


def special_text(figures: Figures, special: SpecialId) -> str:
    return tr(f"siege.special.{special}.text", amount=figures.specials[special])
