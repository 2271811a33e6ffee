"""The root of a stage's scene. Running it, from the menus or by itself, plays the stage."""

from pathlib import Path

from baluarte.app import files, launch, packs
from baluarte.app.campaign import stage_adding
from baluarte.app.campaign.stage_review import Mistake, Sketch, review
from baluarte.nodes.campaign import layout
from baluarte.nodes.common import baking
from baluarte_rules import ContentError
from baluarte_rules.campaign import FORMS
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


@exposed(tool=True)
class Stage(Node2D):
    # These are shown in the inspector, and never saved in the scene.
    show_guides = export(bool, default=True, usage=PROPERTY_USAGE_EDITOR)
    show_range_of = export(
        str, "base", PROPERTY_HINT_ENUM, PROPERTY_USAGE_EDITOR, ",".join(("none", *FORMS))
    )

    def __init__(self) -> None:
        self._mistakes: list[Mistake] = []
        self._last_seen: object = None

    def _ready(self) -> None:
        # Each side is imported only where it is used, to keep the whole game out of the editor.
        if Engine.is_editor_hint():
            from baluarte.nodes.campaign.stage_overlay import StageOverlay

            self.overlay, timer = StageOverlay.new(), Timer.new()
            self.overlay.z_index = 100
            timer.timeout.connect(self._look)
            for helper in (self.overlay, timer):
                self.add_child(helper, internal=self.INTERNAL_MODE_BACK)
            timer.start(_SECONDS_BETWEEN_LOOKS)
        elif self.get_tree().current_scene == self:
            from baluarte.nodes.campaign.opening import begin_battle, request_for
            from baluarte.nodes.shell.game import game

            if pack := self._pack():
                game().launch = launch.Launch(pack=(pack,))
                game().load_packs()
            begin_battle(self, None if pack else self, request_for(self))

    def _notification(self, what: int) -> None:
        if what == self.NOTIFICATION_EDITOR_PRE_SAVE:
            # Its baked copy will stay as it was, so `baluarte check` must learn of this here.
            try:
                layout.read_geometry(self)
                self.remove_meta(stage_adding.NOT_BAKED)
            except (ContentError, LookupError) as error:
                self.set_meta(stage_adding.NOT_BAKED, "; ".join(str(error).splitlines()))
        elif what == self.NOTIFICATION_EDITOR_POST_SAVE:
            self._last_seen = None
            self.call_deferred("_bake")

    def _get_configuration_warnings(self) -> list[str]:
        return [mistake.text for mistake in self._mistakes]

    def _pack(self) -> Path | None:
        """The pack whose stage is drawn in this scene, if any."""
        above, _, name = self.scene_file_path.rpartition("/")[0].rpartition("/")
        is_of_pack = above == f"res://{stage_adding.PACK_SCENES}"
        return packs.folder(files.home()) / name if is_of_pack else None

    def _look(self) -> None:
        self.overlay.visible = self.show_guides
        try:
            sketch = layout.read_sketch(self)
        except LookupError as error:
            self._warn([Mistake(str(error))])
            self._last_seen = None
            return
        stage, pack = baking.stage_id(self), self._pack()
        project = Path(ProjectSettings.globalize_path("res://"))
        scene = self.scene_file_path.removeprefix("res://")
        blocker = None if pack else stage_adding.blocking_step(project, scene)
        steps = (
            [blocker] if blocker else [] if pack else stage_adding.remaining_steps(project, stage)
        )
        data = pack or project / stage_adding.DATA_FOLDER
        stamps = [path.stat().st_mtime_ns for path in data.glob(f"stages/{stage}.toml")]
        if (seen := (stage, sketch, self.show_range_of, steps, stamps)) != self._last_seen:
            self._last_seen = seen
            self._warn([*([] if blocker else _review(stage, sketch, pack)), *map(Mistake, steps)])
            self.overlay.present(sketch, self._mistakes, self.show_range_of)

    def _warn(self, mistakes: list[Mistake]) -> None:
        if mistakes != self._mistakes:
            self._mistakes = mistakes
            self.update_configuration_warnings()

    def _bake(self) -> None:
        pack = self._pack()
        if pack is None or pack.is_dir():
            baking.bake_or_warn(self, lambda stage: layout.bake(stage, pack=pack))


def _review(stage: str, sketch: Sketch, pack: Path | None) -> list[Mistake]:
    try:
        return review(stage, sketch, packs.require([pack]) if pack else None)
    except ContentError as error:
        return [Mistake(str(problem)) for problem in error.problems]
