"""The bots of Wires.

They give ordinary commands, and never read the generator, the arrivals or the next warning's time.
They keep no memory between ticks, so they carry on correctly after a rewind.
"""

from collections.abc import Callable, Mapping
from functools import partial

from baluarte_rules.kernel.errors import require_known
from baluarte_rules.kernel.match import Bot
from baluarte_rules.wires.bots.expert import Expert
from baluarte_rules.wires.bots.formations import FIXED, best_party
from baluarte_rules.wires.bots.habits import Habits
from baluarte_rules.wires.bots.simple import Idle, Novice
from baluarte_rules.wires.catalog import run_setup
from baluarte_rules.wires.ids import SQUIRRELS, STAGE, UPGRADES, SquirrelId

_HABITS = {
    "expert": Habits(),
    "steady": Habits(is_hurried=True, misses_percent=10),
    "expert-only-normal": Habits(shuns=SQUIRRELS[1:]),
    "expert-endless": Habits(retires=False),
    "expert-pressing": Habits(presses_blindly=True),
    "filler": Habits(minds_weight=False),
    **{f"formation-{name}": Habits(is_hurried=True, formation=name) for name in FIXED},
    **{f"expert-no-{name}": Habits(shuns=(name,)) for name in (*SQUIRRELS, *UPGRADES)},
}
BOTS: Mapping[str, Callable[[int, int], Bot]] = {
    "idle": Idle,
    "novice": Novice,
    **{name: partial(Expert, habits=habits) for name, habits in _HABITS.items()},
}


def bot_party(stage: str, bot: str = "expert") -> tuple[SquirrelId, ...]:
    """The squirrels that a bot takes into a neighbourhood, having read its rounds."""
    require_known("bot", bot, BOTS)
    if stage == STAGE or bot not in _HABITS:
        return ()
    habits = _HABITS[bot]
    if habits.formation:
        return tuple(dict.fromkeys(FIXED[habits.formation]))
    return best_party(run_setup(stage=stage), habits.shuns)
