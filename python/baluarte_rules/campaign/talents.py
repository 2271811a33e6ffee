"""What stars buy. Each talent is an entry of talents.toml, and a setup holds the chosen ones."""

from typing import Annotated

from msgspec import Meta

from baluarte_rules.campaign.attacks import Attacks
from baluarte_rules.campaign.ids import Magic
from baluarte_rules.campaign.quantities import Distance, Health, Percent, Scale, Xp
from baluarte_rules.campaign.statuses import Statuses
from baluarte_rules.kernel.contract import Frozen, Id
from baluarte_rules.kernel.written import one_of


class Upgrade(Frozen, frozen=True, kw_only=True):
    """A change to one tower's figures, for as long as it has an ability or is near a presence."""

    damage_percent: Scale = 100
    range_percent: Scale = 100
    reload_percent: Scale = 100
    attack: Attacks | None = None
    inflicts: Statuses | None = None
    more_guards: Annotated[int, Meta(ge=0, le=3)] = 0
    guard_health_percent: Scale = 100
    ignores_silence: bool = False


class Ability(Upgrade, frozen=True):
    """An upgrade that a tower of one `form` can buy in battle, for `cost` XP."""

    form: Annotated[Id, one_of("forms", "tower")]
    cost: Xp


class Presence(Frozen, frozen=True):
    """What a summon does within `radius` of its circle while it stands there.

    `towers` changes the towers. Each second, enemies take `damage` and `inflicts`. A kill there
    pays `xp_percent`.
    """

    summon: Annotated[Id, one_of("summons", "summon")]
    radius: Distance
    towers: Upgrade | None = None
    damage: Health = 0
    inflicts: Statuses | None = None
    xp_percent: Scale = 100


class Reaction(Frozen, frozen=True):
    """What two `magics` do on meeting in one enemy, to it and to all within `radius` of it.

    Each takes `damage`, and `health_percent` of its full health up to `most_damage`.
    """

    magics: tuple[Magic, Magic]
    radius: Distance = 0
    damage: Health = 0
    health_percent: Percent = 0
    most_damage: Health = 0
    inflicts: Statuses | None = None


class Talent(Frozen, frozen=True):
    """It costs `stars`, once `opens_after` is won, and goes with the talent that it `needs`.

    It gives whichever of the last four it has, and the tower forms that name it. `bounty_percent`
    of the seconds skipped by calling a wave early are paid as XP.
    """

    id: Id
    stars: Annotated[int, Meta(ge=1, le=100)]
    opens_after: Annotated[Id, one_of("stages", "stage")] | None = None
    needs: Annotated[Id, one_of("talents", "talent")] | None = None
    ability: Ability | None = None
    presence: Presence | None = None
    reaction: Reaction | None = None
    bounty_percent: Annotated[int, Meta(ge=0, le=500)] = 0
