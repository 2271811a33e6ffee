"""What the ring menu offers at a circle. plot_menu.py has what it offers at a plot."""

from collections.abc import Callable
from functools import partial

from baluarte.app.campaign.tower_parts import STAND_IN_PICTURE
from baluarte.nodes.campaign import cards
from baluarte.nodes.common.text import tr
from baluarte.nodes.hud.info_card import Card
from baluarte.nodes.hud.ring_menu import RingItem
from baluarte_rules import Command
from baluarte_rules import campaign as rules

Order = Callable[[Command], object]
Menu = tuple[list[RingItem], Card | None]


def fan(index: int, count: int, degrees_apart: float) -> float:
    return (index - (count - 1) / 2) * degrees_apart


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
        picture, degrees = f"portraits/summon_{summon}", fan(slot, len(bar), 62)
        action = partial(order, command)
        item = RingItem(f"slot_{slot + 1}", picture, degrees, card, action, "", not reason)
        items.append(item._replace(stand_ins=(STAND_IN_PICTURE,)))
    return items, None
