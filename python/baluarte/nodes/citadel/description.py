"""Citadel, as the shared screens know it."""

from baluarte.nodes.citadel import codex, wording
from baluarte.nodes.menus.mode_screens import ModeScreens

SCREENS = ModeScreens(chapters=codex.chapters, length_of=wording.length_of)
