"""Runs inside the game: notes which moment of a battle each frame shows, across a pause."""

import json

from baluarte.app.session import Request
from baluarte.nodes.shell.game import game
from godot import Node, exposed


@exposed
class Gliding(Node):
    def _ready(self):
        self.process_priority = 1  # After the battle.
        self._steps = self._run()

    def _process(self, _delta):
        next(self._steps, None)

    def _run(self):
        yield from range(5)
        game().play(Request(stage="forest-1", bot="expert"))
        while not game().is_settled():
            yield
        yield from range(10)
        battle, moments = self.get_tree().current_scene.find_child("Battle", owned=False), []
        for is_paused in (False, True, False):
            battle.session.paused = is_paused
            for _ in range(20):
                yield
                moments.append(battle.shown_step.moment)
        print("ANSWER", json.dumps(moments))
        game().quit()
