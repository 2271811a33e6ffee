"""The root for a battle with no map of its own: Endless, the Daily, or a stage with no scene."""

from msgspec.structs import replace

from baluarte.app.session import Request
from baluarte.nodes.campaign.menus.daily_offer import offer_daily
from baluarte.nodes.campaign.opening import begin_battle, request_for
from baluarte.nodes.common.lookup import file_name, has_scene
from baluarte.nodes.shell.game import game
from baluarte_rules.campaign import CHALLENGES, DAILY, ground_of
from godot import Node, Node2D, PackedScene, ResourceLoader, exposed


@exposed
class Challenge(Node2D):
    def _ready(self) -> None:
        request = game().request or request_for(self)
        if request.stage == DAILY and request.seed is None and not request.recording:
            offer_daily(
                self,
                lambda _day, seed: game().play(replace(request, seed=seed)),
                lambda: game().go("menus/title"),
            )
        else:
            self._begin(request)

    def _begin(self, request: Request) -> None:
        if request.recording:
            ground = getattr(request.recording.setup, "borrowed_stage", None) or request.stage
        else:
            ground = ground_of(request.stage, request.seed or 0, game().ruleset)
        begin_battle(self, self._add_scene_of(ground), request)

    def _add_scene_of(self, ground: str) -> Node | None:
        path = f"campaign/stages/{file_name(ground)}"
        if ground.replace("_", "-") in CHALLENGES or not has_scene(path):
            return None
        # Not `spawn`, which would keep every stage's scenery in memory.
        scene = ResourceLoader.load(f"res://scenes/{path}.tscn")
        assert isinstance(scene, PackedScene)
        stage = scene.instantiate()
        self.add_child(stage)
        return stage
