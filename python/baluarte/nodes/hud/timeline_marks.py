"""Waves, purchases and harm along the timeline, each with a shape of its own."""

from collections.abc import Sequence

from baluarte.app.match_stats import HARM, MARKS, PURCHASE, WAVE, Note
from godot import Color, Control, Rect2, Texture2D, Vector2, export, exposed

_COLUMNS = 400


@exposed
class TimelineMarks(Control):
    wave_icon = export(Texture2D)
    purchase_icon = export(Texture2D)
    advice_icon = export(Texture2D)
    advice_colour = export(Color, default=Color(0.45, 0.95, 1))
    harm_colour = export(Color, default=Color(1, 0.3, 0.22))
    end_margin = export(float, default=18.0)
    """Half the slider's knob, whose centre stops short of the ends."""

    def __init__(self) -> None:
        self._columns: dict[str, set[int]] = {kind: set() for kind in MARKS}
        self._end_tick = 1
        self._advice_tick: int | None = None

    def show_advice(self, tick: int | None) -> None:
        """Marks the moment from which a lost battle can be won."""
        self._advice_tick = tick
        self.queue_redraw()

    def show_notes(self, notes: Sequence[Note], end_tick: int) -> None:
        self._end_tick = max(1, end_tick)
        self._columns = {kind: set() for kind in MARKS}
        for note in notes:
            if note.kind in self._columns:
                self._columns[note.kind].add(note.tick * _COLUMNS // self._end_tick)
        self.queue_redraw()

    def _draw(self) -> None:
        step, floor = (self.size.x - 2 * self.end_margin) / _COLUMNS, self.size.y
        for column in self._columns[HARM]:
            bar = Rect2(self.end_margin + column * step - 1, floor - 9, step + 2, 9)
            self.draw_rect(bar, self.harm_colour)
        for kind, picture, side, top in (
            (PURCHASE, self.purchase_icon, 18, floor - 27),
            (WAVE, self.wave_icon, 28, 0),
        ):
            for column in sorted(self._columns[kind]):
                corner = Vector2(self.end_margin + column * step - side / 2, top)
                self.draw_texture_rect(picture, Rect2(corner, Vector2(side, side)), False)
        if self._advice_tick is not None and self._advice_tick <= self._end_tick:
            x = self.end_margin + step * _COLUMNS * self._advice_tick / self._end_tick
            self.draw_rect(Rect2(x - 3, 30, 6, floor - 14), self.advice_colour)
            self.draw_texture_rect(self.advice_icon, Rect2(x - 24, -8, 48, 48), False)
