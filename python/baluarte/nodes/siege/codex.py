"""Siege's chapters of the codex, made from its figures."""

from collections.abc import Callable, Iterable
from functools import partial

from baluarte.nodes.common.lookup import icon
from baluarte.nodes.common.text import figure, number, tr
from baluarte.nodes.menus.codex_page import Cell, Chapter, CodexPage, Entry
from baluarte.nodes.siege.space import emblem, portrait
from baluarte_rules.siege import BOSSES, DIFFICULTIES, ZOMBIES, Figures, current_figures

_Table = list[list[Cell]]


def chapters() -> list[Chapter]:
    figures = current_figures()
    rules: dict[str, tuple[str, str | None, Callable[[Figures], _Table] | None]] = {
        "waves": ("tower", None, _difficulties),
        "survivors": ("heart", "siege/players/ranger", None),
        "turrets": ("turret", "siege/turrets/level_4", _turrets),
        "eggs": ("egg", "siege/egg", None),
        "levels": ("level", None, None),
    }
    pages = [
        Entry(f"siege_{id_}", f"siege.rule.{id_}.name", emblem(rule[0]), partial(_rule, id_, *rule))
        for id_, rule in rules.items()
    ]
    cast = [
        Entry(id_, f"siege.{id_}.name", portrait(id_), partial(write, figures, id_))
        for ids, write in ((ZOMBIES, _zombie), (BOSSES, _boss))
        for id_ in ids
    ]
    return [Chapter("siege.title", emblem("skull"), [*pages, *cast])]


def _rule(
    id_: str,
    picture: str,
    scene: str | None,
    table: Callable[[Figures], _Table] | None,
    page: CodexPage,
) -> None:
    figures = current_figures()
    if scene:
        page.sprite(scene, 2.2)
    else:
        page.emblem(emblem(picture))
    *opening, last = tr(
        f"siege.rule.{id_}.text",
        pause=figures.break_ms // 1000,
        health=figures.player.health,
        respawn=figures.player.respawn_ms // 1000,
        damage=figures.gun.damage,
        rate=1000 / figures.gun.cadence_ms,
        magazine=figures.gun.magazine,
        turrets=figures.turret.each_player,
        move_cost=figures.turret.move_cost,
        countdown=figures.eggs.countdown_ms // 1000,
        hatchlings=figures.eggs.hatchlings,
        more_damage=figures.perks.damage_percent,
        more_rate=figures.perks.fire_rate_percent,
        less_spread=100 - figures.perks.spread_percent,
        more_magazine=figures.perks.magazine_percent,
    ).split("\n")
    for paragraph in opening:
        page.paragraph(paragraph, beside=True)
    page.paragraph(last, beside=table is not None)
    if table:
        page.table(table(figures))


def _zombie(figures: Figures, id_: str, page: CodexPage) -> None:
    kind = next(each for name, each in figures.zombies.items() if name == id_)
    page.sprite(f"siege/zombies/{id_}", 2.0)
    health = " + ".join(number(part) for part in (kind.health, kind.shield) if part)
    page.fact(emblem("heart"), "stat.health", health)
    page.fact(icon("speed"), "siege.stat.speed", number(kind.speed))
    page.fact(icon("attack"), "siege.stat.to_players", number(kind.damage))
    page.fact(emblem("tower"), "siege.stat.to_tower", number(kind.tower_damage))
    page.fact(emblem("gold"), "siege.stat.gold", number(kind.gold))
    page.paragraph(tr(f"siege.{id_}.text"))


def _boss(figures: Figures, id_: str, page: CodexPage) -> None:
    boss = next(each for name, each in figures.bosses.items() if name == id_)
    page.sprite(f"siege/bosses/{id_}", 1.15)
    page.paragraph(tr(f"siege.{id_}.text"), beside=True)
    page.paragraph(tr("siege.codex.second_phase", text=tr(f"siege.{id_}.second")), beside=True)
    for move in dict.fromkeys(boss.moves):
        told = figures.moves[move]
        page.paragraph(
            tr(
                f"siege.move.{move}.text",
                damage=told.damage,
                seconds=told.lasts_ms / 1000,
                percent=told.percent,
            )
        )


def _row(name_key: str, values: Iterable[object]) -> list[Cell]:
    return [Cell(name_key, "SmallLabel"), *(Cell(figure(value)) for value in values)]


def _turrets(figures: Figures) -> _Table:
    levels = figures.turret.levels
    return [
        _row("siege.stat.level", range(1, len(levels) + 1)),
        _row("stat.cost", (level.cost for level in levels)),
        _row("siege.stat.per_second", (round(at.damage * 1000 / at.cadence_ms) for at in levels)),
        _row("stat.range", (level.range for level in levels)),
    ]


def _difficulties(figures: Figures) -> _Table:
    levels = [figures.difficulties[name] for name in DIFFICULTIES]
    names = (Cell(f"difficulty.{name}", "SmallLabel") for name in DIFFICULTIES)
    return [
        [Cell("siege.lobby.difficulty", "SmallLabel"), *names],
        _row(
            "stat.health",
            (f"\N{MULTIPLICATION SIGN}{number(each.health_percent / 100)}" for each in levels),
        ),
        _row(
            "siege.stat.count",
            (f"\N{MULTIPLICATION SIGN}{number(each.count_percent / 100)}" for each in levels),
        ),
        _row("siege.stat.boss_health", (each.boss_health for each in levels)),
    ]
