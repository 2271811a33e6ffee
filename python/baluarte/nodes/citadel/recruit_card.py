"""One kind of troop: how many there are, and how many join this season."""

from collections.abc import Callable
from contextlib import suppress

from baluarte.app.citadel.headcount import HeadcountError, parse_headcount, round_count
from baluarte.nodes.citadel import wording
from baluarte.nodes.citadel.pointing import is_pointed_at
from baluarte.nodes.common import motion
from baluarte.nodes.common.lookup import child
from baluarte.nodes.common.text import number, signed, tr
from baluarte.nodes.hud.battle import Battle
from baluarte.nodes.hud.battle_part import BattlePart
from baluarte_rules.citadel import TROOPS, CitadelMatch, Dismiss, Recruit, Troop, income
from godot import Button, Label, LineEdit, Range, TextureRect, export, exposed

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
    _pool = child(Range, "%Pool")
    _prey = child(TextureRect, "%Prey")
    _terrain = child(Label, "%Terrain")

    def _ready(self) -> None:
        self.kind: Troop = next(kind for kind in TROOPS if kind == self.troop)
        self._counts: dict[Button, Callable[[], int]] = {
            self.more: lambda: min(self._step, self._affordable) or 1,
            self._fewer: lambda: -min(self._step, self._recruits) or -1,
            self._most: lambda: self._rest_of_pool or self._affordable or 1,
        }
        for button, count in self._counts.items():
            button.pressed.connect(lambda count=count: self._change(count()))
        self._field.editing_toggled.connect(self._edited)
        self._field.text_submitted.connect(lambda _text: self._read_field())
        self._field.focus_exited.connect(self._read_field)

    @property
    def considered(self) -> Recruit | Dismiss | None:
        """What the button that is pointed at would order, or the number that is being typed."""
        if self._field.is_editing():
            with suppress(HeadcountError):
                more = parse_headcount(self._field.text) - self._recruits
                return self._order_for(min(more, self._affordable))
        counts = (count() for button, count in self._counts.items() if is_pointed_at(button))
        return self._order_for(next(counts, 0))

    @property
    def _recruits(self) -> int:
        return self.battle.match.state.city.recruits[self.kind]

    @property
    def _affordable(self) -> int:
        return self.battle.match.most_recruits(self.kind)

    @property
    def _rest_of_pool(self) -> int:
        """Or 0 if the gold runs out first. "Max" stops there once, since the price then climbs."""
        rest = self.battle.match.state.city.pools.get(self.kind, 0) - self._recruits
        return rest if 0 < rest < self._affordable else 0

    @property
    def _step(self) -> int:
        """A round number that grows with the city's means."""
        figures, state = self.battle.match.setup.figures, self.battle.match.state
        gold = income(figures, state.season, state.city.improvements)["gold"]
        wanted = gold / _PRESSES_TO_SPEND_INCOME / min(t.gold for t in figures.troops.values())
        return round_count(wanted)

    def forget(self) -> None:
        self._show_recruits()

    def refresh(self) -> None:
        setup, city = self.battle.match.setup, self.battle.match.state.city
        if self.changed("kind", self.kind):
            troop = setup.figures.troops[self.kind]
            self._portrait.texture = wording.portrait(wording.GUARD, self.kind)
            self._prey.texture = wording.portrait(wording.RAIDER, troop.prey)
            self._name.text = f"citadel.unit.{self.kind}.many"
            change = setup.figures.attack_percent(self.kind, setup.terrain) - 100
            self._terrain.text = tr("number.percent", percent=signed(change))
            self._terrain.visible = change != 0
            self._terrain.theme_type_variation = "GoodLabel" if change > 0 else "WarningLabel"
        if self.changed("count", (city.garrison[self.kind], self._recruits)):
            self._count.text = number(city.garrison[self.kind])
            motion.bump(self._count)
            self._show_recruits()
        if self.changed("pool", (city.pools.get(self.kind), self._recruits)):
            self._show_price(city.pools.get(self.kind, 0))
        if self.changed("most", (city.pools.get(self.kind), self._recruits, city.goods["gold"])):
            self._most.text = "citadel.whole_pool" if self._rest_of_pool else "citadel.most"

    def _show_price(self, pool: int) -> None:
        self._price.text = number(self.battle.match.price(Recruit(self.kind, 1))["gold"])
        is_climbing = 0 < pool <= self._recruits
        self._price.theme_type_variation = "WarningLabel" if is_climbing else "SmallNumberLabel"
        self._pool.visible, self._pool.value = pool > 0, 1 - self._recruits / max(1, pool)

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

    def _order_for(self, count: int) -> Recruit | Dismiss | None:
        if not count:
            return None
        return Recruit(self.kind, count) if count > 0 else Dismiss(self.kind, -count)

    def _change(self, count: int) -> None:
        if order := self._order_for(count):
            self.battle.order(order)
