"""Wires, as the title screen and the commands know it."""

from baluarte.app.mode_description import ModeDescription
from baluarte.app.wires.achievements import ACHIEVEMENTS
from baluarte.app.wires.adviser import WiresAdviser

DESCRIPTION = ModeDescription(
    name_key="title.wires",
    icon="wires/medallion",
    menu_scene="wires/map",
    achievements=ACHIEVEMENTS,
    adviser=WiresAdviser(),
    screenshots={"wires": "wires --bot expert --seed 4 --at 772"},
)
