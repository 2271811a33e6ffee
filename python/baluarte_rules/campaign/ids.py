"""The campaign's ids, in the order that a player meets them."""

from typing import Literal, get_args

StageId = Literal[
    "forest-1", "forest-2", "forest-3",
    "desert-1", "desert-2", "desert-3",
    "ice-1", "ice-2", "ice-3",
]  # fmt: skip
EndlessId = Literal["forest-endless", "desert-endless", "ice-endless"]
SummonId = Literal[
    "forest-light", "forest-medium", "forest-heavy",
    "desert-light", "desert-medium", "desert-heavy",
    "ice-light", "ice-medium", "ice-heavy",
]  # fmt: skip
Weight = Literal["light", "medium", "heavy"]
Magic = Literal["wind", "frost", "fire", "lightning"]
Difficulty = Literal["casual", "normal", "heroic"]
Targeting = Literal["first", "last", "strongest", "weakest", "nearest"]

STAGES: tuple[StageId, ...] = get_args(StageId)
ENDLESS_STAGES: tuple[EndlessId, ...] = get_args(EndlessId)
DAILY = "daily"
CHALLENGES: tuple[str, ...] = (*ENDLESS_STAGES, DAILY)
SUMMONS: tuple[SummonId, ...] = get_args(SummonId)
FORMS: tuple[str, ...] = ("base", "base-evo", "a", "a-evo", "b", "b-evo")
"""The forms that lessons and bots name. towers.toml may add more, which `forms()` gives too."""
WEIGHTS: tuple[Weight, ...] = get_args(Weight)
MAGICS: tuple[Magic, ...] = get_args(Magic)
DIFFICULTIES: tuple[Difficulty, ...] = get_args(Difficulty)
TARGETINGS: tuple[Targeting, ...] = get_args(Targeting)
