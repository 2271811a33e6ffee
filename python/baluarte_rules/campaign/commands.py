"""What a player can order. Plots, circles and slots are numbered from 0."""

from baluarte_rules.campaign.ids import Targeting
from baluarte_rules.campaign.units import Point
from baluarte_rules.kernel.contract import Command

REFUSALS = (
    "match-over",
    "no-such-player",
    "malformed",
    "no-such-plot",
    "no-tower",
    "under-construction",
    "not-under-construction",
    "wrong-form",
    "not-enough-xp",
    "no-summons",
    "no-such-slot",
    "no-such-circle",
    "summoning-locked",
    "circle-taken",
    "circle-empty",
    "out-of-range",
    "wave-still-spawning",
    "no-more-waves",
    "field-full",
    "under-rubble",
    "too-many-towers",
    "no-plan",
    "no-guards",
    "wrong-ability",
    "no-such-device",
    "devices-barred",
    "already-cleared",
    "recharging",
)
"""Every reason for which a battle refuses a command."""


class Build(Command, frozen=True, tag="build"):
    """Build `base` on an empty plot, or evolve the tower there to one of its next forms."""

    plot: int
    form: str


class Cancel(Command, frozen=True, tag="cancel"):
    """Stop a construction and get its cost back."""

    plot: int


class Sell(Command, frozen=True, tag="sell"):
    """Clear a plot. A construction in hand is cancelled first."""

    plot: int


class SetTargeting(Command, frozen=True, tag="set-targeting"):
    """Choose which of the enemies in range a tower shoots."""

    plot: int
    targeting: Targeting


class Summon(Command, frozen=True, tag="summon"):
    """Put the unit in a slot of the bar on a circle, with its aim pinned if `pin` is given."""

    slot: int
    circle: int
    pin: Point | None = None


class Pin(Command, frozen=True, tag="pin"):
    """Pin a summon's aim to a point, or with None let it aim by itself again."""

    circle: int
    point: Point | None


class CallWave(Command, frozen=True, tag="call-wave"):
    """Start the next wave now. The first call starts the clock."""


class Plan(Command, frozen=True, tag="plan"):
    """Have a plot evolve to a later form by itself, as XP allows. None gives the plan up."""

    plot: int
    form: str | None


class Learn(Command, frozen=True, tag="learn"):
    """Buy a tower one of its abilities, by the talent's id."""

    plot: int
    ability: str


class Rally(Command, frozen=True, tag="rally"):
    """Send a tower's guards to a point in its range."""

    plot: int
    point: Point


class Use(Command, frozen=True, tag="use"):
    """Spring a trap, throw a switch or clear rubble. `device` indexes `setup.devices`."""

    device: int


class Repeat(Command, frozen=True, tag="repeat"):
    """While on, each summon that stands or is placed is summoned again once it has left."""

    is_on: bool


CampaignCommand = (
    Build
    | Cancel
    | Sell
    | SetTargeting
    | Summon
    | Pin
    | CallWave
    | Plan
    | Learn
    | Rally
    | Use
    | Repeat
)
