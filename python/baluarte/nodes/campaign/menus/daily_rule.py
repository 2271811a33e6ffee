"""The rule of the day and its talents, on the Daily battle's page."""

from functools import partial

from baluarte.nodes.campaign import restriction_wording, talent_wording
from baluarte.nodes.common.lookup import child, file_name, spawn
from baluarte_rules.campaign import CampaignSetup
from godot import Button, Container, Label, PanelContainer, exposed, signal


@exposed
class DailyRule(PanelContainer):
    explained = signal("text")

    _name = child(Label, "%RuleName")
    _text = child(Label, "%RuleText")
    _caption = child(Label, "%TalentsCaption")
    _talents = child(Container, "%RuleTalents")

    def show_rule(self, setup: CampaignSetup) -> None:
        assert setup.restriction is not None
        self._name.text = restriction_wording.title(setup.restriction)
        self._text.text = restriction_wording.describe(setup.restriction, with_talents=False)
        self._caption.visible = bool(setup.talents)
        for talent in setup.talents:
            button = spawn("campaign/menus/daily_talent", Button, self._talents)
            button.name = file_name(talent.id)
            button.text, button.icon = (
                talent_wording.name(talent.id),
                talent_wording.icon(talent.id),
            )
            for entered in (button.focus_entered, button.mouse_entered):
                entered.connect(partial(self.explained.emit, talent_wording.text(talent)))
