"""The streaks that shots leave, each weapon's in its own manner."""

from collections import deque
from typing import NamedTuple

from baluarte_rules.siege import SiegeMatch
from godot import Color, Node2D, Vector2, exposed


class _Style(NamedTuple):
    colour: str
    width: float
    core_width: float
    ticks: int


_STYLES = {
    "pistol": _Style("ffe08099", 7, 2, 7),
    "rifle": _Style("ffb040b0", 6, 2, 5),
    "shotgun": _Style("ffd8a0e0", 3, 0, 8),
    "piercer": _Style("70d8ffb0", 14, 4, 20),
    "rapid": _Style("ffe8b0c0", 3, 0, 6),
}
_MOST = 48


@exposed
class Tracers(Node2D):
    def watch(self, match: SiegeMatch) -> None:
        self._match = match
        self._tracers: deque[tuple[int, Vector2, Vector2, str]] = deque(maxlen=_MOST)
        self._fades = {
            weapon: (_fading(Color.html(style.colour), style), _fading(Color.WHITE, style))
            for weapon, style in _STYLES.items()
        }

    def forget(self) -> None:
        self._tracers.clear()

    def trace(self, start: Vector2, end: Vector2, weapon: str) -> None:
        self._tracers.append((self._match.tick, start, end, weapon))

    def _draw(self) -> None:
        now = self._match.tick
        if self._match.outcome:
            return
        for tick, start, end, weapon in self._tracers:
            _, width, core_width, ticks = _STYLES[weapon]
            if (age := now - tick) < ticks:
                glow, core = self._fades[weapon]
                self.draw_line(start, end, glow[age], width)
                if core_width:
                    self.draw_line(start, end, core[age], core_width)


def _fading(colour: Color, style: _Style) -> list[Color]:
    """Its colour at each tick of a tracer's life."""
    return [Color(colour, colour.a * (1 - age / style.ticks) ** 2) for age in range(style.ticks)]
