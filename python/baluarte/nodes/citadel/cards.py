"""What the cards say about towers, the wall, works and troops."""

from baluarte.app.citadel.terms import tower_name
from baluarte.nodes.citadel import wording
from baluarte.nodes.common.text import number, out_of, percent, say, signed, tr
from baluarte.nodes.hud.info_card import Card, Stat
from baluarte_rules import citadel as rules
from baluarte_rules.citadel import (
    Build,
    CitadelMatch,
    Demolish,
    Fortify,
    Repair,
    Resource,
    Tower,
    Troop,
    Upgrade,
)
from baluarte_rules.citadel.walls import strength


def tower_card(match: CitadelMatch, tower: Tower | None) -> Card:
    if tower is None:
        return Card(tr("citadel.slot.name"), tr("citadel.slot.text"))
    text = tr(f"citadel.tower.{tower.kind}.text")
    if supply := match.state.mage_supply:
        text += "\n" + tr(f"citadel.mage_supply.{supply}")
    return Card(say(tower_name(tower)), text, tuple(_strength(match, tower)))


def wall_card(match: CitadelMatch) -> Card:
    city = match.state.city
    title = (
        tr("citadel.wall.at_level", level=city.wall_level)
        if city.wall_level
        else tr("citadel.wall.none")
    )
    health = Stat("health", tr("citadel.health"), out_of(city.wall, match.wall_strength))
    return Card(title, tr("citadel.wall.text"), (health,) if city.wall_level else ())


def hall_card(match: CitadelMatch) -> Card:
    city = match.state.city
    stats = tuple(
        Stat(
            wording.symbol_path(kind),
            tr(f"citadel.investment.{kind}"),
            number(level := city.investments.get(kind, 0)),
            number(level + 1) if kind in city.under_way else "",
        )
        for kind in rules.INVESTMENTS
        if kind in city.investments or kind in city.under_way
    )
    return Card(tr("citadel.system.investments"), tr("citadel.investments.text"), stats)


def market_card(match: CitadelMatch) -> Card:
    stats = tuple(
        Stat(
            wording.symbol_path(ware), tr(f"citadel.resource.{ware}"), percent(signed(price - 100))
        )
        for ware, price in match.state.city.prices.items()
    )
    return Card(tr("citadel.system.market"), tr("citadel.market.prices"), stats)


def order_card(match: CitadelMatch, order: Build | Upgrade | Demolish | Fortify | Repair) -> Card:
    """The tower or wall before and after, the price, and what is lacking."""
    price, reason = match.price(order), match.refusal(order)
    bill = [
        Stat(wording.symbol_path(name), tr(f"citadel.resource.{name}"), signed(-cost))
        for name, cost in price.items()
        if cost
    ]
    if isinstance(order, Demolish):
        refund = match.setup.figures.demolition_refund_percent
        return Card(tr("citadel.demolish"), tr("citadel.demolish.text", percent=refund), (*bill,))
    if isinstance(order, Fortify | Repair):
        if reason in ("top-level", "wall-is-whole"):
            return wall_card(match)._replace(warning=tr(f"refusal.{reason}"))
        card = _wall_order_card(match, order)
    elif isinstance(order, Build):
        card = tower_card(match, Tower(order.kind, order.level))
    elif (now := match.state.city.towers[order.slot]) is None or reason == "top-level":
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
        improved = match.fork()
        improved.apply(rules.Improve(name))
        now, then = (number(each.income()[name]) for each in (match, improved))
        label = tr("citadel.next_income")
        stats.append(Stat(wording.symbol_path(name), label, now, "" if reason else then))
    text = tr("citadel.works.text", percent=figures.improvement_percent)
    warning = tr(f"refusal.{reason}") if reason else ""
    return Card(tr(f"citadel.works.{name}"), text, tuple(stats), warning)


def troop_card(
    match: CitadelMatch, kind: Troop, order: rules.Recruit | rules.Dismiss | None
) -> Card:
    figures = match.setup.figures
    troop, terrain = figures.troops[kind], figures.attack_percent(kind, match.setup.terrain)
    here = "\N{EN DASH}".join(number(bound * terrain / 100) for bound in troop.attack)
    attack = Stat("attack", tr("citadel.attack"), wording.span(*troop.attack))
    if terrain != 100:
        attack = attack._replace(name=tr("citadel.attack_here"), after=here, is_worse=terrain < 100)
    stats = [Stat("health", tr("citadel.health"), number(troop.health)), attack]
    city, warning = match.state.city, ""
    if pool := city.pools.get(kind):
        left = max(0, pool - city.recruits[kind])
        stats.append(Stat(wording.symbol_path("recruit"), tr("citadel.pool"), out_of(left, pool)))
        warning = "" if left else tr("citadel.pool.empty")
    if order:
        name = tr(
            "citadel.recruiting" if isinstance(order, rules.Recruit) else "citadel.dismissing",
            count=order.count,
        )
        stats.append(Stat(wording.symbol_path("gold"), name, signed(-match.price(order)["gold"])))
    return Card(tr(f"citadel.unit.{kind}.many"), matchups(figures, kind), (*stats,), warning)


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


def _wall_order_card(match: CitadelMatch, order: Fortify | Repair) -> Card:
    city, setup = match.state.city, match.setup
    if isinstance(order, Repair):
        title, gained = tr("citadel.wall.repair"), order.points
    else:
        title = tr("citadel.upgrade", level=city.wall_level + 1)
        gained = strength(setup, city.wall_level + 1) - match.wall_strength
    health = Stat("health", tr("citadel.health"), number(city.wall), number(city.wall + gained))
    return Card(title, "" if city.wall_level else tr("citadel.wall.text"), (health,))
