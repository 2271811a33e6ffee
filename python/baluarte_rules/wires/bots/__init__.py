"""The bots of Wires.

They give ordinary commands, and never read the generator, the arrivals or the next warning's time.
They keep no memory between ticks, so they carry on correctly after a rewind.
"""

from collections.abc import Callable, Mapping
from functools import partial

from baluarte_rules.kernel.match import Bot
from baluarte_rules.wires.bots.expert import Expert
from baluarte_rules.wires.bots.simple import Idle, Novice

BOTS: Mapping[str, Callable[[int, int], Bot]] = {
    "idle": Idle,
    "novice": Novice,
    "expert": Expert,
    "expert-only-normal": partial(Expert, only_normal=True),
    "expert-endless": partial(Expert, retires=False),
    "filler": partial(Expert, minds_weight=False),
}
