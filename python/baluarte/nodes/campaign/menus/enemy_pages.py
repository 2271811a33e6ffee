"""The codex's pages on enemies, bosses and traits. Every figure comes from the rules' data."""

from collections.abc import Sequence
from functools import partial

from baluarte.nodes.campaign import abilities, enemy_looks, move_words, wording
from baluarte.nodes.common.lookup import icon
from baluarte.nodes.common.rig_portrait import framed
from baluarte.nodes.common.text import number, tr
from baluarte.nodes.menus.codex_page import Cell, CodexPage, Entry
from baluarte.nodes.shell.game import game
from baluarte_rules.campaign import (
    FRONTIER_STAGES,
    MAGICS,
    STAGES,
    EnemyKind,
    Move,
    Traits,
    enemy_kinds,
    stage_setup,
)

ZOOM = 2.3
_TALLEST_IN_FRAME = 105
_MOST_ROWS = 5  # A page does not scroll.


def entries() -> list[Entry]:
    found = _enemies_by_stage()
    kinds = {id_: next(iter(stages.values())) for id_, stages in found.items()}
    pages = []
    for id_, kind in kinds.items():
        name, face = tr(f"enemy.{id_}.name"), framed(enemy_looks.portrait(kind))
        pages.append(Entry(id_, name, face, partial(_enemy, found[id_])))
        if kind.traits and kind.traits.boss:
            write = partial(_moves, kind.traits.boss.phases)
            pages.append(Entry(f"{id_}-moves", tr("boss.codex_moves"), face, write))
    for trait in Traits.__struct_fields__:
        if bearers := [kind for kind in kinds.values() if getattr(kind.traits, trait, None)]:
            write, picture = partial(_trait, trait, bearers), icon(f"trait_{trait}")
            pages.append(Entry(f"trait-{trait}", f"trait.{trait}.name", picture, write))
    return pages


def _enemies_by_stage() -> dict[str, dict[str, EnemyKind]]:
    found: dict[str, dict[str, EnemyKind]] = {}
    ruleset = game().ruleset
    for stage in (*STAGES, *FRONTIER_STAGES, *filter(ruleset.pack_of, ruleset.stages)):
        for enemy in enemy_kinds(stage, ruleset):
            rows = found.setdefault(enemy.id, {})
            if enemy not in rows.values() and len(rows) < _MOST_ROWS:
                rows[stage] = enemy
    return found


def _enemy(stages: dict[str, EnemyKind], page: CodexPage) -> None:
    enemy = next(iter(stages.values()))
    figure = enemy_looks.figure(enemy)
    page.stand(figure, ZOOM * min(1, _TALLEST_IN_FRAME / figure.height))
    page.subtitle(tr(f"enemy.{enemy.id}.flavour"))
    page.fact(icon(f"weight_{enemy.weight}"), "codex.weight", tr(f"weight.{enemy.weight}"))
    page.fact(icon("xp"), "codex.reward", number(enemy.xp))
    pace = wording.pace_of(enemy, stage_setup(STAGES[0], ruleset=game().ruleset))
    page.fact(icon("speed"), "stat.speed", wording.speed(pace))
    _behaviour(enemy, page)
    rows = [
        [
            Cell(""),
            *(Cell(f"stat.{name}", "SmallLabel", icon(name)) for name in ("health", "attack")),
            *(Cell(f"magic.{magic}.name", "SmallLabel", icon(magic)) for magic in MAGICS),
        ]
    ]
    rows += [
        [
            Cell(wording.stage_name(stage), "SmallLabel"),
            Cell(wording.points(kind.health)),
            Cell(wording.attack(kind)),
            *(Cell(*wording.resistance(kind.resistance[magic])) for magic in MAGICS),
        ]
        for stage, kind in stages.items()
    ]
    page.table(rows)


def _behaviour(enemy: EnemyKind, page: CodexPage) -> None:
    if not enemy.traits:
        page.paragraph(tr("codex.resistances"), beside=True)
    for trait, text in abilities.trait_texts(enemy).items():
        words = f"{tr(f'trait.{trait}.name')}. {text} {abilities.trait_answers(trait)}"
        page.paragraph(words)


def _moves(moves: Sequence[Move], page: CodexPage) -> None:
    page.without_frame()
    for index, move in enumerate(moves, 1):
        page.paragraph(
            tr(
                "boss.codex_move",
                number=index,
                move=move_words.name(move),
                text=move_words.text(move),
                damage=wording.points(move.stagger),
                warning=wording.seconds(move.warning_ticks),
            )
        )


def _trait(trait: str, bearers: list[EnemyKind], page: CodexPage) -> None:
    page.emblem(icon(f"trait_{trait}"))
    name, text = tr(f"enemy.{bearers[0].id}.name"), abilities.trait_texts(bearers[0])[trait]
    page.paragraph(f"{name}: {text}", beside=True)
    page.paragraph(abilities.trait_answers(trait), beside=True)
    cells = [
        [Cell(tr(f"enemy.{kind.id}.name"), picture=framed(enemy_looks.portrait(kind)))]
        for kind in bearers[:_MOST_ROWS]
    ]
    page.table([[Cell("codex.bearers", "SmallLabel")], *cells])
