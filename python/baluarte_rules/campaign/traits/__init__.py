"""What sets a kind of enemy apart. A new trait is a module, and a line here."""

from baluarte_rules.campaign.traits.armoured import Armoured
from baluarte_rules.campaign.traits.burrower import Burrower
from baluarte_rules.campaign.traits.regrowing import Regrowing
from baluarte_rules.campaign.traits.splitter import Splitter
from baluarte_rules.kernel.contract import Frozen


class Traits(Frozen, frozen=True):
    """An enemy's traits: each is None, or its settings."""

    armoured: Armoured | None = None
    burrower: Burrower | None = None
    regrowing: Regrowing | None = None
    splitter: Splitter | None = None
