"""What a spell or a tower's hit leaves on an enemy. A new status is a module, and a line here."""

from baluarte_rules.campaign.magic_stats import MagicFigures
from baluarte_rules.campaign.statuses.blocked import Blocked as Blocked
from baluarte_rules.campaign.statuses.fire import Fire as Fire
from baluarte_rules.campaign.statuses.frost import Frost as Frost
from baluarte_rules.campaign.statuses.hastened import Hastened as Hastened
from baluarte_rules.campaign.statuses.lightning import Lightning as Lightning
from baluarte_rules.campaign.statuses.seared import Seared as Seared
from baluarte_rules.campaign.statuses.stripped import Stripped as Stripped
from baluarte_rules.campaign.statuses.tar import Tar as Tar
from baluarte_rules.campaign.statuses.warded import Warded as Warded
from baluarte_rules.campaign.statuses.wind import Wind as Wind
from baluarte_rules.kernel.contract import Frozen


class Statuses(Frozen, frozen=True):
    """The statuses that a hit inflicts: each is None, or its settings."""

    wind: Wind | None = None
    frost: Frost | None = None
    fire: Fire | None = None
    lightning: Lightning | None = None
    tar: Tar | None = None
    stripped: Stripped | None = None
    seared: Seared | None = None
    hastened: Hastened | None = None
    warded: Warded | None = None
    blocked: Blocked | None = None


LASTING = (Tar(0, 0), Hastened(0), Warded(0), Blocked(0))
"""Beyond the magics, those that have hooks. Once inflicted, none looks at its own settings."""


def statuses_of_spells(magic: MagicFigures) -> Statuses:
    return Statuses(
        Wind(magic.blown_ticks, magic.slowed_ticks),
        Frost(magic.frozen_ticks),
        Fire(magic.burning_ticks, may_kill=True),
        Lightning(magic.paralysed_ticks, magic.weakened_ticks),
    )
