"""The ids of the original game, in the order that a player meets them. Data may add more."""

from typing import Literal, get_args

EndlessId = Literal["forest-endless", "desert-endless", "ice-endless"]
Weight = Literal["light", "medium", "heavy"]
Magic = Literal["wind", "frost", "fire", "lightning"]
"""One of `MAGICS`."""
Difficulty = Literal["casual", "normal", "heroic"]
Targeting = Literal["first", "last", "strongest", "weakest", "nearest", "support"]
"""One of `TARGETINGS`."""

STAGES: tuple[str, ...] = (
    "forest-1", "forest-2", "forest-3",
    "desert-1", "desert-2", "desert-3",
    "ice-1", "ice-2", "ice-3",
)  # fmt: skip
"""The stages, in the order of play."""
FRONTIER_STAGES: tuple[str, ...] = (
    "forest-4", "forest-5", "forest-6", "forest-boss",
    "desert-4", "desert-5", "desert-6", "desert-boss",
    "ice-4", "ice-5", "ice-6", "ice-boss",
)  # fmt: skip
"""The stages that branch off from `STAGES`, with enemies that have traits."""
PLAY_ORDER: tuple[str, ...] = tuple(
    f"{zone}-{stage}"
    for zone in ("forest", "desert", "ice")
    for stage in ("1", "4", "2", "5", "3", "6", "boss")
)
"""`STAGES` and `FRONTIER_STAGES`, in the order in which the map leads a new player through them."""
TRIAL = "trial"
"""In place of a difficulty: Normal, under the stage's own restriction if it has one."""
ENDLESS_STAGES: tuple[EndlessId, ...] = get_args(EndlessId)
"""The battles whose waves never end."""
DAILY = "daily"
"""The Daily battle, whose seed is its date as YYYYMMDD."""
CHALLENGES: tuple[str, ...] = (*ENDLESS_STAGES, DAILY)
"""The Endless battles and the Daily battle."""
SUMMONS: tuple[str, ...] = (
    "forest-light", "forest-medium", "forest-heavy",
    "desert-light", "desert-medium", "desert-heavy",
    "ice-light", "ice-medium", "ice-heavy",
)  # fmt: skip
"""The summons, by zone and weight."""
FORMS: tuple[str, ...] = ("base", "base-evo", "a", "a-evo", "b", "b-evo")
"""The forms that lessons and bots name. towers.toml may add more, which `forms()` gives too."""
WEIGHTS: tuple[Weight, ...] = get_args(Weight)
"""The weights of enemies and summons, lightest first."""
MAGICS: tuple[Magic, ...] = get_args(Magic)
"""The kinds of magic."""
DIFFICULTIES: tuple[Difficulty, ...] = get_args(Difficulty)
"""The difficulties, easiest first."""
TARGETINGS: tuple[Targeting, ...] = get_args(Targeting)
"""The ways in which a tower can choose its target."""
