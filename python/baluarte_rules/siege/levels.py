"""Player levels: what a record of waves, kills and bosses has earned."""

from typing import Annotated

from msgspec import Meta, Struct, field

from baluarte_rules.siege.files import Requirement, requirements
from baluarte_rules.siege.ids import (
    DIFFICULTIES,
    MAX_LEVEL,
    PERKS,
    SPECIAL_SLOTS,
    SPECIALS,
    Difficulty,
    SpecialId,
)
from baluarte_rules.siege.stats import Perks

_Count = Annotated[int, Meta(ge=0)]
_SPENDING_ORDER = (
    "damage", "fire_rate", "damage", "fire_rate", "damage",
    "magazine", "damage", "fire_rate", "damage", "fire_rate",
    "damage", "accuracy", "damage", "fire_rate", "damage",
)  # fmt: skip


class Record(Struct, frozen=True):
    """All that a player has done. Waves and bosses go by the difficulty they were won on."""

    waves: dict[Difficulty, _Count] = field(default_factory=dict)
    kills: _Count = 0
    bosses: dict[Difficulty, _Count] = field(default_factory=dict)

    def plus(self, difficulty: Difficulty, waves: int, kills: int, bosses: int) -> "Record":
        """This record and a match's deeds."""
        return Record(
            self.waves | {difficulty: self.waves.get(difficulty, 0) + waves},
            self.kills + kills,
            self.bosses | {difficulty: self.bosses.get(difficulty, 0) + bosses},
        )

    def towards(self, needed: Requirement) -> dict[str, tuple[int, int]]:
        """What is done and what is needed of `waves`, `kills` and `bosses`."""
        counting = DIFFICULTIES[DIFFICULTIES.index(needed.difficulty) :]
        return {
            "waves": (sum(self.waves.get(each, 0) for each in counting), needed.waves),
            "kills": (self.kills, needed.kills),
            "bosses": (sum(self.bosses.get(each, 0) for each in counting), needed.bosses),
        }

    @property
    def level(self) -> int:
        """From 0 to 40, and as many points. Levels are earned in order."""
        levels = requirements()
        for level, needed in enumerate(levels):
            if any(done < wanted for done, wanted in self.towards(needed).values()):
                return level
        return len(levels)


def specials_open(level: int) -> tuple[SpecialId, ...]:
    """The special perks that a player of that level may choose from: one for every fifth level."""
    return SPECIALS[: level * len(SPECIALS) // MAX_LEVEL]


def usual_perks(points: int) -> Perks:
    """How a bot spends its points. It carries the last special perks that they opened."""
    spent = [_SPENDING_ORDER[point % len(_SPENDING_ORDER)] for point in range(points)]
    damage, fire_rate, accuracy, magazine = map(spent.count, PERKS)
    return Perks(damage, fire_rate, accuracy, magazine, specials_open(points)[-SPECIAL_SLOTS:])


def points_before(difficulty: str) -> int:
    """The points that the easier difficulties can earn."""
    return next(at for at, level in enumerate(requirements()) if level.difficulty == difficulty)
