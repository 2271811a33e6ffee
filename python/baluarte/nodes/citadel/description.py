"""Citadel, as the shared screens know it."""

from baluarte.nodes.citadel import codex, wording
from baluarte.nodes.menus.mode_screens import Ghost, ModeScreens

SCREENS = ModeScreens(
    chapters=codex.chapters,
    length_of=wording.length_of,
    ghost=lambda battle, slot: Ghost(battle.field.slots[slot].position),
)
