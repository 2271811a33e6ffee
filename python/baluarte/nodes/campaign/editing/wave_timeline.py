"""Draws a stage's waves. A group is dragged to change its start, or by its end to spread it."""

import zlib
from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from baluarte.app.campaign.editing.wave_layout import Bar, WaveRow, dragged, laid_out
from baluarte.nodes.campaign.editing.widgets import colour, scaled
from baluarte_rules.campaign.schemas import WaveEntry
from godot import (
    MOUSE_BUTTON_LEFT,
    Color,
    Control,
    InputEvent,
    InputEventMouseButton,
    InputEventMouseMotion,
    Rect2,
    Vector2,
    exposed,
    signal,
)

_LANE, _HEADING, _GRIP, _CAPTION = 28, 116, 8, 120  # pixels
_WEIGHT_HUES = {"light": 0.3, "medium": 0.12, "heavy": 0.02}


@exposed(tool=True)
class WaveTimeline(Control):
    picked = signal("wave", "group")
    moved = signal("key", "value")
    """Of the picked group."""

    def __init__(self) -> None:
        self._waves: Sequence[WaveEntry] = ()
        self._rows: list[WaveRow] = []
        self._selected = 0, 0
        self._notes: Mapping[int, str] = {}
        self._grab: tuple[Bar, float, bool] | None = None
        """The bar, the pointer's x as it was pressed, and whether it holds the bar's end."""
        self._pending: tuple[str, float] | None = None
        self._pixels_a_second = 1.0
        self.clip_contents = True
        self.resized.connect(self._lay_out)

    def present(
        self, waves: Sequence[WaveEntry], selected: tuple[int, int], notes: Mapping[int, str]
    ) -> None:
        """`notes` are written after the waves with those places in the list."""
        self._waves, self._selected, self._notes = waves, selected, notes
        self._lay_out()

    def place_of(self, wave: int, group: int) -> Rect2:
        return next(self._rect(bar) for bar in self._rows[wave].bars if bar.number == group)

    def _lay_out(self) -> None:
        longest = max((row.last_spawn + row.rest for row in laid_out(self._waves, 0)), default=0)
        room = max(1, self.size.x - scaled(_HEADING + _CAPTION))
        self._pixels_a_second = room / max(longest, 40)
        self._rows = laid_out(self._waves, scaled(_CAPTION) / self._pixels_a_second)
        lanes = self._rows[-1].lanes.stop if self._rows else 0
        self.custom_minimum_size = Vector2(0, self._y(lanes))
        self.queue_redraw()

    def _gui_input(self, event: InputEvent) -> None:
        if isinstance(event, InputEventMouseMotion):
            self._hover(event.position)
        elif isinstance(event, InputEventMouseButton) and event.button_index == MOUSE_BUTTON_LEFT:
            if event.pressed:
                self._press(event.position)
                return
            change, self._grab, self._pending = self._pending, None, None
            if change:
                self.moved.emit(*change)

    def _press(self, at: Vector2) -> None:
        if bar := self._bar_at(at):
            self._grab = bar, at.x, self._is_on_end(bar, at)
            self.picked.emit(bar.wave, bar.number)
        for place, row in enumerate(self._rows if bar is None else ()):
            if self._y(row.lanes.start) <= at.y < self._y(row.lanes.stop):
                self.picked.emit(place, 0)

    def _hover(self, at: Vector2) -> None:
        if self._grab is None:
            bar = self._bar_at(at)
            on_bar = self.CURSOR_HSIZE if bar and self._is_on_end(bar, at) else self.CURSOR_MOVE
            self.mouse_default_cursor_shape = on_bar if bar else self.CURSOR_ARROW
            return
        bar, start, by_end = self._grab
        if self._pending or abs(at.x - start) > scaled(_GRIP) / 2:
            self._pending = dragged(
                bar.group, (at.x - start) / self._pixels_a_second, by_end=by_end
            )
            self.queue_redraw()

    def _bar_at(self, at: Vector2) -> Bar | None:
        bars = (bar for row in self._rows for bar in row.bars)
        return next((bar for bar in bars if self._rect(bar).has_point(at)), None)

    def _is_on_end(self, bar: Bar, at: Vector2) -> bool:
        return bar.group.count > 1 and at.x > self._rect(bar).end.x - scaled(_GRIP) * 1.5

    def _x(self, seconds: float) -> float:
        return scaled(_HEADING) + seconds * self._pixels_a_second

    def _y(self, lane: float) -> float:
        return (lane + 0.8) * scaled(_LANE)  # below the ruler

    def _rect(self, bar: Bar) -> Rect2:
        width = self._x(bar.end) - self._x(bar.group.at) + scaled(_GRIP)
        return Rect2(self._x(bar.group.at), self._y(bar.lane) + 2, width, scaled(_LANE) - 4)

    def _draw(self) -> None:
        faint, ink = Color(colour("font"), 0.07), colour("font")
        step = 5 * (1 + int(scaled(10) / self._pixels_a_second))
        for second in range(0, int(self.size.x / self._pixels_a_second) if self._rows else 0, step):
            x = self._x(second)
            self.draw_line(Vector2(x, 0), Vector2(x, self.custom_minimum_size.y), faint)
            self._write(f"{second} s", x + 3, -0.85, Color(ink, 0.6))
        for place, row in enumerate(self._rows):
            top, height = self._y(row.lanes.start), len(row.lanes) * scaled(_LANE)
            if place == self._selected[0]:
                self.draw_rect(Rect2(0, top, self.size.x, height), Color(colour("accent"), 0.14))
            self.draw_line(Vector2(0, top), Vector2(self.size.x, top), faint)
            minutes, seconds = divmod(int(row.start), 60)
            self._write(f"Wave {place + 1}", 6, row.lanes.start, ink)
            self._write(f"{minutes}:{seconds:02}", scaled(72), row.lanes.start, Color(ink, 0.5))
            rest = Rect2(
                self._x(row.last_spawn), top + 2, row.rest * self._pixels_a_second, height - 4
            )
            self.draw_rect(rest, faint)
            for bar in row.bars:
                self._draw_bar(bar)
            if note := self._notes.get(place):
                width = (
                    self.get_theme_default_font().get_string_size(note, font_size=self._size()).x
                )
                self._write(note, self.size.x - width - 6, row.lanes.start, colour("error"))

    def _draw_bar(self, bar: Bar) -> None:
        is_selected = (bar.wave, bar.number) == self._selected
        if is_selected and self._pending:
            bar = bar._replace(group=replace(bar.group, **dict([self._pending])))
        enemy, rect = bar.group.enemy, self._rect(bar)
        hue = _WEIGHT_HUES.get(enemy, 0.45 + zlib.crc32(enemy.encode()) % 48 / 100)
        self.draw_rect(rect, Color.from_hsv(hue, 0.6, 0.5))
        for number in range(0, bar.group.count, 1 + bar.group.count // 100):
            x = self._x(bar.group.at + number * bar.group.spacing) + scaled(_GRIP) / 2
            mark = Rect2(x - 1, rect.end.y - scaled(5), 2, scaled(5))
            self.draw_rect(mark, Color.from_hsv(hue, 0.4, 1))
        if is_selected:
            self.draw_rect(rect, Color.WHITE, False, 2)
        self._write(bar.caption, rect.position.x + 5, bar.lane - 0.08, Color.WHITE)

    def _size(self) -> int:
        return self.get_theme_font_size("font_size", "Label")

    def _write(self, text: str, x: float, lane: float, ink: Color) -> None:
        at = Vector2(x, self._y(lane + 0.68))
        self.draw_string(
            self.get_theme_default_font(), at, text, font_size=self._size(), modulate=ink
        )
