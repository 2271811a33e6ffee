"""What the ring menu offers at a plot."""

from collections.abc import Callable, Iterator
from functools import partial

from baluarte.app.campaign.tower_parts import icon_paths
from baluarte.app.campaign.tower_record import TowerRecord
from baluarte.app.session import Session
from baluarte.nodes.campaign import tower_cards
from baluarte.nodes.campaign.site_menus import Menu, Order, fan
from baluarte.nodes.common.text import number, tr
from baluarte.nodes.hud.info_card import Card, Stat
from baluarte.nodes.hud.ring_menu import RingItem
from baluarte_rules import Command
from baluarte_rules import campaign as rules

# A pack may call a tower so too.
_ORDERS = ("back", "cancel", "plan", "rally", "sell", "targeting", "unplan")
_RIGHT, _BOTTOM, _LEFT = 110, 180, 250


def offers_plans(setup: rules.CampaignSetup) -> bool:
    """A new player's first battle has enough to learn."""
    return setup.stage != rules.STAGES[0] or bool(setup.talents)


class PlotMenu:
    """One opening of the ring. Builds and evolutions are named after their form."""

    def __init__(
        self,
        match: rules.CampaignMatch,
        session: Session,
        plot: int,
        order: Order,
        rally: Callable[[], object],
    ) -> None:
        self._match, self._timeline, self._plot = match, session.timeline, plot
        self._order, self._rally = order, rally
        self._record = TowerRecord(plot)
        self._is_planning = False
        self.previews: dict[str, rules.Form] = {}
        """By an item's name, what the tower would be after it."""

    def contents(self) -> Menu:
        match, plot = self._match, self._plot
        tower = match.state.towers[plot]
        if self._is_planning:
            card = Card(tr("card.back"))
            back = RingItem("back", "icons/back", _BOTTOM, card, partial(self._turn, False))
            return [*_fanned(self._plans()), back], Card(tr("card.plan"), tr("card.plan_text"))
        items = _fanned([*self._builds(), *self._abilities()])
        if tower is None:
            only = items[0].card if len(items) == 1 else None
            return [*items, *self._planning(_BOTTOM)], only
        self._record.read(self._timeline.notes, match.tick)
        items += *self._aiming(tower), *self._planning(_LEFT), self._refund(tower)
        return items, tower_cards.standing_card(match, plot, self._record)

    def _builds(self) -> Iterator[RingItem]:
        match, plot = self._match, self._plot
        tower = match.state.towers[plot]
        current = match.setup.forms[tower.form] if tower and tower.form else None
        for form in match.options(plot):
            name = f"{form.id} form" if form.id in _ORDERS else form.id
            card = tower_cards.build_card(form, current)
            yield self._purchase(name, icon_paths(form), card, rules.Build(plot, form.id), form)

    def _abilities(self) -> Iterator[RingItem]:
        match, plot = self._match, self._plot
        offered, current = match.abilities(plot), match.figures_of(plot)
        for talent in match.setup.talents:
            if current and (ability := offered.get(talent.id)):
                then = rules.upgraded(current, ability)
                card = tower_cards.ability_card(talent, current, then)
                pictures, learn = (
                    (f"talents/{talent.id}", "icons/star"),
                    rules.Learn(plot, talent.id),
                )
                yield self._purchase(
                    f"learn {talent.id}", pictures, card, learn, then, ability.cost
                )

    def _plans(self) -> list[RingItem]:
        """One for each final form that the plot can still come to."""
        match, plot, items = self._match, self._plot, []
        parents = {form.parent for form in match.setup.forms.values()}
        for id_, form in match.setup.forms.items():
            if id_ not in parents and (steps := match.steps_to(plot, id_)):
                card, plan = tower_cards.plan_card(steps), rules.Plan(plot, id_)
                price = sum(step.cost for step in steps)
                items.append(
                    self._purchase(f"plan {id_}", icon_paths(form), card, plan, form, price)
                )
        return items

    def _purchase(
        self,
        name: str,
        pictures: tuple[str, ...],
        card: Card,
        command: Command,
        then: rules.Form,
        price: int | None = None,
    ) -> RingItem:
        self.previews[name] = then
        price = then.cost if price is None else price
        reason = self._match.refusal(command)
        if reason == "not-enough-xp":
            card = card._replace(warning=tr("card.need_xp", missing=price - self._match.state.xp))
        elif reason:
            card = card._replace(warning=tr(f"refusal.{reason}"))
        action = partial(self._order, command)
        return RingItem(name, pictures[0], 0, card, action, number(price), not reason, pictures[1:])

    def _planning(self, degrees: float) -> Iterator[RingItem]:
        match, plot = self._match, self._plot
        if goal := match.state.plans.get(plot):
            xp = sum(step.cost for step in match.steps_to(plot, goal))
            text = tr("card.unplan_text", form=tr(f"form.{goal}.name"), xp=xp)
            action = partial(self._order, rules.Plan(plot, None))
            yield RingItem("unplan", "icons/unplan", degrees, Card(tr("card.unplan"), text), action)
        elif offers_plans(match.setup) and (plans := self._plans()):
            if len(plans) == 1:
                yield plans[0]._replace(picture="icons/plan", degrees=degrees)
            else:
                card = Card(tr("card.plan"), tr("card.plan_text"))
                yield RingItem("plan", "icons/plan", degrees, card, partial(self._turn, True))

    def _turn(self, is_planning: bool) -> None:
        self._is_planning = is_planning

    def _aiming(self, tower: rules.Tower) -> Iterator[RingItem]:
        """Guards have a flag in place of a priority."""
        work = tower.construction
        attack = self._match.setup.forms[work.form if work else tower.form or ""].attack
        if not (attack and attack.guards):
            yield self._targeting(tower.targeting)
        elif tower.squad:
            card = Card(tr("card.rally"), tr("card.rally_text"))
            yield RingItem("rally", "icons/rally", _RIGHT, card, self._rally)

    def _targeting(self, now: rules.Targeting) -> RingItem:
        has_support = any(map(rules.is_support, self._match.setup.enemies))
        offered = [each for each in rules.TARGETINGS if each == now or each != "support"]
        if has_support:  # It comes second, to be one press away.
            offered = sorted(rules.TARGETINGS, key=lambda each: each not in ("first", "support"))
        following = offered[(offered.index(now) + 1) % len(offered)]
        title, name = tr("card.targeting", priority=tr(f"targeting.{now}")), f"target_{following}"
        change = Stat(name, tr("card.targeting_next"), tr(f"targeting.{following}"))
        card = Card(title, tr(f"card.targeting_{now}"), (change,))
        action = partial(self._order, rules.SetTargeting(self._plot, following))
        return RingItem("targeting", f"icons/target_{now}", _RIGHT, card, action)

    def _refund(self, tower: rules.Tower) -> RingItem:
        match, plot = self._match, self._plot
        command: Command = rules.Sell(plot)
        name, xp = "sell", match.sell_refund(plot)
        if tower.construction:
            name, xp, command = "cancel", match.cancel_refund(plot), rules.Cancel(plot)
        card = Card(tr(f"card.{name}"), tr(f"card.{name}_text", xp=xp))
        action = partial(self._order, command)
        return RingItem(name, f"icons/{name}", _BOTTOM, card, action, f"+{xp}")


def _fanned(items: list[RingItem]) -> list[RingItem]:
    apart = 76 if len(items) < 3 else 58
    return [item._replace(degrees=fan(n, len(items), apart)) for n, item in enumerate(items)]
