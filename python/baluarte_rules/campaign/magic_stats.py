"""The figures of the four magics, which are the same for every summon."""

from typing import Annotated

from baluarte_rules.campaign.quantities import Distance, Percent, SomeTicks, Ticks
from baluarte_rules.kernel.contract import Frozen
from baluarte_rules.kernel.written import written


class MagicFigures(Frozen, frozen=True):
    """What all spells share, and how long each effect lasts. Slowness follows being blown back."""

    range: Distance
    cadence_ticks: SomeTicks
    flight_ticks: SomeTicks
    blown_ticks: Annotated[Ticks, written(key="wind.backwards_seconds")]
    slowed_ticks: Annotated[Ticks, written(key="wind.then_slow_seconds")]
    slowed_percent: Annotated[Percent, written(key="wind.slower_percent")]
    frozen_ticks: Annotated[Ticks, written(key="frost.frozen_seconds")]
    burning_ticks: Annotated[Ticks, written(key="fire.burning_seconds")]
    burning_percent: Annotated[Percent, written(key="fire.more_damage_percent")]
    paralysed_ticks: Annotated[Ticks, written(key="lightning.paralysed_seconds")]
    weakened_ticks: Annotated[Ticks, written(key="lightning.weakened_seconds")]
