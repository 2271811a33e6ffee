"""How the bots differ."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Literal

from baluarte_rules.siege.ids import GUNS, TURRETS, ShopGunId, StageId, TurretId


@dataclass(frozen=True)
class Loadout:
    """What a bot saves up for, with its turrets in the order of buying."""

    gun: ShopGunId
    turrets: tuple[TurretId, ...]
    boss_gun: ShopGunId | None = None


@dataclass(frozen=True)
class Style:
    """With no `aim_error_degrees` a bot uses auto-aim, as any player may."""

    role: Literal["idle", "still", "camper", "novice", "support", "lead"] = "lead"
    reaction_ticks: int = 0
    aim_error_degrees: int = 0
    sites: Literal["best", "roadside", "anywhere", "none"] = "best"
    stands_against_boss: bool = False
    without: str = ""

    def loadout(self, stage: StageId) -> Loadout:
        """The best that is known for the map, of what the bot does not go `without`."""
        if self.role == "support":
            return _SUPPORT
        gun = next(each for each in _GUNS[stage] if each != self.without)
        turrets = next(each for each in _TURRETS[stage] if self.without not in each)
        boss_gun = next(each for each in _BOSS_GUNS if each != self.without)
        return Loadout(
            gun, () if self.sites == "none" else turrets, None if gun in _BOSS_GUNS else boss_gun
        )


_Plan = tuple[TurretId, ...]
_BOSS_GUNS: tuple[ShopGunId, ...] = ("rifle", "shotgun")
_GUNS: Mapping[StageId, tuple[ShopGunId, ShopGunId]] = {
    "siege-yard": ("rifle", "piercer"),
    "siege-crossroads": ("shotgun", "rifle"),
    "siege-cemetery": ("piercer", "flamer"),
    "siege-plaza": ("flamer", "shotgun"),
}
_LACKING_ONE: tuple[_Plan, ...] = (
    ("mortar", "frost", "mortar", "mortar"),
    ("rapid", "frost", "rapid", "rapid"),
    ("rapid", "mortar", "rapid", "mortar"),
)
_TURRETS: Mapping[StageId, tuple[_Plan, ...]] = {
    "siege-yard": (("rapid", "mortar", "frost", "rapid"), *_LACKING_ONE),
    "siege-crossroads": (("rapid", "mortar", "rapid", "mortar"), *_LACKING_ONE),
    "siege-cemetery": (("rapid", "mortar", "frost", "mortar"), *_LACKING_ONE),
    "siege-plaza": (("rapid", "mortar", "rapid", "mortar"), *_LACKING_ONE),
}
_SUPPORT = Loadout("shotgun", ("frost", "rapid", "frost", "frost"))

_EXPERT = Style()
TEAMMATE = Style("support")
STYLES: Mapping[str, Style] = {
    "idle": Style("idle"),
    "still": Style("still"),
    "camper": Style("camper"),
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
