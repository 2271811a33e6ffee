"""A gamepad's buttons by name, and which of them each action may be given."""

from collections.abc import Mapping

from baluarte.app.mode_description import descriptions
from baluarte.app.settings import rebound

BUTTONS = {0: "A", 1: "B", 2: "X", 3: "Y", 4: "Select", 6: "Start", 7: "L3", 8: "R3", 9: "LB"}
BUTTONS |= {10: "RB", 11: "Up", 12: "Down", 13: "Left", 14: "Right"}
"""By Godot's button index."""
TRIGGERS = {4: "LT", 5: "RT"}
"""By Godot's axis."""
D_PAD = ("Up", "Down", "Left", "Right")

# So that no choice can leave a gamepad without a way through the menus, or into them.
_FIXED_ACTIONS = ("pause", "battle_menu")
_FOR_MENUS = {"A", "B", *D_PAD}
_FREE = {*BUTTONS.values(), *TRIGGERS.values()} - {"Select", "Start"}
_NAMES = {name.lower(): name for name in _FREE}  # a stored file is read in lower case


def allowed_for(action: str) -> set[str]:
    """An action named `MODE__NAME` may take the menus' buttons, as it comes first in its mode."""
    if action.startswith("ui_") or action.rpartition("__")[2] in _FIXED_ACTIONS:
        return set()
    if any(action in mode.fixed_pad_actions for mode in descriptions().values()):
        return set()
    return _FREE if "__" in action else _FREE - _FOR_MENUS


def in_force(defaults: Mapping[str, str], chosen: Mapping[str, str]) -> dict[str, str]:
    """No two actions share a button, whatever the settings file says."""
    buttons = dict(defaults)
    for action, written in chosen.items():
        button = _NAMES.get(written.lower(), "")
        if action in buttons and button in allowed_for(action):
            buttons = rebound(buttons, action, button)
    return buttons
