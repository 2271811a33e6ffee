"""The season, and the five resources."""

from baluarte.nodes.common import motion
from baluarte.nodes.common.lookup import child, find
from baluarte.nodes.common.text import number, out_of, tr
from baluarte.nodes.hud.battle import Battle
from baluarte.nodes.hud.battle_part import BattlePart
from baluarte_rules.citadel import RESOURCES, CitadelMatch
from godot import Control, Label, exposed


@exposed
class Treasury(BattlePart[Battle[CitadelMatch]]):
    _season = child(Label, "%Season")

    def refresh(self) -> None:
        match = self.battle.match
        figures, state = match.setup.figures, match.state
        if self.changed("season", state.season):
            self._season.text = out_of(state.season, len(figures.seasons))
        for name in RESOURCES:
            held = state.city.goods[name]
            if self.changed(name, held):
                label = find(self, Label, f"%{name.title()}")
                label.text = number(held)
                motion.bump(label)
        if self.changed("income", (state.season, state.city.copy())):
            self._show_income()

    def _show_income(self) -> None:
        match = self.battle.match
        coming = {} if match.is_last_season else match.income()
        for name in RESOURCES:
            label = find(self, Label, f"%{name.title()}Income")
            label.text = f"+{number(coming.get(name, 0))}"
            tip = tr("citadel.tip.resource", name=tr(f"citadel.resource.{name}"), income=label.text)
            find(self, Control, f"%{name.title()}Box").tooltip_text = tip
