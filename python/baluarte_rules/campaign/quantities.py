"""The kinds of number in a setup, each with its bounds and the way that a data file writes it.

The bounds keep a recording from elsewhere from overflowing or stalling the rules.
"""

from typing import Annotated, Literal

from msgspec import Meta

from baluarte_rules.campaign.units import HEALTH_SCALE, TICKS_PER_SECOND, hundredths, ticks
from baluarte_rules.kernel.written import written

# As files write them. A time is a whole number of ticks, or a card would not tell the truth.
Seconds = Annotated[float, Meta(ge=0, le=3600, multiple_of=0.05)]
SomeSeconds = Annotated[float, Meta(ge=0.05, le=3600, multiple_of=0.05)]
Amount = Annotated[int, Meta(ge=0, le=100_000)]
SomeAmount = Annotated[int, Meta(ge=1, le=100_000)]
_Units = Annotated[float, Meta(ge=0, le=300, multiple_of=0.01)]
_UnitsPerSecond = Annotated[float, Meta(ge=0.8, le=40, multiple_of=0.2)]
_WrittenResistance = Annotated[int, Meta(ge=-100_000, le=100_000)] | Literal["immune"]


def _health(points: int) -> int:
    return points * HEALTH_SCALE


def _resistance(points: int | str) -> int | None:
    return None if isinstance(points, str) else _health(points)


def _per_tick(units_per_second: float) -> int:
    return hundredths(units_per_second) // TICKS_PER_SECOND


Ticks = Annotated[int, Meta(ge=0, le=72_000), written(Seconds, ticks)]
SomeTicks = Annotated[int, Meta(ge=1, le=72_000), written(SomeSeconds, ticks)]
Distance = Annotated[int, Meta(ge=0, le=30_000), written(_Units, hundredths)]
Speed = Annotated[int, Meta(ge=1, le=1000), written(_UnitsPerSecond, _per_tick, key="speed")]
Health = Annotated[int, Meta(ge=0, le=10**12), written(Amount, _health)]
SomeHealth = Annotated[int, Meta(ge=1, le=10**12), written(SomeAmount, _health)]
Resistance = Annotated[
    Annotated[int, Meta(ge=-(10**12), le=10**12)] | None, written(_WrittenResistance, _resistance)
]
Xp = Annotated[int, Meta(ge=0, le=10**6), written(Amount)]
Percent = Annotated[int, Meta(ge=0, le=100)]
Growth = Annotated[int, Meta(ge=0, le=10_000)]
Scale = Annotated[int, Meta(ge=10, le=500)]  # a percent that may be above 100
