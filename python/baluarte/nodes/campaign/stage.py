"""The root of a stage's scene. Running it, from the menus or by itself, plays the stage."""

from pathlib import Path

from baluarte.app.campaign import stage_adding
from baluarte.app.campaign.stage_review import Mistake, review
from baluarte.nodes.campaign import layout
from baluarte.nodes.common import baking
from baluarte_rules.campaign import DIFFICULTIES, FORMS
from godot import (
    PROPERTY_HINT_ENUM,
    PROPERTY_USAGE_EDITOR,
    Engine,
    Node2D,
    ProjectSettings,
    Timer,
    export,
    exposed,
)

_SECONDS_BETWEEN_LOOKS = 0.3


def _preview_choice(default: str, *choices: str) -> export[str]:
    """Shown in the inspector, and never saved in the scene."""
    return export(str, default, PROPERTY_HINT_ENUM, PROPERTY_USAGE_EDITOR, ",".join(choices))


@exposed(tool=True)
class Stage(Node2D):
    show_guides = export(bool, default=True, usage=PROPERTY_USAGE_EDITOR)
    show_range_of = _preview_choice("base", "none", *FORMS)
    show_waves_of = _preview_choice("normal", *DIFFICULTIES)

    def __init__(self) -> None:
        self._mistakes: list[Mistake] = []
        self._last_seen: object = None

    def _ready(self) -> None:
        # Each side is imported only where it is used, to keep the whole game out of the editor.
        if Engine.is_editor_hint():
            from baluarte.nodes.campaign.stage_overlay import StageOverlay

            self._overlay, timer = StageOverlay.new(), Timer.new()
            self._overlay.z_index = 100
            timer.timeout.connect(self._look)
            for helper in (self._overlay, timer):
                self.add_child(helper, internal=self.INTERNAL_MODE_BACK)
            timer.start(_SECONDS_BETWEEN_LOOKS)
        elif self.get_tree().current_scene == self:
            from baluarte.nodes.campaign.opening import begin_battle, request_for

            begin_battle(self, self, request_for(self))

    def _notification(self, what: int) -> None:
        if what == self.NOTIFICATION_EDITOR_POST_SAVE:
            self._last_seen = None
            self.call_deferred("_bake")

    def _get_configuration_warnings(self) -> list[str]:
        return [mistake.text for mistake in self._mistakes]

    def _look(self) -> None:
        self._overlay.visible = self.show_guides
        try:
            sketch = layout.read_sketch(self)
        except LookupError as error:
            self._warn([Mistake(str(error))])
            self._last_seen = None
            return
        stage, choices = baking.stage_id(self), (self.show_range_of, self.show_waves_of)
        project = Path(ProjectSettings.globalize_path("res://"))
        blocker = stage_adding.blocking_step(project, self.scene_file_path.removeprefix("res://"))
        steps = [blocker] if blocker else stage_adding.remaining_steps(project, stage)
        waves = stage_adding.waves_stamp(project, stage)
        if (seen := (stage, sketch, choices, steps, waves)) != self._last_seen:
            self._last_seen = seen
            self._warn([*([] if blocker else review(stage, sketch)), *map(Mistake, steps)])
            self._overlay.present(stage, sketch, self._mistakes, *choices)

    def _warn(self, mistakes: list[Mistake]) -> None:
        if mistakes != self._mistakes:
            self._mistakes = mistakes
            self.update_configuration_warnings()

    def _bake(self) -> None:
        baking.bake_or_warn(self, layout.bake)
