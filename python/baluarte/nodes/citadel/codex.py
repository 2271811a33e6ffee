"""Citadel's chapter of the codex. Every figure comes from the rules' data."""

from functools import partial

from baluarte.nodes.citadel import cards, codex_systems, wording
from baluarte.nodes.common.lookup import icon
from baluarte.nodes.common.text import number, tr
from baluarte.nodes.menus.codex_page import Cell, Chapter, CodexPage, Entry
from baluarte_rules.citadel import (
    RESOURCES,
    TERRAINS,
    TOWER_KINDS,
    UNITS,
    TowerKind,
    Unit,
    current_figures,
    current_systems,
)

_RULES = {"seasons": "season", "battle": "raid", "terrain": "mountain", "war_table": "war_table"}


def chapters() -> list[Chapter]:
    entries = [
        Entry(f"citadel-{id_}", f"citadel.rule.{id_}", wording.symbol(art), partial(_rule, id_))
        for id_, art in _RULES.items()
    ]
    entries += codex_systems.entries()
    entries += [
        Entry(kind, f"citadel.tower.{kind}", wording.symbol(kind), partial(_tower, kind))
        for kind in TOWER_KINDS
    ]
    entries += [
        Entry(kind, f"citadel.unit.{kind}.many", wording.portrait(_side(kind), kind), page)
        for kind in UNITS
        for page in [partial(_unit, kind)]
    ]
    return [Chapter("citadel.title", wording.symbol("mode"), entries)]


def _side(kind: Unit) -> str:
    return wording.RAIDER if kind == "mage" else wording.GUARD


def _rule(id_: str, page: CodexPage) -> None:
    figures = current_figures()
    page.emblem(wording.symbol(_RULES[id_]))
    *opening, last = tr(
        f"citadel.rule.{id_}.text",
        seasons=len(figures.seasons),
        rounds=figures.most_rounds,
        terrain=figures.terrain_percent,
        improvement=figures.improvement_percent,
        wounded=current_systems().wounded_percent,
        error=figures.scouting_error_percent,
        two=figures.two_star_survivors_percent,
        three=figures.three_star_survivors_percent,
    ).split("\n")
    for paragraph in opening:
        page.paragraph(paragraph, beside=True)
    page.paragraph(last)
    if id_ == "terrain":
        grounds = [figures.terrains[name] for name in TERRAINS]
        names = (Cell(f"citadel.terrain.{n}", "SmallLabel", wording.symbol(n)) for n in TERRAINS)
        page.table(
            [
                [Cell(""), *names],
                [Cell("citadel.favours", "SmallLabel"), *(_troop(g.favours) for g in grounds)],
                [Cell("citadel.hurts", "SmallLabel"), *(_troop(g.hurts) for g in grounds)],
            ]
        )


def _troop(kind: Unit) -> Cell:
    return Cell(f"citadel.unit.{kind}.many", picture=wording.portrait(wording.GUARD, kind))


def _tower(kind: TowerKind, page: CodexPage) -> None:
    figures = current_figures()
    page.subtitle(tr(f"citadel.tower.{kind}.text"))
    page.without_frame()
    if kind == "simple":
        heading = "citadel.damage"
        strengths = [wording.span(*level.damage) for level in figures.simple_tower]
    else:
        heading = "citadel.factor"
        strengths = [number(level.factor_percent / 100) for level in figures.magic_tower]
    rows = [[Cell("citadel.level_heading", "SmallLabel"), Cell(heading, "SmallLabel")]]
    rows[0] += [Cell("", picture=wording.symbol(name)) for name in RESOURCES]
    for index, level in enumerate(figures.levels(kind)):
        costs = (Cell(number(cost), "SmallLabel") for cost in level.cost)
        rows.append([Cell(number(index + 1)), Cell(strengths[index]), *costs])
    page.table(rows)
    page.paragraph(tr("citadel.tower.costs", percent=figures.demolition_refund_percent))


def _unit(kind: Unit, page: CodexPage) -> None:
    figures = current_figures()
    page.sprite(f"citadel/units/{_side(kind)}_{kind}", 2.0)
    page.subtitle(tr(f"citadel.unit.{kind}.flavour"))
    page.fact(icon("health"), "citadel.health", number(figures.unit(kind).health))
    page.fact(icon("attack"), "citadel.attack", wording.span(*figures.unit(kind).attack))
    if kind == "mage":
        page.paragraph(tr("citadel.unit.mage.text", damage=figures.mage.cancels))
    else:
        gold = number(figures.troops[kind].gold)
        page.fact(wording.symbol("gold"), "citadel.resource.gold", gold)
        page.paragraph(cards.matchups(figures, kind))
