"""What a spell or a tower's hit leaves on an enemy. A new status is a module, and a line here."""

from baluarte_rules.campaign.magic_stats import MagicFigures
from baluarte_rules.campaign.statuses.fire import Fire
from baluarte_rules.campaign.statuses.frost import Frost
from baluarte_rules.campaign.statuses.lightning import Lightning
from baluarte_rules.campaign.statuses.wind import Wind
from baluarte_rules.kernel.contract import Frozen


class Statuses(Frozen, frozen=True):
    """The statuses that a hit inflicts: each is None, or its settings."""

    wind: Wind | None = None
    frost: Frost | None = None
    fire: Fire | None = None
    lightning: Lightning | None = None


def statuses_of_spells(magic: MagicFigures) -> Statuses:
    return Statuses(
        Wind(magic.blown_ticks, magic.slowed_ticks),
        Frost(magic.frozen_ticks),
        Fire(magic.burning_ticks, may_kill=True),
        Lightning(magic.paralysed_ticks, magic.weakened_ticks),
    )
