"""Wires, as the shared screens know it."""

from baluarte.nodes.menus.mode_screens import ModeScreens
from baluarte.nodes.wires import codex
from baluarte.nodes.wires.ghost import ghost

SCREENS = ModeScreens(chapters=codex.chapters, ghost=ghost)
