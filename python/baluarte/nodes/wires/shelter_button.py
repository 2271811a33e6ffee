"""Sends a line's squirrels to the tree. It shows what a false alarm costs, then the time left."""

import math

from baluarte.nodes.common import controls
from baluarte.nodes.common.lookup import child
from baluarte.nodes.common.text import number, tr
from baluarte.nodes.hud.battle import Battle
from baluarte.nodes.hud.battle_part import BattlePart
from baluarte.nodes.wires import cards
from baluarte_rules.wires import TICKS_PER_SECOND, WiresMatch
from godot import Button, Color, Label, export, exposed

LINE_ACTIONS = ("slot_1", "slot_2", "slot_3")


@exposed
class ShelterButton(BattlePart[Battle[WiresMatch]]):
    idle_tint = export(Color, default=Color(0.7, 0.66, 0.72))

    button = child(Button, "Button")
    _key = child(Label, "Button/Key")
    _seconds = child(Label, "Button/Seconds")

    def __init__(self) -> None:
        self.line = 0

    def refresh(self) -> None:
        match, actions = self.battle.match, self.battle.match.setup.actions
        is_offered = self.line in match.open_lines and match.level >= match.setup.discharge.level
        if self.changed("shown", (is_offered, match.is_in_round, controls.device)):
            self.visible = is_offered and actions is not None
            self.modulate = Color.WHITE if match.is_in_round else self.idle_tint
            controls.mark_key(self._key, controls.binding_name(LINE_ACTIONS[self.line]))
            self.button.tooltip_text = (
                cards.describe("wires.shelter", match.setup) if actions else ""
            )
        if actions is None:
            return
        left = max(0, match.state.lines[self.line].sheltered_until - match.tick)
        is_warned = match.warned_line == self.line
        if self.changed("time", (math.ceil(left / TICKS_PER_SECOND), is_warned)):
            cost = (actions.false_alarm_ticks + actions.return_ticks) / TICKS_PER_SECOND
            seconds = math.ceil(left / TICKS_PER_SECOND) if left else cost
            self._seconds.text = "" if is_warned else tr("wires.seconds", seconds=number(seconds))
            self._seconds.theme_type_variation = "WarningLabel" if left else "SmallNumberLabel"
