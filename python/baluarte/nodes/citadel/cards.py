"""What the cards say about towers, works and troops."""

from baluarte.app.citadel.terms import tower_name
from baluarte.nodes.citadel import wording
from baluarte.nodes.common.text import number, say, signed, tr
from baluarte.nodes.hud.info_card import Card, Stat
from baluarte_rules import citadel as rules
from baluarte_rules.citadel import Build, CitadelMatch, Demolish, Resource, Tower, Troop, Upgrade


def tower_card(match: CitadelMatch, tower: Tower | None) -> Card:
    if tower is None:
        return Card(tr("citadel.slot.name"), tr("citadel.slot.text"))
    text = tr(f"citadel.tower.{tower.kind}.text")
    return Card(say(tower_name(tower)), text, tuple(_strength(match, tower)))


def order_card(match: CitadelMatch, order: Build | Upgrade | Demolish) -> Card:
    """The tower before and after, the price, and what is lacking."""
    now, price = match.state.city.towers[order.slot], match.price(order)
    bill = [
        Stat(wording.symbol_path(name), tr(f"citadel.resource.{name}"), signed(-cost))
        for name, cost in price.items()
        if cost
    ]
    if isinstance(order, Demolish):
        percent = match.setup.figures.demolition_refund_percent
        return Card(tr("citadel.demolish"), tr("citadel.demolish.text", percent=percent), (*bill,))
    if isinstance(order, Build):
        card = tower_card(match, Tower(order.kind, order.level))
    elif now is None or match.refusal(order) == "top-level":
        return tower_card(match, now)._replace(warning=tr("refusal.top-level"))
    else:
        then = Tower(now.kind, now.level + order.levels)
        pairs = zip(_strength(match, now), _strength(match, then), strict=True)
        stats = tuple(before._replace(after=after.value) for before, after in pairs)
        card = Card(tr("citadel.upgrade", level=then.level), stats=stats)
    lacks = ", ".join(
        tr(f"citadel.resource.{name}.some", amount=number(short))
        for name, short in rules.lacking(match.state.city, price).items()
    )
    warning = tr("citadel.lacking", goods=lacks) if lacks else ""
    return card._replace(stats=(*card.stats, *bill), warning=warning)


def works_card(match: CitadelMatch, name: Resource) -> Card:
    figures, city = match.setup.figures, match.state.city
    reason, done = match.refusal(rules.Improve(name)), city.improvements[name]
    stats = [Stat(wording.symbol_path("improve"), tr("citadel.improvements"), number(done))]
    if not match.is_last_season:
        now, then = (
            number(rules.income(figures, match.state.season + 1, levels)[name])
            for levels in (city.improvements, city.improvements | {name: done + 1})
        )
        label = tr("citadel.next_income")
        stats.append(Stat(wording.symbol_path(name), label, now, "" if reason else then))
    text = tr("citadel.works.text", percent=figures.improvement_percent)
    warning = tr(f"refusal.{reason}") if reason else ""
    return Card(tr(f"citadel.works.{name}"), text, tuple(stats), warning)


def troop_card(match: CitadelMatch, kind: Troop) -> Card:
    figures = match.setup.figures
    troop, percent = figures.troops[kind], figures.attack_percent(kind, match.setup.terrain)
    here = "\N{EN DASH}".join(number(bound * percent / 100) for bound in troop.attack)
    attack = Stat("attack", tr("citadel.attack"), wording.span(*troop.attack))
    if percent != 100:
        attack = attack._replace(name=tr("citadel.attack_here"), after=here, is_worse=percent < 100)
    return Card(
        tr(f"citadel.unit.{kind}.many"),
        matchups(figures, kind),
        (Stat("health", tr("citadel.health"), number(troop.health)), attack),
    )


def matchups(figures: rules.Figures, kind: Troop) -> str:
    hunters = [name for name, troop in figures.troops.items() if troop.prey == kind]
    names = ", ".join(tr(f"citadel.unit.{name}.many").lower() for name in hunters)
    prey = tr(f"citadel.unit.{figures.troops[kind].prey}.many").lower()
    return tr("citadel.matchups", prey=prey, hunters=names)


def _strength(match: CitadelMatch, tower: Tower) -> list[Stat]:
    figures = match.setup.figures
    if tower.kind == "simple":
        damage = figures.simple_tower[tower.level - 1].damage
        return [Stat("damage", tr("citadel.damage"), wording.span(*damage))]
    factor = figures.magic_tower[tower.level - 1].factor_percent
    gift = rules.magic_bonus(factor, rules.attack_range(match.setup, match.state.city.garrison))
    return [
        Stat(wording.symbol_path("magic"), tr("citadel.factor"), number(factor / 100)),
        Stat("attack", tr("citadel.gift"), number(gift)),
    ]
