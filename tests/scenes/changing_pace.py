"""Runs inside the game: while a bot plays, presses the buttons for every speed and for a pause."""

import json
import os

from baluarte.app.launch import SPEEDS
from baluarte.app.session import Request
from baluarte.nodes.shell.game import game
from godot import Node, exposed

FRAMES_AT_EACH_SPEED = 12
FRAMES_OF_PAUSE = 200


@exposed
class ChangingPace(Node):
    def _ready(self):
        self._steps = self._run(**json.loads(os.environ["ORDERS"]))

    def _process(self, _delta):
        next(self._steps, None)

    def _run(self, stages, seed):
        seen = {}
        yield from range(5)
        for stage in stages:
            game().play(Request(stage=stage, seed=seed, bot="expert"))
            while not game().is_settled():
                yield
            seen[stage] = yield from self._play(self.get_tree().current_scene)
        print("ANSWER", json.dumps(seen))
        game().quit()

    def _play(self, scene):
        buttons = scene.find_child("Controls", owned=False)
        session, speeds = buttons.battle.session, []
        speed, pause = (buttons.get_node(name).pressed for name in ("%Speed", "%Pause"))
        for _ in SPEEDS:
            speed.emit()
            speeds.append(session.speed)
            yield from range(FRAMES_AT_EACH_SPEED)
        pause.emit()
        paused_at = session.match.tick
        yield from range(FRAMES_OF_PAUSE)
        resumed_at = session.match.tick
        pause.emit()
        while session.match.tick < resumed_at + 2:
            yield
        ticks = paused_at, resumed_at, session.match.tick
        return {"speeds": speeds, "ticks": ticks, "hash": session.match.hash()}
