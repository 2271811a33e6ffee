"""One figure over the time of a battle, with a line at each wave."""

from collections.abc import Sequence

from baluarte.app.match_stats import Chart
from baluarte.nodes.common.lookup import child
from baluarte.nodes.common.text import clock, number, say
from godot import Color, Control, Label, Vector2, export, exposed

_MOST_POINTS = 500
_MOST_WAVE_LINES = 60


@exposed
class DebriefChart(Control):
    line_colour = export(Color, default=Color(0.37, 0.89, 0.94))
    wave_colour = export(Color, default=Color(1, 0.9, 0.7, 0.16))

    _title = child(Label, "%Title")
    _top = child(Label, "%Top")
    _end = child(Label, "%End")
    _canvas = child(Control, "%Canvas")

    def plot(self, chart: Chart, wave_ticks: Sequence[int], ticks_per_second: int) -> None:
        end = max((tick for tick, _ in chart.points), default=0) or 1
        top = max((value for _, value in chart.points), default=0) or 1
        shown = [*chart.points[:: len(chart.points) // _MOST_POINTS + 1], *chart.points[-1:]]
        self._points = [Vector2(tick / end, 1 - value / top) for tick, value in shown]
        self._waves = [
            tick / end for tick in wave_ticks[:: len(wave_ticks) // _MOST_WAVE_LINES + 1]
        ]
        self._title.text = chart.title
        self._top.text = number(round(top))
        self._end.text = say(chart.end) if chart.end else clock(end / ticks_per_second)
        self._canvas.draw.connect(self._paint)

    def _paint(self) -> None:
        canvas = self._canvas
        size = canvas.size
        for share in self._waves:
            canvas.draw_line(
                Vector2(share * size.x, 0), Vector2(share, 1) * size, self.wave_colour, 2
            )
        line = [point * size for point in self._points]
        if len(line) > 1:
            canvas.draw_polyline(line, self.line_colour, 3, True)
