"""What every mechanic works on."""

from msgspec import Struct

from baluarte_rules.kernel.contract import Event
from baluarte_rules.siege.arms import Arms
from baluarte_rules.siege.land import Land
from baluarte_rules.siege.state import SiegeState, Zombie
from baluarte_rules.siege.stats import DifficultyFigures, Figures, SiegeSetup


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

    def new_id(self) -> int:
        self.state.last_id += 1
        return self.state.last_id


def zombies_within(state: SiegeState, x: int, y: int, reach: int) -> list[Zombie]:
    left, right, limit = x - reach, x + reach, reach * reach
    return [
        zombie
        for zombie in state.zombies.values()
        if left <= zombie.x <= right
        and (dx := zombie.x - x) * dx + (dy := zombie.y - y) * dy <= limit
    ]
