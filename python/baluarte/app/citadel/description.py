"""Citadel, as the title screen and the commands know it."""

from baluarte.app.citadel.achievements import ACHIEVEMENTS
from baluarte.app.citadel.adviser import CitadelAdviser
from baluarte.app.mode_description import ModeDescription

DESCRIPTION = ModeDescription(
    name_key="citadel.title",
    icon="citadel/icons/mode",
    menu_scene="citadel/city_choice",
    achievements=ACHIEVEMENTS,
    adviser=CitadelAdviser(),
    screenshots={"citadel": "citadel-forest --bot expert-one-of-each --at 64"},
)
