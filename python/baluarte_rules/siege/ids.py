"""The names that data files, setups and events share."""

from typing import Literal, get_args

StageId = Literal["siege-yard", "siege-crossroads", "siege-cemetery", "siege-plaza"]
"""One of `STAGES`."""
Difficulty = Literal["normal", "nightmare", "suicidal", "hell"]
"""One of `DIFFICULTIES`."""
ZombieId = Literal["walker", "runner", "shielded", "bomber", "hatchling", "spitter", "leaper"]
BossId = Literal["butcher", "broodmother", "bellringer", "doctor", "widow"]
"""One of `BOSSES`."""
MoveId = Literal[
    "charge", "cleave", "hook",
    "lay", "web", "pounce",
    "toll", "drop", "procession",
    "flasks", "miasma", "transfusion",
    "blink", "wail", "lances",
]  # fmt: skip
ShopGunId = Literal["rifle", "shotgun", "piercer", "flamer"]
GunId = Literal["pistol", ShopGunId]
"""A gun: the pistol that everyone has, or one of `GUNS`."""
LaterTurretId = Literal["mortar", "frost"]
TurretId = Literal["rapid", LaterTurretId]
"""One of `TURRETS`."""
CharacterId = Literal["ranger", "mechanic", "farmer", "scholar"]
"""One of `CHARACTERS`."""
SpecialId = Literal[
    "tumbler", "scavenger", "foreman", "barbed-wire",
    "through-shot", "firebomb", "shatter", "second-wind",
]  # fmt: skip
"""One of `SPECIALS`."""

STAGES: tuple[StageId, ...] = get_args(StageId)
"""The maps."""
DIFFICULTIES: tuple[Difficulty, ...] = get_args(Difficulty)
"""The difficulties, easiest first."""
ZOMBIES: tuple[ZombieId, ...] = get_args(ZombieId)
"""The kinds of zombie, bosses apart."""
BOSSES: tuple[BossId, ...] = get_args(BossId)
"""The bosses, of which a siege has one."""
GUNS: tuple[ShopGunId, ...] = get_args(ShopGunId)
"""The guns that the shop sells."""
TURRETS: tuple[TurretId, ...] = get_args(TurretId)
"""The kinds of turret."""
CHARACTERS: tuple[CharacterId, ...] = get_args(CharacterId)
"""The characters, in the order of the seats that have them unless a player chooses."""
SPECIALS: tuple[SpecialId, ...] = get_args(SpecialId)
"""The special perks, which open in this order, one at every fifth level."""
SPECIAL_SLOTS = 3
"""How many special perks a player carries at most."""
PERKS = ("damage", "fire_rate", "accuracy", "magazine")
"""What points are spent on: the fields of `Perks`."""
WAVES = 10
"""How many waves come before the boss."""
MAX_LEVEL = 40
"""A player's highest level, and so the most points."""
