"""The one restriction of a trial, or the Daily battle's rule of the day."""

from typing import Annotated

from msgspec import Meta

from baluarte_rules.campaign.quantities import Scale
from baluarte_rules.kernel.contract import Frozen, Id
from baluarte_rules.kernel.written import one_of

BARRABLE_KINDS = ("summons", "presences", "devices")


class Restriction(Frozen, frozen=True):
    """`barred` names tower forms, summons and magics, or `summons`, `presences` or `devices`.

    Barring a form bars those that it leads to. `talents`, if given, replace the player's own.
    `name` names the rule of a Daily battle. `only_summons`, if there are any, bar all others.
    """

    barred: Annotated[tuple[Annotated[Id, one_of("barrable")], ...], Meta(max_length=50)] = ()
    most_towers: Annotated[int, Meta(ge=1, le=100)] | None = None
    start_xp_percent: Scale = 100
    core_percent: Annotated[int, Meta(ge=1, le=500)] = 100
    speed_percent: Scale = 100
    rest_percent: Scale = 100
    talents: (
        Annotated[tuple[Annotated[Id, one_of("talents", "talent")], ...], Meta(max_length=100)]
        | None
    ) = None
    name: Id | None = None
    only_summons: Annotated[
        tuple[Annotated[Id, one_of("summons", "summon")], ...], Meta(max_length=50)
    ] = ()

    def bars_summon(self, summon: str, magic: str) -> bool:
        """Whether it bars that summon, whose magic is given."""
        is_left_out = bool(self.only_summons) and summon not in self.only_summons
        return is_left_out or not {"summons", summon, magic}.isdisjoint(self.barred)
