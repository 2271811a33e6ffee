"""`baluarte bake`: rewrites, or with --check only checks, every stage's baked geometry."""

import sys

from baluarte.nodes.campaign import layout
from baluarte.nodes.wiring import spawn
from baluarte_rules import ContentError
from baluarte_rules.campaign import STAGES
from godot import OS, Node, exposed


@exposed
class Bake(Node):
    def _ready(self) -> None:
        check_only = "--check" in OS.get_cmdline_user_args()
        outcomes = [self._bake(stage, check_only) for stage in STAGES]
        if all(outcomes):
            print(f"The geometry of {len(STAGES)} stages is up to date.")
        self.get_tree().quit(0 if all(outcomes) else 1)

    @staticmethod
    def _bake(stage: str, check_only: bool) -> bool:
        scene = spawn(f"campaign/stages/{stage}", Node)
        try:
            was_stale = layout.bake(scene, check_only=check_only)
        except (ContentError, LookupError, OSError) as error:
            print(f"{stage}: {error}", file=sys.stderr)
            return False
        finally:
            scene.free()
        if was_stale:
            print(f"{stage}: " + ("stale; run `baluarte bake`" if check_only else "rewritten"))
        return not (was_stale and check_only)
