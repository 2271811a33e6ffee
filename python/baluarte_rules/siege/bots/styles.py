"""How the bots differ."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Literal

from baluarte_rules.siege.ids import GUNS, TURRETS, ShopGunId, StageId, TurretId


@dataclass(frozen=True)
class Loadout:
    """What a bot saves up for, each in the order of buying."""

    guns: tuple[ShopGunId, ...]
    turrets: tuple[TurretId, ...]


@dataclass(frozen=True)
class Style:
    """With no `aim_error_degrees` a bot uses auto-aim, as any player may."""

    role: Literal["idle", "still", "novice", "support", "lead"] = "lead"
    reaction_ticks: int = 0
    aim_error_degrees: int = 0
    sites: Literal["best", "roadside", "anywhere", "none"] = "best"
    stands_against_boss: bool = False
    without: str = ""

    def loadout(self, stage: StageId) -> Loadout:
        """The gold for what it goes `without` buys the nearest thing instead."""
        usual = _SUPPORT if self.role == "support" else _LOADOUTS[stage]
        guns = tuple(_OTHER_GUN[g] if g == self.without else g for g in usual.guns)
        turrets = tuple(_OTHER_TURRET[t] if t == self.without else t for t in usual.turrets)
        return Loadout(guns, () if self.sites == "none" else turrets)


_LOADOUTS: Mapping[StageId, Loadout] = {
    "siege-yard": Loadout(("rifle", "flamer"), ("rapid", "mortar", "frost", "rapid")),
    "siege-crossroads": Loadout(("shotgun", "piercer"), ("rapid", "frost", "mortar", "rapid")),
    "siege-cemetery": Loadout(("shotgun", "flamer"), ("rapid", "mortar", "frost", "mortar")),
    "siege-plaza": Loadout(("rifle", "piercer"), ("rapid", "mortar", "rapid", "frost")),
}
_SUPPORT = Loadout(("shotgun",), ("frost", "rapid", "frost", "frost"))
_OTHER_GUN: Mapping[ShopGunId, ShopGunId] = {
    "rifle": "shotgun",
    "shotgun": "rifle",
    "piercer": "flamer",
    "flamer": "piercer",
}
_OTHER_TURRET: Mapping[TurretId, TurretId] = {
    "rapid": "mortar",
    "mortar": "rapid",
    "frost": "rapid",
}

_EXPERT = Style()
TEAMMATE = Style("support")
STYLES: Mapping[str, Style] = {
    "idle": Style("idle"),
    "still": Style("still"),
    "novice": Style("novice", sites="roadside"),
    "teammate": TEAMMATE,
    "steady": Style(reaction_ticks=20, aim_error_degrees=5),
    "expert": _EXPERT,
    "veteran": _EXPERT,
    "expert-no-turrets": Style(sites="none"),
    "expert-random-turrets": Style(sites="anywhere"),
    "expert-still-boss": Style(stands_against_boss=True),
    **{f"expert-no-{name}": replace(_EXPERT, without=name) for name in (*TURRETS, *GUNS)},
}
