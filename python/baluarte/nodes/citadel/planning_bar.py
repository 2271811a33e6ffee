"""The garrison, the war table, and the horn that ends the turn."""

from baluarte.nodes.citadel.battle import CitadelBattle
from baluarte.nodes.citadel.recruit_card import RecruitCard
from baluarte.nodes.citadel.war_table import WarTable
from baluarte.nodes.common import controls
from baluarte.nodes.common.dialog import Choice, Dialog
from baluarte.nodes.common.lookup import child, children, find
from baluarte.nodes.common.text import tr
from baluarte.nodes.hud.battle_part import BattlePart
from baluarte_rules.citadel import RESOURCES, Improve
from godot import Button, Control, exposed

_RISKY_PERCENT = 50


@exposed
class PlanningBar(BattlePart[CitadelBattle]):
    war_table = child(WarTable, "%WarTable")
    raid = child(Button, "%Raid")
    undo = child(Button, "%Undo")
    letter = child(Button, "%Letter")
    _report = child(Button, "%LastReport")

    def _ready(self) -> None:
        self.cards = children(self, RecruitCard)
        self.raid.pressed.connect(self.ask_for_raid)
        self.undo.pressed.connect(self.battle.undo)
        self._report.pressed.connect(self.battle.open_report)

    def refresh(self) -> None:
        battle = self.battle
        if self.changed("shown", battle.is_planning):
            self.visible = battle.is_planning
        if self.changed("report", battle.match.state.season):
            self._report.disabled = battle.match.state.season == 1
        is_asked = battle.match.state.city.dilemma is not None
        if self.changed("letter", (battle.match.is_open("dilemmas"), is_asked)):
            self.letter.visible = battle.match.is_open("dilemmas")
            self.letter.tooltip_text = "citadel.tip.dilemma" if is_asked else "citadel.promises"
            find(self.letter, Control, "Unanswered").visible = is_asked
        if self.changed("device", controls.device):
            for action, button in (("call_wave", self.raid), ("undo", self.undo)):
                button.tooltip_text = tr(f"citadel.tip.{action}", key=controls.binding_name(action))

    def ask_for_raid(self) -> None:
        """At once, unless the player seems to have overlooked something."""
        battle, doubts = self.battle, self._doubts()
        if not doubts or not battle.session.is_played:
            battle.start_raid()
            return
        stay = Choice("citadel.confirm.no", None, "PrimaryButton")
        go = Choice("citadel.confirm.yes", battle.start_raid, "DangerButton")
        Dialog.ask(battle, "citadel.confirm.title", "\n".join(doubts), stay, go)

    def _doubts(self) -> list[str]:
        match, doubts = self.battle.match, []
        if self.war_table.shown_percent() < _RISKY_PERCENT:
            doubts.append(tr("citadel.confirm.risky"))
        if any(match.refusal(Improve(name)) is None for name in RESOURCES):
            doubts.append(tr("citadel.confirm.unimproved"))
        if dilemma := match.state.city.dilemma:
            last = len(match.setup.dilemmas[dilemma].answers) - 1
            answer = tr(f"citadel.dilemma.{dilemma}.{last}")
            doubts.append(tr("citadel.confirm.unanswered", answer=answer))
        return doubts
