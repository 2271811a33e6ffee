"""`baluarte bench --siege`: times the real battle scene through Hell's last wave."""

import json
from itertools import pairwise
from time import thread_time

from msgspec.structs import replace

from baluarte.app.session import Request
from baluarte.app.siege.session import SiegeSession
from baluarte.nodes.common.lookup import spawn
from baluarte.nodes.shell.game import game
from baluarte.nodes.siege.battle import SiegeBattle
from baluarte_rules import siege
from baluarte_rules.siege import TICKS_PER_SECOND, WAVES, Perks, SiegeMatch
from godot import Node, exposed

_STAGE = "siege-crossroads"
_PLENTY = 100_000
_SHOPPING_SECONDS = 20


def _worst_match(seed: int) -> SiegeMatch:
    """The most shots and the biggest horde: all points in fire rate, and a tower that lasts."""
    setup = siege.start(_STAGE, seed, "hell", [Perks(fire_rate=40)] * 4).setup
    figures = replace(
        setup.figures,
        tower_health={setup.stage: _PLENTY},
        player=replace(setup.figures.player, start_gold=_PLENTY),
    )
    match = SiegeMatch(replace(setup, figures=figures))
    match.state.wave = match.state.waves_cleared = WAVES - 1
    return match


@exposed
class SiegeBench(Node):
    def _ready(self) -> None:
        session = SiegeSession(
            Request(stage=_STAGE, seed=1, bot="expert"), _worst_match, lambda _: ()
        )
        session.run(_SHOPPING_SECONDS * TICKS_PER_SECOND)
        self._battle = spawn("siege/battle", SiegeBattle)
        self._battle.session = session
        spawn(f"siege/stages/{_STAGE}", Node, self).add_child(self._battle)
        self._times: list[float] = []
        self._most_zombies = 0

    def _process(self, _delta: float) -> None:
        # The main thread's own time, which other programs disturb little.
        self._times.append(thread_time())
        state = self._battle.match.state
        self._most_zombies = max(self._most_zombies, len(state.zombies))
        if state.waves_cleared < WAVES and state.outcome is None:
            return
        self.set_process(False)
        times = self._times[TICKS_PER_SECOND:]
        worst_second = max(b - a for a, b in pairwise(times[::TICKS_PER_SECOND]))
        measures = {
            "zombies": self._most_zombies,
            "frame_ms": 1000 * (times[-1] - times[0]) / (len(times) - 1),
            "worst_second_ms": 1000 * worst_second / TICKS_PER_SECOND,
            "share_of_frame": worst_second,
        }
        print(json.dumps(measures))
        game().quit()
