"""The interface's and the scenery's movements, which the reduced-motion setting turns off."""

from godot import Control, Node, RenderingServer, SceneTree, Tween, Vector2

reduced = False

_POP_SECONDS = 0.2


def pace_scenery(tree: SceneTree) -> None:
    """Stills or wakes the nodes of the group `scenery`, and the shaders that sway and ripple."""
    mode = Node.PROCESS_MODE_DISABLED if reduced else Node.PROCESS_MODE_INHERIT
    tree.set_group("scenery", "process_mode", mode)
    RenderingServer.global_shader_parameter_set("scenery_pace", 0.0 if reduced else 1.0)


def pop_in(panel: Control, backdrop: Control | None = None) -> None:
    if reduced:
        return
    panel.pivot_offset_ratio = Vector2(0.5, 0.5)
    tween = panel.create_tween().set_parallel().set_ease(Tween.EASE_OUT)
    grow = tween.tween_property(panel, "scale", Vector2.ONE, _POP_SECONDS)
    grow.from_(Vector2(0.85, 0.85)).set_trans(Tween.TRANS_BACK)
    tween.tween_property(backdrop or panel, "modulate:a", 1.0, _POP_SECONDS / 2).from_(0.0)


def bump(control: Control) -> None:
    """Draws the eye to something that has just changed."""
    if not reduced:
        control.pivot_offset_ratio = Vector2(0.5, 0.5)
        tween = control.create_tween()
        tween.tween_property(control, "scale", Vector2.ONE, _POP_SECONDS).from_(Vector2(1.2, 1.2))
