"""One kind of troop: how many there are, and how many join this season."""

from baluarte.app.citadel.headcount import HeadcountError, parse_headcount
from baluarte.nodes.citadel import wording
from baluarte.nodes.common import controls, motion
from baluarte.nodes.common.lookup import child
from baluarte.nodes.common.text import number, signed, tr
from baluarte.nodes.hud.battle import Battle
from baluarte.nodes.hud.battle_part import BattlePart
from baluarte_rules.citadel import TROOPS, CitadelMatch, Dismiss, Recruit, Troop, income
from godot import Button, Label, LineEdit, TextureRect, export, exposed

_STEPS: list[int] = [digit * 10**power for power in range(7) for digit in (1, 2, 5)]
_PRESSES_TO_SPEND_INCOME = 8


@exposed
class RecruitCard(BattlePart[Battle[CitadelMatch]]):
    troop = export(str, default="warrior")

    more = child(Button, "%More")
    _fewer = child(Button, "%Fewer")
    _most = child(Button, "%Most")
    _field = child(LineEdit, "%Recruits")
    _portrait = child(TextureRect, "%Portrait")
    _name = child(Label, "%Name")
    _count = child(Label, "%Count")
    _price = child(Label, "%Price")
    _prey = child(TextureRect, "%Prey")
    _terrain = child(Label, "%Terrain")

    def _ready(self) -> None:
        self.kind: Troop = next(kind for kind in TROOPS if kind == self.troop)
        self.more.pressed.connect(lambda: self._change(min(self._step, self._affordable) or 1))
        self._fewer.pressed.connect(lambda: self._change(-min(self._step, self._recruits) or -1))
        self._most.pressed.connect(lambda: self._change(self._affordable or 1))
        self._field.editing_toggled.connect(self._edited)
        self._field.text_submitted.connect(lambda _text: self._read_field())
        self._field.focus_exited.connect(self._read_field)

    @property
    def is_pointed_at(self) -> bool:
        if controls.device == "mouse":
            return self.get_global_rect().has_point(self.get_global_mouse_position())
        focused = self.get_viewport().gui_get_focus_owner()
        return focused is not None and self.is_ancestor_of(focused)

    @property
    def _recruits(self) -> int:
        return self.battle.match.state.city.recruits[self.kind]

    @property
    def _affordable(self) -> int:
        match = self.battle.match
        return match.state.city.goods["gold"] // match.setup.figures.troops[self.kind].gold

    @property
    def _step(self) -> int:
        """A round number that grows with the city's means."""
        figures, state = self.battle.match.setup.figures, self.battle.match.state
        gold = income(figures, state.season, state.city.improvements)["gold"]
        wanted = gold / _PRESSES_TO_SPEND_INCOME / min(t.gold for t in figures.troops.values())
        return min(_STEPS, key=lambda step: abs(step - wanted))

    def forget(self) -> None:
        self._show_recruits()

    def refresh(self) -> None:
        setup, city = self.battle.match.setup, self.battle.match.state.city
        if self.changed("kind", self.kind):
            troop = setup.figures.troops[self.kind]
            self._portrait.texture = wording.portrait(wording.GUARD, self.kind)
            self._prey.texture = wording.portrait(wording.RAIDER, troop.prey)
            self._name.text = f"citadel.unit.{self.kind}.many"
            self._price.text = number(troop.gold)
            change = setup.figures.attack_percent(self.kind, setup.terrain) - 100
            self._terrain.text = tr("number.percent", percent=signed(change))
            self._terrain.visible = change != 0
            self._terrain.theme_type_variation = "GoodLabel" if change > 0 else "WarningLabel"
        if self.changed("count", (city.garrison[self.kind], self._recruits)):
            self._count.text = number(city.garrison[self.kind])
            motion.bump(self._count)
            self._show_recruits()

    def _show_recruits(self) -> None:
        self._field.text = self._offered = number(self._recruits)

    def _edited(self, is_editing: bool) -> None:
        if is_editing:
            self._field.call_deferred("select_all")
        else:
            self._read_field()

    def _read_field(self) -> None:
        typed = self._field.text
        if typed == self._offered:
            return
        self._show_recruits()
        try:
            wanted = parse_headcount(typed)
        except HeadcountError as cause:
            self.battle.refuse(f"count-{cause}")
        else:
            more, affordable = wanted - self._recruits, self._affordable
            self._change(min(more, affordable))
            if more > affordable:
                self.battle.refuse("count-too-dear")

    def _change(self, count: int) -> None:
        if count:
            self.battle.order(
                Recruit(self.kind, count) if count > 0 else Dismiss(self.kind, -count)
            )
