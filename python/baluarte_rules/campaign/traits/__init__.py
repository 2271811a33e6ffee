"""What sets a kind of enemy apart. A new trait is a module, and a line here."""

from baluarte_rules.campaign.traits.armoured import Armoured as Armoured
from baluarte_rules.campaign.traits.boss import Boss as Boss
from baluarte_rules.campaign.traits.burrower import Burrower as Burrower
from baluarte_rules.campaign.traits.herald import Herald as Herald
from baluarte_rules.campaign.traits.mender import Mender as Mender
from baluarte_rules.campaign.traits.regrowing import Regrowing as Regrowing
from baluarte_rules.campaign.traits.saboteur import Saboteur as Saboteur
from baluarte_rules.campaign.traits.splitter import Splitter as Splitter
from baluarte_rules.campaign.traits.swift import Swift as Swift
from baluarte_rules.campaign.traits.warden import Warden as Warden
from baluarte_rules.kernel.contract import Frozen


class Traits(Frozen, frozen=True):
    """An enemy's traits: each is None, or its settings."""

    armoured: Armoured | None = None
    burrower: Burrower | None = None
    regrowing: Regrowing | None = None
    splitter: Splitter | None = None
    swift: Swift | None = None
    mender: Mender | None = None
    warden: Warden | None = None
    herald: Herald | None = None
    saboteur: Saboteur | None = None
    boss: Boss | None = None
