"""Siege's chapters of the codex, made from its figures."""

from collections.abc import Callable, Iterable
from functools import partial

from baluarte.nodes.common.lookup import icon
from baluarte.nodes.common.text import figure, number, tr
from baluarte.nodes.menus.codex_page import Cell, Chapter, CodexPage, Entry
from baluarte.nodes.siege.space import defence_emblem, emblem, portrait
from baluarte.nodes.siege.wording import ability_name, ability_text, damage_a_second, special_text
from baluarte_rules.siege import (
    BOSSES,
    CHARACTERS,
    DIFFICULTIES,
    GUNS,
    SPECIAL_SLOTS,
    SPECIALS,
    TURRETS,
    UNIT,
    ZOMBIES,
    Figures,
    Perks,
    arms_of,
    current_figures,
)
from godot import Texture2D

_Table = list[list[Cell]]
# Each rule's emblem, and the scene that stands in its frame.
_RULES = {
    "waves": ("tower", None),
    "portal": ("portal", None),
    "survivors": ("heart", "siege/players/ranger"),
    "abilities": ("ability_farmer", None),
    "shop": ("shop", None),
    "turrets": ("wrench", "siege/turrets/level_4"),
    "eggs": ("egg", "siege/egg"),
    "levels": ("level", None),
    "perks": ("second-wind", None),
}
_TURRET_SCENES = {"rapid": "level_6", "mortar": "mortar_5", "frost": "frost_5"}


def chapters() -> list[Chapter]:
    figures = current_figures()

    def entries(
        ids: Iterable[str],
        picture: Callable[[str], Texture2D],
        write: Callable[[Figures, str, CodexPage], None],
    ) -> list[Entry]:
        return [Entry(n, f"siege.{n}.name", picture(n), partial(write, figures, n)) for n in ids]

    rules = [
        Entry(f"siege_{id_}", f"siege.rule.{id_}.name", emblem(mark), partial(_rule, figures, id_))
        for id_, (mark, _) in _RULES.items()
    ]
    arsenal = entries(TURRETS, defence_emblem, _turret) + entries(["barricade"], emblem, _barricade)
    arsenal += entries(GUNS, emblem, _gun) + entries(["grenade"], emblem, _grenade)
    cast = entries(ZOMBIES, portrait, _zombie) + entries(BOSSES, portrait, _boss)
    return [
        Chapter("siege.title", emblem("tower"), rules),
        Chapter("siege.codex.arsenal", emblem("rifle"), arsenal),
        Chapter("codex.enemies", emblem("skull"), cast),
    ]


def _rule(figures: Figures, id_: str, page: CodexPage) -> None:
    picture, scene = _RULES[id_]
    if scene:
        page.sprite(scene, 2.2)
    else:
        page.emblem(emblem(picture))
    *opening, last = tr(f"siege.rule.{id_}.text", **_rule_values(figures)).split("\n")
    for paragraph in opening:
        page.paragraph(paragraph, beside=True)
    page.paragraph(last, beside=id_ == "waves")
    if id_ == "waves":
        page.table(_difficulties(figures))
    elif id_ == "abilities":
        page.without_frame()
        for character in CHARACTERS:
            page.paragraph(f"{ability_name(character)}. {ability_text(figures, character)}")
    elif id_ == "perks":
        page.without_frame()
        for special in SPECIALS:
            name = tr(f"siege.special.{special}.name")
            page.paragraph(f"{name}: {special_text(figures, special)}")


def _rule_values(figures: Figures) -> dict[str, float]:
    turret = figures.turret
    assert figures.portal and figures.dodge
    return {
        "pause": figures.break_ms / 1000,
        "portal": figures.portal.damage,
        "warning": figures.portal.warning_ms / 1000,
        "health": figures.player.health,
        "respawn": figures.player.respawn_ms / 1000,
        "revival": figures.player.revival_speed,
        "dodge": figures.dodge.cooldown_ms / 1000,
        "damage": figures.gun.damage,
        "rate": 1000 / figures.gun.cadence_ms,
        "magazine": figures.gun.magazine,
        "turrets": turret.each_player,
        "move_cost": turret.move_cost,
        "set_up": turret.set_up_ms / 1000,
        "helped": turret.set_up_ms / 1000 / turret.helped_speed,
        "on_boss": turret.boss_percent,
        "countdown": figures.eggs.countdown_ms / 1000,
        "hatchlings": figures.eggs.hatchlings,
        "egg_gold": figures.eggs.gold,
        "more_damage": figures.perks.damage_percent,
        "more_rate": figures.perks.fire_rate_percent,
        "less_spread": 100 - figures.perks.spread_percent,
        "more_magazine": figures.perks.magazine_percent,
        "slots": SPECIAL_SLOTS,
    }


def _describe(id_: str, page: CodexPage) -> None:
    for paragraph in tr(f"siege.{id_}.text").split("\n"):
        page.paragraph(paragraph, beside=True)


def _turret(figures: Figures, id_: str, page: CodexPage) -> None:
    kind = next(each for each in TURRETS if each == id_)
    levels, weapons = figures.levels_of(kind), arms_of(figures, Perks()).turret_kinds[kind]
    page.sprite(f"siege/turrets/{_TURRET_SCENES[kind]}", 2.0)
    _describe(id_, page)
    rows = [
        _row("siege.stat.level", range(1, len(levels) + 1)),
        _row("stat.cost", (level.cost for level in levels)),
        _row("siege.stat.per_second", map(damage_a_second, weapons)),
        _row("stat.range", (level.range for level in levels)),
    ]
    if kind == "mortar":
        rows.append(_row("siege.stat.blast", (level.blast_radius for level in levels)))
    elif kind == "frost":
        rows.append(_row("siege.stat.slow", (level.slow_percent for level in levels)))
    page.table(rows)


def _barricade(figures: Figures, id_: str, page: CodexPage) -> None:
    assert figures.barricade
    page.sprite("siege/barricade", 1.8)
    page.fact(emblem("gold"), "stat.cost", number(figures.barricade.cost))
    page.fact(emblem("heart"), "stat.health", number(figures.barricade.health))
    page.fact(emblem(id_), "siege.stat.most", number(figures.barricade.each_player))
    page.paragraph(tr("siege.barricade.text"))


def _gun(figures: Figures, id_: str, page: CodexPage) -> None:
    name = next(each for each in GUNS if each == id_)
    levels = arms_of(figures, Perks()).guns[name]
    page.emblem(emblem(id_))
    _describe(id_, page)
    page.table(
        [
            _row("siege.stat.level", range(1, len(levels) + 1)),
            _row("stat.cost", figures.guns[name].costs),
            _row("siege.stat.per_second", map(damage_a_second, levels)),
            _row("stat.range", (gun.range // UNIT for gun in levels)),
            _row("siege.perk.magazine", (gun.magazine for gun in levels)),
        ]
    )


def _grenade(figures: Figures, id_: str, page: CodexPage) -> None:
    grenade = figures.grenade
    assert grenade
    page.emblem(emblem(id_))
    page.fact(emblem("gold"), "stat.cost", number(grenade.cost))
    page.fact(emblem("damage"), "siege.perk.damage", number(grenade.damage))
    page.fact(emblem("crosshair"), "stat.range", number(grenade.range))
    page.fact(emblem("firebomb"), "siege.stat.blast", number(grenade.blast_radius))
    page.fact(emblem(id_), "siege.stat.most", number(grenade.most))
    page.paragraph(tr("siege.grenade.text"))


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
