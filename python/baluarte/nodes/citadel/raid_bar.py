"""Both armies' numbers while they fight, and the terms of the latest round."""

from baluarte.app.citadel.terms import city_terms
from baluarte.nodes.citadel.battle import CitadelBattle
from baluarte.nodes.common import controls
from baluarte.nodes.common.lookup import art, child, children, clear, find, spawn
from baluarte.nodes.common.text import number, say, signed, tr
from baluarte.nodes.hud.battle_part import BattlePart
from baluarte.nodes.menus.stat import MenuStat
from baluarte_rules.citadel import Army, Raid
from godot import Button, Control, Label, Range, exposed


@exposed
class RaidBar(BattlePart[CitadelBattle]):
    skip = child(Button, "%SkipRaid")
    _round = child(Label, "%Round")
    _terms = child(Control, "%Terms")

    def _ready(self) -> None:
        self.skip.pressed.connect(self.battle.skip_raid)

    def forget(self) -> None:
        self._shown.clear()

    def refresh(self) -> None:
        battle, raid = self.battle, self.battle.match.state.raid
        if self.changed("shown", not battle.is_planning):
            self.visible = not battle.is_planning
        if self.changed("device", controls.device):
            self.skip.tooltip_text = tr("citadel.tip.skip", key=controls.binding_name("call_wave"))
        moment = battle.match.tick, battle.presenter.rounds_shown, battle.awaits_order
        if raid and not battle.is_planning and self.changed("round", moment):
            self._show(raid, battle.presenter.rounds_shown)

    def _show(self, raid: Raid, rounds_landed: int) -> None:
        fought, latest = len(raid.rounds), raid.rounds[-1:]
        seen = raid.rounds[rounds_landed - 1] if rounds_landed else None
        waiting = "citadel.give_order" if self.battle.awaits_order else "citadel.arriving"
        self._round.text = tr("citadel.round" if fought else waiting, round=fought)
        self._show_army("Guards", raid.garrison, seen.garrison_left if seen else None)
        self._show_army("Raiders", raid.raiders, seen.raiders_left if seen else None)
        clear(self._terms)
        for term in city_terms(raid, latest, self.battle.match.setup.terrain) if latest else ():
            chip = spawn("citadel/hud/term_chip", MenuStat, self._terms)
            style = "WarningLabel" if term.amount < 0 else ""
            chip.put(signed(term.amount), art(term.picture), style)
            chip.tooltip_text = say(term.label)

    def _show_army(self, side: str, began: Army, left: Army | None) -> None:
        left = left or began
        find(self, Label, f"%{side}Total").text = number(sum(left.values()))
        find(self, Range, f"%{side}Gauge").value = sum(left.values()) / max(1, sum(began.values()))
        counts = {kind.title(): (began[kind], count) for kind, count in left.items()}
        for stat in children(find(self, Control, f"%{side}"), MenuStat):
            came, count = counts[str(stat.name)]
            stat.visible = came > 0
            stat.put(number(count))
