"""The scouts' report of the next two raids, and what those raids have learnt."""

from baluarte.app.citadel.notices import scout_notices
from baluarte.nodes.citadel import wording
from baluarte.nodes.citadel.battle import CitadelBattle
from baluarte.nodes.common.lookup import art, child, clear, find, spawn
from baluarte.nodes.common.text import say, tr
from baluarte.nodes.hud.battle_part import BattlePart
from baluarte.nodes.menus.stat import MenuStat
from baluarte_rules.citadel import UNITS, Scout
from godot import Button, Control, Label, exposed

_COLUMNS = ("Now", "Next")


@exposed
class Scouts(BattlePart[CitadelBattle]):
    send = child(Button, "%SendScouts")
    notices = child(Control, "%Notices")

    def _ready(self) -> None:
        self.send.pressed.connect(lambda: self.battle.order(Scout()))

    def refresh(self) -> None:
        if self.changed("shown", self.battle.is_planning):
            self.visible = self.battle.is_planning
        match = self.battle.match
        if self.changed("reports", list(match.state.scouted)):
            self._show_counts()
        if self.changed("notices", list(match.state.notices)):
            self._show_notices()
        if self.changed("send", (match.is_open("scouting"), match.state.city.scoutings)):
            self._show_price()

    def _show_price(self) -> None:
        match = self.battle.match
        price = {name: cost for name, cost in match.scouting_price.items() if cost}
        self.send.visible = match.is_open("scouting") and bool(price)
        goods = (tr(f"citadel.resource.{name}.some", amount=cost) for name, cost in price.items())
        self.send.text = tr("citadel.scouts.send", price=", ".join(goods))

    def _show_notices(self) -> None:
        clear(self.notices)
        for text, picture in scout_notices(self.battle.match):
            spawn("citadel/hud/notice", MenuStat, self.notices).put(say(text), art(picture))
        self.notices.visible = self.notices.get_child_count() > 0

    def _show_counts(self) -> None:
        reports = self.battle.match.state.scouted
        find(self, Control, "%NextHeading").visible = len(reports) > 1
        for kind in UNITS:
            row = find(self, Control, f"%{kind.title()}")
            row.visible = any(report[kind][1] for report in reports)
            for column, name in enumerate(_COLUMNS):
                cell = find(row, Label, name)
                cell.visible = column < len(reports)
                if cell.visible:
                    report = reports[column]
                    cell.text = wording.span(*report[kind])
                    is_leading = report[kind] == max(report.values())
                    cell.theme_type_variation = "InkHeadingLabel" if is_leading else "InkLabel"
