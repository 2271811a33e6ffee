"""Siege, as the shared screens know it."""

from baluarte.nodes.menus.mode_screens import ModeScreens
from baluarte.nodes.siege import codex, layout, stored
from baluarte_rules import siege

SCREENS = ModeScreens(
    chapters=codex.chapters,
    start_afresh=stored.start_afresh,
    bakers=lambda: dict.fromkeys(siege.STAGES, layout.bake),
)
