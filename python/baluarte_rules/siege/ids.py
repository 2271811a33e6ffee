"""The names that data files, setups and events share."""

from typing import Literal, get_args

StageId = Literal["siege-yard", "siege-crossroads"]
Difficulty = Literal["normal", "nightmare", "suicidal", "hell"]
ZombieId = Literal["walker", "runner", "shielded", "bomber", "hatchling"]
BossId = Literal["butcher", "broodmother", "bellringer", "doctor", "widow"]
MoveId = Literal[
    "charge", "cleave", "hook",
    "lay", "web", "pounce",
    "toll", "drop", "procession",
    "flasks", "miasma", "transfusion",
    "blink", "wail", "lances",
]  # fmt: skip

STAGES: tuple[StageId, ...] = get_args(StageId)
DIFFICULTIES: tuple[Difficulty, ...] = get_args(Difficulty)
ZOMBIES: tuple[ZombieId, ...] = get_args(ZombieId)
BOSSES: tuple[BossId, ...] = get_args(BossId)
PERKS = ("damage", "fire_rate", "accuracy", "magazine")
WAVES = 10
MAX_LEVEL = 40
