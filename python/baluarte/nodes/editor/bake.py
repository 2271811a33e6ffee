"""`baluarte bake`: rewrites, or with --check only checks, every stage's baked geometry."""

import sys

from baluarte.nodes.campaign import layout as campaign_layout
from baluarte.nodes.common.lookup import spawn
from baluarte.nodes.siege import layout as siege_layout
from baluarte_rules import ContentError, campaign, siege
from godot import OS, Node, exposed

_BAKERS = {"campaign": campaign_layout.bake, "siege": siege_layout.bake}
_STAGES = {"campaign": (*campaign.STAGES, *campaign.added_stages()), "siege": siege.STAGES}
"""Those whose geometry lives in their scenes."""


@exposed
class Bake(Node):
    def _ready(self) -> None:
        check_only = "--check" in OS.get_cmdline_user_args()
        stages = [(mode, stage) for mode, ids in _STAGES.items() for stage in ids]
        outcomes = [self._bake(mode, stage, check_only) for mode, stage in stages]
        if all(outcomes):
            print(f"The geometry of {len(stages)} stages is up to date.")
        self.get_tree().quit(0 if all(outcomes) else 1)

    @staticmethod
    def _bake(mode: str, stage: str, check_only: bool) -> bool:
        try:
            scene = spawn(f"{mode}/stages/{stage}", Node)
            try:
                was_stale = _BAKERS[mode](scene, check_only=check_only)
            finally:
                scene.free()
        except (ContentError, LookupError, OSError) as error:
            print(f"{stage}: {error}", file=sys.stderr)
            return False
        if was_stale:
            print(f"{stage}: " + ("stale; run `baluarte bake`" if check_only else "rewritten"))
        return not (was_stale and check_only)
