"""A broken ring on the ground, in its magic's colour, with the talent's icon set along it."""

from math import tau

from godot import Color, Node2D, Rect2, Texture2D, Vector2, export, exposed

_ICONS = 8
_ICON_PIXELS = 38
_SHADE = (0.1, 0.08, 0.2, 0.35)


@exposed
class PresenceRing(Node2D):
    wind = export(Color, default=Color(0.62, 0.98, 0.76))
    frost = export(Color, default=Color(0.55, 0.85, 1))
    fire = export(Color, default=Color(1, 0.58, 0.22))
    lightning = export(Color, default=Color(0.8, 0.62, 1))
    quiet_alpha = export(float, default=0.6)

    def __init__(self) -> None:
        self._shown: tuple[float, Color, Texture2D, bool] | None = None

    def show_reach(self, radius: float, magic: str, icon: Texture2D, is_pointed_at: bool) -> None:
        self._shown = radius, getattr(self, magic), icon, is_pointed_at
        self.modulate = Color(1, 1, 1, 1 if is_pointed_at else self.quiet_alpha)
        self.queue_redraw()

    def _draw(self) -> None:
        if self._shown is None:
            return
        radius, colour, icon, is_pointed_at = self._shown
        if is_pointed_at:
            self.draw_circle(Vector2(), radius, Color(colour, 0.16))
        gap = _ICON_PIXELS * 0.8 / max(radius, _ICON_PIXELS * _ICONS / 2)
        for number in range(_ICONS):
            start, end = tau * number / _ICONS, tau * (number + 1) / _ICONS
            for ink, width in ((Color(*_SHADE), 7), (colour, 3)):
                self.draw_arc(Vector2(), radius, start + gap, end - gap, 12, ink, width, True)
            place = Rect2(Vector2(radius, 0).rotated(start), Vector2())
            self.draw_texture_rect(icon, place.grow(_ICON_PIXELS / 2), False)
