"""The menu over a battle, which stands still while it is open unless others share it."""

from typing import Any

from baluarte.nodes.common.dialog import Choice, Dialog
from baluarte.nodes.common.lookup import find, spawn
from baluarte.nodes.common.modal import Modal
from baluarte.nodes.common.text import tr
from baluarte.nodes.hud.battle import Battle
from baluarte.nodes.hud.battle_part import battle_of
from godot import Button, Label, exposed


def ask_to_leave(battle: Battle[Any]) -> None:
    stay, leave = (
        Choice("leave.no", None, "PrimaryButton"),
        Choice("leave.yes", battle.leave, "DangerButton"),
    )
    alone = "leave.text" if battle.will_be_kept else "leave.unsaved_text"
    text = tr("leave.shared_text" if battle.session.is_shared else alone)
    Dialog.ask(battle, "leave.title", text, stay, leave)


@exposed
class BattleMenu(Modal):
    def _ready(self) -> None:
        super()._ready()
        actions = {
            "%Resume": self.close,
            "%Advise": self._ask_for_advice,
            "%HideAdvice": self._hide_advice,
            "%Restart": self._ask_to_restart,
            "%Codex": lambda: spawn("menus/codex", Modal, self),
            "%Settings": lambda: spawn("menus/settings", Modal, self),
            "%Leave": lambda: ask_to_leave(battle_of(self)),
        }
        for path, action in actions.items():
            find(self, Button, path).pressed.connect(action)
        find(self, Button, "%Restart").visible = not battle_of(self).session.is_shared
        find(self, Button, "%Advise").visible = battle_of(self).offers_advice
        find(self, Button, "%HideAdvice").visible = battle_of(self).session.guide is not None
        rule = find(self, Label, "%Rule")
        rule.text = battle_of(self).special_rule()
        rule.visible = bool(rule.text)

    def _ask_for_advice(self) -> None:
        self.close()
        battle_of(self).advice_asked.emit()

    def _hide_advice(self) -> None:
        self.close()
        battle_of(self).drop_line()

    def _ask_to_restart(self) -> None:
        restart = Choice("restart.yes", battle_of(self).restart, "DangerButton")
        stay = Choice("leave.no", None, "PrimaryButton")
        Dialog.ask(self, "restart.title", tr("restart.text"), stay, restart)
