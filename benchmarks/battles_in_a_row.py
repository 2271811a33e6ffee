"""Runs inside the game for memory.py: plays battle after battle as a person, and takes readings."""

import gc
import json
import os
from collections.abc import Iterator
from datetime import date, timedelta
from pathlib import Path
from typing import Any

from baluarte.app.session import Request
from baluarte.nodes.common.modal import Modal
from baluarte.nodes.hud.battle import Battle
from baluarte.nodes.shell.game import game
from baluarte_rules import Match, campaign, mode_of
from godot import Node, Performance, exposed

_FRAMES_TO_SETTLE = 12


def megabytes() -> int:
    pages = int(Path("/proc/self/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") // 10**6


def counts() -> dict[str, int]:
    gc.collect()
    monitors = Performance.OBJECT_NODE_COUNT, Performance.OBJECT_ORPHAN_NODE_COUNT
    nodes = int(sum(map(Performance.get_monitor, monitors)))
    objects = gc.get_objects()
    return {
        "nodes": nodes,
        "engine objects": int(Performance.get_monitor(Performance.OBJECT_COUNT)),
        "python objects": len(objects),
        "matches": sum(Match in type(each).__mro__ for each in objects),
    }


def settle() -> Iterator[object]:
    while not game().is_settled():
        yield None
    yield from range(_FRAMES_TO_SETTLE)


def request_for(stage: str, number: int) -> Request:
    """A new seed each time. It is a date, as the Daily battle needs."""
    seed = int(f"{date(2027, 1, 1) + timedelta(number):%Y%m%d}")
    mode = mode_of(stage)
    picks = campaign.bot_summons(stage) if mode.id == "campaign" else None
    return Request(stage=stage, seed=seed, picks=picks, players=mode.max_players, speed=8)


@exposed
class BattlesInARow(Node):
    def _ready(self) -> None:
        self._steps = self._run(**json.loads(os.environ["ORDERS"]))

    def _process(self, _delta: float) -> None:
        next(self._steps, None)

    def _run(self, stages: list[str], read_after: list[int], frames: int) -> Iterator[object]:
        """Memory is read as a battle ends, and the counts on the title screen after it."""
        readings: dict[str, list[dict[str, int]]] = {stage: [] for stage in stages}
        yield from settle()
        for stage in stages:
            for number in range(1, max(read_after) + 1):
                game().play(request_for(stage, number))
                yield from self._play(frames)
                size = megabytes()
                game().go("menus/title")
                yield from settle()
                if number in read_after:
                    readings[stage].append(
                        {"megabytes": size, "on the title": megabytes()} | counts()
                    )
        print("ANSWER", json.dumps(readings))
        game().quit()

    def _play(self, frames: int) -> Iterator[object]:
        while not game().is_settled() or (battle := self._battle()) is None:
            yield None
        session = battle.session
        bot = mode_of(session.request.stage).bot("expert", 1)
        for _ in range(frames):
            for panel in battle.get_children():
                if isinstance(panel, Modal):
                    panel.close()
            session.paused = False
            for command in () if session.is_over else bot.commands(battle.match):
                battle.order(command)
            yield None
        assert battle.match.log and battle.match.tick, "no battle was played"

    def _battle(self) -> Battle[Any] | None:
        scene = self.get_tree().current_scene
        nodes = [] if scene is None else [scene, *scene.find_children("Battle", owned=False)]
        return next((node for node in nodes if isinstance(node, Battle)), None)
