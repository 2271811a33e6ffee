"""The ways in which a tower can attack. A new one is a module, and a line here."""

from baluarte_rules.campaign.attacks.chain import Chain as Chain
from baluarte_rules.campaign.attacks.conduit import Conduit as Conduit
from baluarte_rules.campaign.attacks.guards import Guards as Guards
from baluarte_rules.campaign.attacks.volley import Volley as Volley
from baluarte_rules.kernel.contract import Frozen


class Attacks(Frozen, frozen=True):
    """What a tower does beyond one shot at one enemy: each is None, or its settings."""

    volley: Volley | None = None
    chain: Chain | None = None
    guards: Guards | None = None
    conduit: Conduit | None = None
