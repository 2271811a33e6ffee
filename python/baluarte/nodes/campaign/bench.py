"""`baluarte bench`: times the real battle scene, and prints one line of JSON."""

import json
from itertools import pairwise
from time import perf_counter, thread_time

from baluarte.app.campaign import crowded_battle
from baluarte.app.campaign.match_stats import CampaignStats
from baluarte.app.session import Request, Session
from baluarte.nodes.campaign import layout
from baluarte.nodes.campaign.battle import CampaignBattle
from baluarte.nodes.common.lookup import spawn
from baluarte.nodes.shell.game import game
from godot import OS, Node, exposed

_WARM_FRAMES = 120
_TIMED_FRAMES = 900
_FRAMES_BETWEEN_ORDERS = 60


@exposed
class Bench(Node):
    def _ready(self) -> None:
        enemies, *options = OS.get_cmdline_user_args()
        match = crowded_battle.crowded_match(int(enemies), is_mixed="mixed" in options)
        session = Session(Request(stage=crowded_battle.STAGE), lambda _: match, CampaignStats())
        state = match.state
        seconds_left = crowded_battle.SPREADING_TICKS // match.ticks_per_second
        while seconds_left:
            seconds_left -= state.waves_started > 0
            for command in crowded_battle.next_orders(match):
                session.order(command)
            session.run(match.ticks_per_second)
        stage = spawn(f"campaign/stages/{crowded_battle.STAGE}", Node, self)
        layout.rearrange(stage, match.setup.geometry)
        self._battle = spawn("campaign/battle", CampaignBattle)
        self._battle.session = session
        stage.add_child(self._battle)
        self._first_id = state.next_id
        self._times: list[float] = []
        self.process_priority = 1  # Last, so that each time is taken between two whole frames.

    def _process(self, _delta: float) -> None:
        self._times.append(perf_counter())
        if len(self._times) == _WARM_FRAMES + 1:
            self._work_before = thread_time()
        match = self._battle.match
        if len(self._times) % _FRAMES_BETWEEN_ORDERS == 0:
            for command in crowded_battle.next_orders(match)[:1]:
                self._battle.order(command)
        if len(self._times) == _WARM_FRAMES + _TIMED_FRAMES + 1:
            costs = sorted(1000 * (b - a) for a, b in pairwise(self._times[_WARM_FRAMES:]))
            measures = {
                "enemies": len(match.state.enemies),
                "shots": match.state.next_id - self._first_id,
                "frame_ms": sum(costs) / len(costs),
                "processor_ms": 1000 * (thread_time() - self._work_before) / _TIMED_FRAMES,
                "p99_ms": costs[len(costs) * 99 // 100],
            }
            print(json.dumps(measures))
            game().quit()
