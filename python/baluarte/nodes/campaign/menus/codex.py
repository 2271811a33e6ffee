"""The campaign's chapters of the codex. Every figure comes from the rules' data."""

from functools import partial

from baluarte.nodes.campaign import enemy_looks, looks, wording
from baluarte.nodes.campaign.menus import enemy_pages, frontier_pages, rules_pages, tower_pages
from baluarte.nodes.campaign.menus.rules_pages import row, weights_row
from baluarte.nodes.common.lookup import art, icon
from baluarte.nodes.common.rig_portrait import framed
from baluarte.nodes.common.text import tr
from baluarte.nodes.menus.codex_page import Cell, Chapter, CodexPage, Entry
from baluarte.nodes.shell.game import game
from baluarte_rules.campaign import (
    MAGICS,
    STAGES,
    SummonKind,
    enemy_kinds,
    magic_figures,
    summon_kinds,
)

_SUMMON_ZOOM = 1.6


def chapters() -> list[Chapter]:
    summons = [
        Entry(
            id_,
            tr(f"summon.{id_}.name"),
            framed(looks.summon_portrait(id_)),
            partial(_summon, kind),
        )
        for id_, kind in summon_kinds(game().ruleset).items()
    ]
    magics = [Entry(id_, f"magic.{id_}.name", icon(id_), partial(_magic, id_)) for id_ in MAGICS]
    rules = rules_pages.entries() + frontier_pages.device_entries()
    return [
        Chapter("codex.towers", art("towers/icon_base"), tower_pages.entries()),
        Chapter("codex.summons", framed(art("portraits/summon_desert_light")), summons),
        Chapter(
            "codex.enemies", framed(art("portraits/enemy_forest_light")), enemy_pages.entries()
        ),
        Chapter("codex.magic", icon("fire"), magics + frontier_pages.magic_entries()),
        Chapter("codex.rules", icon("hint"), rules),
    ]


def _summon(summon: SummonKind, page: CodexPage) -> None:
    magic = magic_figures(game().ruleset)
    page.stand(looks.summon(summon), _SUMMON_ZOOM)
    page.subtitle(tr(f"summon.{summon.id}.flavour"))
    page.fact(icon(summon.magic), "codex.magic", tr(f"magic.{summon.magic}.name"))
    page.fact(icon("damage"), "stat.damage", wording.points(summon.damage))
    page.fact(icon("stay"), "stat.stay", wording.seconds(summon.stay_ticks))
    page.fact(icon("lock"), "codex.lock", wording.seconds(summon.lock_ticks))
    page.fact(icon("cadence"), "stat.cadence", wording.seconds(magic.cadence_ticks))
    page.fact(icon("splash"), "stat.splash", wording.distance(summon.burst_radius))
    page.paragraph(wording.effect(summon.magic))
    casts = -(-summon.stay_ticks // magic.cadence_ticks)
    page.paragraph(tr("codex.casts", casts=casts, limit=summon.burst_limit))
    if summon.unlocked_by and not game().profile.has_won(summon.unlocked_by):
        page.paragraph(tr("briefing.earn", stage=wording.stage_that_earns(summon.id)))


def _magic(magic: str, page: CodexPage) -> None:
    figures, enemies = magic_figures(game().ruleset), enemy_kinds(STAGES[0], game().ruleset)[:3]
    page.stand(enemy_looks.figure(enemies[1]), enemy_pages.ZOOM)
    page.sprite(f"campaign/marks/{magic}", enemy_pages.ZOOM)
    page.subtitle(wording.effect(magic))
    page.fact(icon("range"), "stat.range", wording.distance(figures.range))
    page.fact(icon("cadence"), "stat.cadence", wording.seconds(figures.cadence_ticks))
    page.paragraph(tr(f"codex.{magic}"), beside=True)
    casters = [kind.id for kind in summon_kinds(game().ruleset).values() if kind.magic == magic]
    page.table(
        [
            [
                Cell("codex.cast_by", "SmallLabel"),
                *(
                    Cell(tr(f"summon.{id_}.name"), picture=framed(looks.summon_portrait(id_)))
                    for id_ in casters[:3]
                ),
            ]
        ]
    )
    percents = {
        "fire": [enemy.fire_kill_percent for enemy in enemies],
        "lightning": [enemy.weakened_percent for enemy in enemies],
    }.get(magic)
    if percents:
        shares = row(
            f"codex.{magic}_percent",
            (tr("number.percent", percent=percent) for percent in percents),
        )
        page.table([weights_row("codex.enemy_class"), shares])
