"""Keeps a panel inside its room, whatever the language and the interface's size."""

from godot import Control, Vector2


def shrink_to_fit(centre: Control, room: Control) -> None:
    """Scales down a CenterContainer, now and whenever it outgrows `room`."""

    def shrink() -> None:
        share = room.size / centre.size.max(Vector2.ONE)
        centre.pivot_offset_ratio = Vector2(0.5, 0.5)
        centre.scale = Vector2.ONE * min(1, share.x, share.y)

    centre.resized.connect(shrink)
    room.resized.connect(shrink)
    shrink()
