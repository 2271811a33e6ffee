"""Whether the player is looking at a control, with whichever device is in use."""

from baluarte.nodes.common import controls
from godot import Control


def is_pointed_at(control: Control) -> bool:
    """The control itself, or anything in it."""
    viewport = control.get_viewport()
    is_mouse = controls.device == "mouse"
    pointed = viewport.gui_get_hovered_control() if is_mouse else viewport.gui_get_focus_owner()
    return pointed is not None and (pointed == control or control.is_ancestor_of(pointed))
