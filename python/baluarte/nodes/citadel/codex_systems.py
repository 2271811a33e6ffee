"""The codex's pages on orders, walls, the market, investments, dilemmas and the four cities."""

from collections.abc import Callable
from functools import partial

from baluarte.app.citadel.cities import rule_text
from baluarte.app.citadel.pages import benefit
from baluarte.nodes.citadel import wording
from baluarte.nodes.common.lookup import art
from baluarte.nodes.common.text import number, percent, say, tr
from baluarte.nodes.menus.codex_page import Cell, CodexPage, Entry
from baluarte_rules.citadel import (
    RESOURCES,
    STAGES,
    CityFigures,
    Systems,
    current_systems,
    terrain_of,
)

_Rows = list[list[Cell]]


def entries() -> list[Entry]:
    found = [
        Entry(
            f"citadel-{id_}", f"citadel.system.{id_}", wording.symbol(symbol), partial(_page, id_)
        )
        for id_, (symbol, _) in _PAGES.items()
    ]
    for stage in STAGES:
        city = current_systems().cities[terrain_of(stage)]
        face = art(f"citadel/portraits/{city.warlord.id}")
        found.append(Entry(stage, f"stage.{stage}.name", face, partial(_city, city)))
    return found


def _page(id_: str, page: CodexPage) -> None:
    systems, (symbol, table) = current_systems(), _PAGES[id_]
    text = tr(
        f"citadel.system.{id_}.text",
        season=dict[str, int](systems.opens.items()).get(id_, 1),
        climb=systems.pool_climb_percent,
        share=systems.learning.from_share_percent,
        simple=systems.learning.from_simple_damage_percent,
        mages=systems.learning.mages_percent / 100,
        at_mages=systems.stances["focus"].at_mages_percent,
        swing=systems.market.swing_percent,
        selling=systems.market.selling_percent,
        taken=systems.sack_takes_percent,
    )
    first, *others = text.split("\n")
    if table:
        page.without_frame()
        page.table(table(systems))
    else:
        page.emblem(wording.symbol(symbol))
    page.paragraph(first, beside=table is None)
    for paragraph in others:
        page.paragraph(paragraph)


def _city(city: CityFigures, page: CodexPage) -> None:
    key = f"citadel.warlord.{city.warlord.id}"
    page.sprite(f"citadel/warlords/{city.warlord.id}", 1.1)
    page.subtitle(tr(f"citadel.rule.{city.rule}.name"))
    page.paragraph(say(rule_text(city)), beside=True)
    seasons = ", ".join(map(number, current_systems().warlord_seasons))
    page.paragraph(
        tr("citadel.warlord.page", name=tr(f"{key}.name"), text=tr(f"{key}.text"), seasons=seasons)
    )
    page.table([[_named("tactic", each) for each in city.warlord.tactics]])


def _named(kind: str, name: str) -> Cell:
    return Cell(f"citadel.{kind}.{name}", "SmallLabel", wording.symbol(name))


def _headings(*names: str) -> list[Cell]:
    return [Cell(name and f"citadel.{name}", "SmallLabel") for name in names]


def _stances(systems: Systems) -> _Rows:
    rows = [_headings("", "heading.dealt", "heading.taken", "heading.cover")]
    for name, each in systems.stances.items():
        shares = each.attack_percent, each.taken_percent, each.wall_cover_percent
        rows.append([_named("stance", name), *(Cell(percent(share)) for share in shares)])
    return rows


def _tactics(systems: Systems) -> _Rows:
    rows = [_headings("", "heading.taken", "heading.wall_damage")]
    for name, each in systems.tactics.items():
        shares = each.attack_percent, each.wall_damage_percent
        rows.append([_named("tactic", name), *(Cell(percent(share)) for share in shares)])
    return rows


def _walls(systems: Systems) -> _Rows:
    costs = [(number(n), each.health, each.cost) for n, each in enumerate(systems.walls, 1)]
    costs.append(("citadel.heading.repair", 100, systems.repair_cost))
    used = [i for i in range(len(RESOURCES)) if any(cost[i] for *_, cost in costs)]
    goods = [Cell("", picture=wording.symbol(RESOURCES[i])) for i in used]
    return [_headings("level_heading", "health") + goods] + [
        [Cell(name), Cell(number(health)), *(Cell(number(cost[i]), "SmallLabel") for i in used)]
        for name, health, cost in costs
    ]


def _prices(systems: Systems) -> _Rows:
    return [_headings("", "heading.price")] + [
        [_named("resource", ware), Cell(number(price))]
        for ware, price in systems.market.prices.items()
    ]


def _investments(systems: Systems) -> _Rows:
    return [_headings("", "heading.seasons", "heading.first_level")] + [
        [
            _named("investment", kind),
            Cell(number(each.seasons)),
            Cell(say(benefit(systems, kind, 1)), "SmallLabel"),
        ]
        for kind, each in systems.investments.items()
    ]


_PAGES: dict[str, tuple[str, Callable[[Systems], _Rows] | None]] = {
    "pools": ("recruit", None),
    "learning": ("scout", None),
    "orders": ("sally", _stances),
    "tactics": ("charge", _tactics),
    "dilemmas": ("dilemma", None),
    "investments": ("invest", _investments),
    "walls": ("wall", _walls),
    "market": ("market", _prices),
    "sack": ("sack", None),
}
