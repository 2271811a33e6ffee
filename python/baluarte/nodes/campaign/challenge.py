"""The root of an Endless or Daily scene, which plays on the scene of one of the nine stages."""

from msgspec.structs import replace

from baluarte.app.campaign import progress
from baluarte.nodes.campaign.battle import begin_battle, request_for
from baluarte.nodes.common import baking
from baluarte.nodes.common.lookup import file_name
from baluarte_rules.campaign import DAILY, ground_of
from godot import Node2D, PackedScene, ResourceLoader, exposed


@exposed
class Challenge(Node2D):
    def _ready(self) -> None:
        request = request_for(baking.stage_id(self))
        if request.recording:
            ground = getattr(request.recording.setup, "borrowed_stage", "")
        else:
            if request.stage == DAILY and request.seed is None:
                seed = progress.daily_seed(progress.today())
                request = replace(request, seed=seed)
            ground = ground_of(request.stage, request.seed or 0)
        # Not `spawn`, which would keep every stage's scenery in memory.
        scene = ResourceLoader.load(f"res://scenes/campaign/stages/{file_name(ground)}.tscn")
        assert isinstance(scene, PackedScene)
        stage = scene.instantiate()
        self.add_child(stage)
        begin_battle(stage, request)
