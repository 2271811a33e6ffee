"""The campaign, as the shared screens know it."""

from baluarte.nodes.campaign import layout, wording
from baluarte.nodes.campaign.menus import codex
from baluarte.nodes.common.lookup import has_scene
from baluarte.nodes.menus.mode_screens import ModeScreens
from baluarte_rules import campaign


def _composed() -> list[str]:
    return [stage for stage in campaign.PLAY_ORDER if has_scene(f"campaign/stages/{stage}")]


SCREENS = ModeScreens(
    chapters=codex.chapters,
    stage_name=wording.stage_name,
    bakers=lambda: dict.fromkeys((*_composed(), *campaign.added_stages()), layout.bake),
)
