"""The debrief after a battle."""

from baluarte.app.match_stats import WAVE, Bars
from baluarte.app.session import Session
from baluarte.nodes.common.lookup import art, child, find, spawn
from baluarte.nodes.common.modal import Modal
from baluarte.nodes.common.text import number, say
from baluarte.nodes.hud.debrief_chart import DebriefChart
from baluarte.nodes.hud.debrief_map import DebriefMap
from godot import Button, Control, Label, Range, TextureRect, exposed

_MOST_ROWS = 6
_FACTS_UNDER_MAP = 5  # The rest go under the charts, or the panel would outgrow the screen.


@exposed
class DebriefPanel(Modal):
    _findings = child(Label, "%Findings")
    _facts = child(Label, "%Facts")
    _charts = child(Control, "%Charts")
    _bars = child(Control, "%Bars")
    _map_box = child(Control, "%MapBox")
    _map = child(DebriefMap, "%Map")
    _back = child(Button, "%Back")

    def tell(self, session: Session) -> None:
        debrief = session.debrief()
        assert debrief is not None
        self._shrink_to_fit()
        self._back.pressed.connect(self.close)
        self._findings.text = "\n".join(f"• {say(finding)}" for finding in debrief.findings)
        self._facts.text = "\n".join(map(say, debrief.facts[:_FACTS_UNDER_MAP]))
        waves = [note.tick for note in session.timeline.notes if note.kind == WAVE]
        for chart in debrief.charts:
            view = spawn("hud/debrief_chart", DebriefChart, self._charts)
            view.plot(chart, waves, session.match.ticks_per_second)
        if rest := debrief.facts[_FACTS_UNDER_MAP:]:
            spawn("hud/debrief_facts", Label, self._charts).text = "\n".join(map(say, rest))
        longest = max((row.value for bars in debrief.bars for row in bars.rows), default=0)
        for bars in debrief.bars:
            self._add_bars(bars, longest or 1)
        self._map_box.visible = debrief.field is not None
        if debrief.field:
            self._map.chart(debrief.field)

    def _add_bars(self, bars: Bars, longest: float) -> None:
        if bars.has_own_scale:
            longest = max((row.value for row in bars.rows), default=0) or 1
        group = spawn("hud/debrief_bars", Control, self._bars)
        find(group, Label, "Title").text = bars.title
        find(group, Control, "Nothing").visible = not bars.rows
        for bar in bars.rows[:_MOST_ROWS]:
            row = spawn("hud/debrief_bar", Control, group)
            find(row, TextureRect, "Picture").texture = art(bar.picture, *bar.stand_ins)
            find(row, Label, "Name").text = say(bar.label)
            find(row, Range, "Length").value = bar.value / longest
            find(row, Label, "Value").text = number(round(bar.value))
