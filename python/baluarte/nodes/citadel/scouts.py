"""The scouts' report of the next two raids."""

from baluarte.nodes.citadel import wording
from baluarte.nodes.citadel.battle import CitadelBattle
from baluarte.nodes.common.lookup import find
from baluarte.nodes.hud.battle_part import BattlePart
from baluarte_rules.citadel import UNITS
from godot import Control, Label, exposed

_COLUMNS = ("Now", "Next")


@exposed
class Scouts(BattlePart[CitadelBattle]):
    def refresh(self) -> None:
        if self.changed("shown", self.battle.is_planning):
            self.visible = self.battle.is_planning
        reports = self.battle.match.state.scouted
        if not self.changed("reports", reports):
            return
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
