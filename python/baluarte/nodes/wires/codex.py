"""The codex's chapter on Wires. Every figure comes from the rules' data."""

from functools import partial

from baluarte.nodes.common.lookup import art, icon
from baluarte.nodes.common.text import number, tr
from baluarte.nodes.hud.info_card import Card
from baluarte.nodes.menus.codex_page import Cell, Chapter, CodexPage, Entry
from baluarte.nodes.wires import cards
from baluarte.nodes.wires.news import novelties
from baluarte.nodes.wires.tools import REMOVE, Tool, tools_of
from baluarte_rules.wires import (
    BIRDS,
    BOSSES,
    NEIGHBOURHOODS,
    BirdId,
    WiresSetup,
    first_level_of,
    run_setup,
)

_ZOOM, _BOSS_ZOOM = 1.9, 1.3
_RULES = {"rounds": "round", "weight": "weight", "discharge": "discharge", "moving": "line"}


def chapters() -> list[Chapter]:
    setup = run_setup()
    entries = [
        Entry(
            f"rule-{rule}",
            f"wires.rule.{rule}.name",
            art(f"wires/icons/{picture}"),
            partial(_rule, setup, rule),
        )
        for rule, picture in _RULES.items()
    ]
    entries.append(Entry("levels", "wires.levels", icon("lock"), partial(_levels, setup)))
    entries += [
        Entry(tool.id, f"{tool.text_key}.name", art(tool.picture), partial(_tool, setup, tool))
        for tool in tools_of(setup)
        if tool != REMOVE
    ]
    entries += [
        Entry(
            f"bird-{bird}",
            f"wires.bird.{bird}.name",
            art(f"wires/portraits/bird_{bird}"),
            partial(_bird, setup, bird),
        )
        for bird in (*BIRDS, *BOSSES)
    ]
    return [Chapter("title.wires", art("wires/medallion"), entries)]


def _rule(setup: WiresSetup, rule: str, page: CodexPage) -> None:
    page.emblem(art(f"wires/icons/{_RULES[rule]}"))
    first, *rest = cards.describe(f"wires.rule.{rule}", setup).split("\n")
    page.paragraph(first, beside=True)
    for paragraph in rest:
        page.paragraph(paragraph)


def _levels(setup: WiresSetup, page: CodexPage) -> None:
    page.without_frame()
    rows = [[Cell(tr(f"wires.{key}"), "SmallLabel") for key in ("level", "unlocked", "threat")]]
    for level in range(1, len(setup.rounds) + 1):
        row = [Cell(number(level))]
        for is_threat in (False, True):
            found = [each for each in novelties(setup, level) if each.is_threat == is_threat]
            names = ", ".join(tr(f"{each.text_key}.name") for each in found)
            row.append(Cell(names, picture=art(found[0].picture) if found else None))
        rows.append(row)
    page.table(rows)


def _tool(setup: WiresSetup, tool: Tool, page: CodexPage) -> None:
    if tool.kind in ("upgrade", "action"):
        page.emblem(art(tool.picture))
    else:
        page.sprite(f"wires/squirrels/{tool.id}", _ZOOM)
    page.subtitle(tr("wires.unlocks_at", level=tool.level(setup)))
    _copy(cards.tool_card(tool, setup, tool.cost(setup)), page)


def _bird(setup: WiresSetup, bird: BirdId, page: CodexPage) -> None:
    page.sprite(f"wires/birds/{bird}", _BOSS_ZOOM if bird in BOSSES else _ZOOM)
    health: tuple[int, ...] = ()
    if bird in BOSSES:
        setups = (run_setup(stage=stage) for stage in NEIGHBOURHOODS)
        setup = next(each for each in setups if bird in each.birds)
        health = (setup.birds[bird].health * setup.rounds[-1].health_percent // 100,)
        page.subtitle(tr("wires.boss_of", stage=tr(f"stage.{setup.stage}.name")))
    elif level := first_level_of(setup, bird):
        page.subtitle(tr("wires.comes_at", level=level))
    _copy(cards.bird_card(bird, setup, health), page)


def _copy(card: Card, page: CodexPage) -> None:
    for stat in card.stats:
        page.fact(icon(stat.icon), stat.name, stat.value)
    page.paragraph(card.text)
