"""The codex's pages on towers and their abilities."""

from collections.abc import Mapping
from functools import partial

from baluarte.nodes.campaign import abilities, looks, talent_wording, tower_cards, wording
from baluarte.nodes.campaign.menus import evolution_tree
from baluarte.nodes.common.lookup import icon
from baluarte.nodes.common.text import number, tr
from baluarte.nodes.menus.codex_page import Cell, CodexPage, Entry
from baluarte.nodes.shell.game import game
from baluarte_rules.campaign import Ability, Form, Talent, forms, talent_kinds, upgraded

_ZOOM = 1.6


def entries() -> list[Entry]:
    """Each form, followed by its abilities."""
    talents = talent_kinds(game().ruleset)
    every, found = forms(game().ruleset, talents), []
    for id_, form in every.items():
        write = partial(_tower, form, every)
        found.append(Entry(id_, tr(f"form.{id_}.name"), looks.tower_icon(form), write))
        for talent in talents.values():
            if talent.ability and talent.ability.form == id_:
                name, picture = talent_wording.name(talent.id), talent_wording.icon(talent.id)
                write = partial(_ability, talent, talent.ability, form)
                found.append(Entry(f"ability {talent.id}", name, picture, write))
    return found


def _talent_for(form: Form, every: Mapping[str, Form]) -> str | None:
    """The one that opens it or a form that it evolves from."""
    return form.talent or (_talent_for(every[form.parent], every) if form.parent else None)


def _tower(form: Form, every: Mapping[str, Form], page: CodexPage) -> None:
    page.stand(looks.tower(form), _ZOOM)
    page.subtitle(tr(f"form.{form.id}.flavour"))
    for stat in tower_cards.stats(form):
        page.fact(icon(stat.icon), stat.name, stat.value)
    page.fact(icon("build_time"), "stat.build_time", wording.seconds(form.build_ticks))
    page.fact(icon("xp"), "stat.cost", number(form.cost))
    talent, told = _talent_for(form, every), abilities.of_tower(form)
    if talent:
        page.paragraph(f"{told} {tr('codex.needs_talent', talent=talent_wording.name(talent))}")
    elif told:
        page.paragraph(told, beside=True)
    line = {id_: each for id_, each in every.items() if _talent_for(each, every) == talent}
    evolution_tree.draw(page, line, form)


def _ability(talent: Talent, ability: Ability, form: Form, page: CodexPage) -> None:
    page.emblem(talent_wording.icon(talent.id))
    page.subtitle(talent_wording.text(talent))
    page.fact(icon("star"), "rule.stars.name", number(talent.stars))
    page.fact(icon("xp"), "stat.cost", number(ability.cost))
    name = tr(f"form.{form.id}.name")
    page.paragraph(tr("codex.ability", form=name), beside=True)
    stats = tower_cards.stats(upgraded(form, ability), form)
    if not any(stat.after for stat in stats):
        return
    heads = (Cell(stat.name, "SmallLabel") for stat in stats)
    page.table(
        [
            [Cell(name, "SmallLabel", looks.tower_icon(form)), *heads],
            [Cell("codex.without", "SmallLabel"), *(Cell(stat.value) for stat in stats)],
            [Cell("codex.with", "SmallLabel"), *(Cell(s.after or s.value) for s in stats)],
        ]
    )
