"""The names that data files, setups and events share."""

from typing import Literal, get_args

StageId = Literal["siege-yard", "siege-crossroads"]
"""One of `STAGES`."""
Difficulty = Literal["normal", "nightmare", "suicidal", "hell"]
"""One of `DIFFICULTIES`."""
ZombieId = Literal["walker", "runner", "shielded", "bomber", "hatchling"]
BossId = Literal["butcher", "broodmother", "bellringer", "doctor", "widow"]
"""One of `BOSSES`."""
MoveId = Literal[
    "charge", "cleave", "hook",
    "lay", "web", "pounce",
    "toll", "drop", "procession",
    "flasks", "miasma", "transfusion",
    "blink", "wail", "lances",
]  # fmt: skip

STAGES: tuple[StageId, ...] = get_args(StageId)
"""The maps."""
DIFFICULTIES: tuple[Difficulty, ...] = get_args(Difficulty)
"""The difficulties, easiest first."""
ZOMBIES: tuple[ZombieId, ...] = get_args(ZombieId)
"""The kinds of zombie, bosses apart."""
BOSSES: tuple[BossId, ...] = get_args(BossId)
"""The bosses, of which a siege has one."""
PERKS = ("damage", "fire_rate", "accuracy", "magazine")
"""What points are spent on: the fields of `Perks`."""
WAVES = 10
"""How many waves come before the boss."""
MAX_LEVEL = 40
"""A player's highest level, and so the most points."""
