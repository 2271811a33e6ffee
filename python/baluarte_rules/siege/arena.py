"""What every mechanic works on."""

from msgspec import Struct

from baluarte_rules.kernel.contract import Event
from baluarte_rules.siege.arms import Arms
from baluarte_rules.siege.ids import CHARACTERS, CharacterId, SpecialId
from baluarte_rules.siege.land import Land
from baluarte_rules.siege.state import SiegeState, Zombie
from baluarte_rules.siege.stats import DifficultyFigures, Figures, SiegeSetup
from baluarte_rules.siege.units import UNIT, length

_CROWDS_TRIED = 6


class Arena(Struct, gc=False):
    setup: SiegeSetup
    figures: Figures
    land: Land
    arms: tuple[Arms, ...]
    state: SiegeState
    events: list[Event]

    @property
    def difficulty(self) -> DifficultyFigures:
        return self.figures.difficulties[self.setup.difficulty]

    @property
    def is_first_rules(self) -> bool:
        return self.setup.rules_version == 1

    def special(self, seat: int, name: SpecialId) -> int:
        """The figure of a special perk, or 0 if that seat does not carry it."""
        return self.figures.specials.get(name, 0) if name in self.setup.perks[seat].specials else 0

    def is_attended(self, x: int, y: int) -> bool:
        """Whether a player is on their feet beside that point."""
        reach = self.figures.player.help_reach * UNIT
        return any(
            abs(each.x - x) <= reach >= length(each.x - x, each.y - y) and not each.respawns_at
            for each in self.state.players
        )

    def new_id(self) -> int:
        self.state.last_id += 1
        return self.state.last_id


def character_of(setup: SiegeSetup, seat: int) -> CharacterId:
    return setup.perks[seat].character or CHARACTERS[seat]


def is_near_portal(setup: SiegeSetup, x: int, y: int, margin: int = 0) -> bool:
    portal, (portal_x, portal_y) = setup.figures.portal, setup.geometry.portal
    if portal is None:
        return False
    dx, dy, reach = x - portal_x * UNIT, y - portal_y * UNIT, portal.reach * UNIT + margin
    return dx * dx + dy * dy < reach * reach


def zombies_within(state: SiegeState, x: int, y: int, reach: int) -> list[Zombie]:
    """Without those that the portal still wards."""
    left, right, limit = x - reach, x + reach, reach * reach
    return [
        zombie
        for zombie in state.zombies.values()
        if left <= zombie.x <= right
        and (dx := zombie.x - x) * dx + (dy := zombie.y - y) * dy <= limit
        and not zombie.is_warded
    ]


def thickest(zombies: list[Zombie], radius: int) -> tuple[int, Zombie]:
    """Of a few spread through the list, the one with most others around it, and how many."""

    def crowd(middle: Zombie) -> tuple[int, Zombie]:
        x, y = middle.x, middle.y
        return sum([abs(z.x - x) < radius > abs(z.y - y) for z in zombies]), middle

    tried = zombies[:: len(zombies) // _CROWDS_TRIED + 1]
    return max(map(crowd, tried), key=lambda found: found[0])
