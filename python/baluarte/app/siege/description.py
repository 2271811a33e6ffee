"""Siege, as the title screen and the commands know it."""

from baluarte.app.mode_description import Bench, ModeDescription
from baluarte.app.siege.achievements import ACHIEVEMENTS
from baluarte.app.siege.adviser import SiegeAdviser

DESCRIPTION = ModeDescription(
    name_key="siege.title",
    icon="siege/medallion",
    menu_scene="siege/menus/lobby",
    fixed_pad_actions=("siege__up", "siege__down", "siege__left", "siege__right"),
    achievements=ACHIEVEMENTS,
    adviser=SiegeAdviser(),
    screenshots={"siege": "siege-plaza --bot expert --players 4 --seed 1 --at 520"},
    bench=Bench(
        "Up to {zombies} zombies: {frame_ms:.2f} ms a frame, {worst_second_ms:.2f} ms in the "
        "worst second, which is {share_of_frame:.0%} of a 60 Hz frame"
    ),
)
