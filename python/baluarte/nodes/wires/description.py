"""Wires, as the shared screens know it."""

from baluarte.nodes.menus.mode_screens import ModeScreens
from baluarte.nodes.wires import codex

SCREENS = ModeScreens(chapters=codex.chapters)
