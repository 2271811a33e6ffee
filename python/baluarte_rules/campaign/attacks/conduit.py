"""A conduit's shot carries a lesser form of the magic of the summon on the nearest circle."""

from baluarte_rules.campaign.hooks import Attack
from baluarte_rules.campaign.quantities import Scale
from baluarte_rules.campaign.statuses import Statuses


class Conduit(Attack, frozen=True):
    lesser: Statuses
    damage_percent: Scale = 100  # while it has a magic
