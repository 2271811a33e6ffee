"""The campaign, as the shared screens know it."""

from baluarte.nodes.campaign import layout, wording
from baluarte.nodes.campaign.ghost import ghost
from baluarte.nodes.campaign.menus import codex
from baluarte.nodes.menus.mode_screens import ModeScreens
from baluarte_rules import campaign

SCREENS = ModeScreens(
    chapters=codex.chapters,
    stage_name=wording.stage_name,
    bakers=lambda: dict.fromkeys((*campaign.PLAY_ORDER, *campaign.added_stages()), layout.bake),
    ghost=ghost,
)
