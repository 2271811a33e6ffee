"""`baluarte bake`: rewrites, or with --check only checks, every stage's baked geometry."""

import sys

from baluarte.nodes.common.lookup import spawn
from baluarte.nodes.menus.mode_screens import Baker, screens_of
from baluarte_rules import MODES, ContentError
from godot import OS, Node, exposed


@exposed
class Bake(Node):
    def _ready(self) -> None:
        check_only = "--check" in OS.get_cmdline_user_args()
        outcomes = [
            self._bake(mode.id, stage, baker, check_only)
            for mode in MODES
            for stage, baker in screens_of(mode.id).bakers().items()
        ]
        if all(outcomes):
            print(f"The geometry of {len(outcomes)} stages is up to date.")
        self.get_tree().quit(0 if all(outcomes) else 1)

    @staticmethod
    def _bake(mode: str, stage: str, baker: Baker, check_only: bool) -> bool:
        try:
            scene = spawn(f"{mode}/stages/{stage}", Node)
            try:
                was_stale = baker(scene, check_only=check_only)
            finally:
                scene.free()
        except (ContentError, LookupError, OSError) as error:
            print(f"{stage}: {error}", file=sys.stderr)
            return False
        if was_stale:
            print(f"{stage}: " + ("stale; run `baluarte bake`" if check_only else "rewritten"))
        return not (was_stale and check_only)
