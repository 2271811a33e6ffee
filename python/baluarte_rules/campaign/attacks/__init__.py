"""The ways in which a tower can attack. A new one is a module, and a line here."""

from baluarte_rules.campaign.attacks.chain import Chain
from baluarte_rules.campaign.attacks.volley import Volley
from baluarte_rules.kernel.contract import Frozen


class Attacks(Frozen, frozen=True):
    """What a tower does beyond one shot at one enemy: each is None, or its settings."""

    volley: Volley | None = None
    chain: Chain | None = None
