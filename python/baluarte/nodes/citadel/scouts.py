"""The scouts' report of the next two raids, and what those raids have learnt."""

from collections.abc import Iterator

from baluarte.nodes.citadel import wording
from baluarte.nodes.citadel.battle import CitadelBattle
from baluarte.nodes.common.lookup import art, child, clear, find, spawn
from baluarte.nodes.common.text import tr
from baluarte.nodes.hud.battle_part import BattlePart
from baluarte.nodes.menus.stat import MenuStat
from baluarte_rules.citadel import UNITS, Notice, Scout
from godot import Button, Control, Label, Texture2D, exposed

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
        state = self.battle.match.state
        for when, notice, report in zip(
            ("now", "next"), state.notices, state.scouted, strict=False
        ):
            for text, picture in self._sayings(notice, has_mages=report["mage"][1] > 0):
                row = spawn("citadel/hud/notice", MenuStat, self.notices)
                row.put(tr(f"citadel.notice.{when}", notice=text), picture)
        self.notices.visible = self.notices.get_child_count() > 0

    def _sayings(self, notice: Notice, *, has_mages: bool) -> Iterator[tuple[str, Texture2D]]:
        city = self.battle.match.setup.city
        if notice.warlord and city:
            name = tr(f"citadel.warlord.{city.warlord.id}.name")
            yield (
                tr("citadel.notice.warlord", name=name),
                art(f"citadel/portraits/{city.warlord.id}"),
            )
        if notice.hunts:
            prey = tr(f"citadel.unit.{notice.hunts}.many").lower()
            yield (
                tr("citadel.notice.hunts", prey=prey),
                wording.portrait(wording.GUARD, notice.hunts),
            )
        if notice.more_mages and has_mages:
            yield tr("citadel.notice.mages"), wording.symbol("simple")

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
