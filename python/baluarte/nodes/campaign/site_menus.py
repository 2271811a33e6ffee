"""What the ring menu offers at a plot or a circle."""

from collections.abc import Callable
from functools import partial

from baluarte.app.campaign.tower_parts import STAND_IN_PICTURE, icon_paths
from baluarte.nodes.campaign import cards
from baluarte.nodes.common.text import tr
from baluarte.nodes.hud.info_card import Card, Stat
from baluarte.nodes.hud.ring_menu import RingItem
from baluarte_rules import Command
from baluarte_rules import campaign as rules

Order = Callable[[Command], object]
Menu = tuple[list[RingItem], Card | None]

_ORDERS = ("cancel", "sell", "targeting")  # A pack may call a tower so too.


def _fan(index: int, count: int, degrees_apart: float) -> float:
    return (index - (count - 1) / 2) * degrees_apart


def plot_menu(match: rules.CampaignMatch, plot: int, order: Order) -> Menu:
    """Builds and evolutions are named after their form."""
    tower, forms = match.state.towers[plot], match.setup.forms
    current = forms[tower.form] if tower and tower.form else None
    options = match.options(plot)
    items = [
        RingItem(
            name=f"{form.id} form" if form.id in _ORDERS else form.id,
            picture=f"towers/icon_{form.id}",
            degrees=_fan(index, len(options), 76 if len(options) < 3 else 58),
            card=cards.build_card(form, current, match.state.xp),
            action=partial(order, rules.Build(plot, form.id)),
            price=str(form.cost),
            is_allowed=form.cost <= match.state.xp,
            stand_ins=icon_paths(form)[1:],
        )
        for index, form in enumerate(options)
    ]
    if tower is None:
        return items, items[0].card if len(items) == 1 else None
    items.append(_targeting(plot, tower, order))
    if work := tower.construction:
        items.append(
            _refund("cancel", match.cancel_refund(plot), partial(order, rules.Cancel(plot)))
        )
        left = -(-(work.done_tick - match.tick) // match.ticks_per_second)
        return items, cards.tower_card(forms[work.form])._replace(
            text=tr("card.rising", seconds=left)
        )
    items.append(_refund("sell", match.sell_refund(plot), partial(order, rules.Sell(plot))))
    return items, cards.tower_card(current) if current else None


def _refund(name: str, xp: int, action: Callable[[], object]) -> RingItem:
    card = Card(tr(f"card.{name}"), tr(f"card.{name}_text", xp=xp))
    return RingItem(name, f"icons/{name}", 180, card, action, f"+{xp}")


def _targeting(plot: int, tower: rules.Tower, order: Order) -> RingItem:
    now = tower.targeting
    following = rules.TARGETINGS[(rules.TARGETINGS.index(now) + 1) % len(rules.TARGETINGS)]
    title = tr("card.targeting", priority=tr(f"targeting.{now}"))
    change = Stat(f"target_{following}", tr("card.targeting_next"), tr(f"targeting.{following}"))
    card = Card(title, tr(f"card.targeting_{now}"), (change,))
    action = partial(order, rules.SetTargeting(plot, following))
    return RingItem("targeting", f"icons/target_{now}", 110, card, action)


def circle_menu(
    match: rules.CampaignMatch, circle: int, order: Order, aim: Callable[[], object]
) -> Menu:
    caster, bar = match.state.casters[circle], match.state.bar
    if caster:
        items = [RingItem("pin", "icons/pin", 0, Card(tr("card.pin"), tr("card.pin_text")), aim)]
        if caster.pin:
            card = Card(tr("card.unpin"), tr("card.unpin_text"))
            unpin = partial(order, rules.Pin(circle, None))
            items.append(RingItem("unpin", "icons/unpin", 180, card, unpin))
        return items, cards.summon_card(match.setup, caster.summon)
    items = []
    for slot, summon in enumerate(bar):
        command = rules.Summon(slot, circle)
        reason = match.refusal(command)
        card = cards.summon_card(match.setup, summon)
        card = card._replace(warning=tr(f"refusal.{reason}") if reason else "")
        picture, degrees = f"portraits/summon_{summon}", _fan(slot, len(bar), 62)
        action = partial(order, command)
        item = RingItem(f"slot_{slot + 1}", picture, degrees, card, action, "", not reason)
        items.append(item._replace(stand_ins=(STAND_IN_PICTURE,)))
    return items, None
