"""The root of a city's scene. Running it, from the menus or by itself, starts a run there."""

from pathlib import PurePosixPath

from baluarte.app.citadel.match_stats import CitadelStats
from baluarte.app.session import Request, Session
from baluarte.nodes.citadel.battle import CitadelBattle
from baluarte.nodes.common.lookup import spawn
from baluarte.nodes.shell.game import game
from baluarte_rules import citadel
from godot import Node2D, exposed


@exposed
class CitadelStage(Node2D):
    def _ready(self) -> None:
        stage = PurePosixPath(self.scene_file_path).stem.replace("_", "-")
        asked = game().request
        request = asked if asked and asked.stage == stage else Request(stage=stage)
        battle = spawn("citadel/battle", CitadelBattle)
        battle.session = Session(
            request,
            lambda seed: citadel.start(stage, seed, request.difficulty),
            CitadelStats(),
        )
        self.add_child(battle)
