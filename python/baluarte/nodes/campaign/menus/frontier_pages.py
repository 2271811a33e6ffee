"""The codex's pages on reactions, presences and devices."""

from collections import defaultdict
from functools import partial

from baluarte.nodes.campaign import device, device_wording, looks, talent_wording, wording
from baluarte.nodes.common.lookup import icon
from baluarte.nodes.common.rig_portrait import framed
from baluarte.nodes.common.text import tr
from baluarte.nodes.menus.codex_page import Cell, CodexPage, Entry
from baluarte.nodes.shell.game import game
from baluarte_rules.campaign import PLAY_ORDER, Device, Talent, stage_setup, talent_kinds
from godot import Vector2

_DEVICE_ZOOM = 1.4
_MOST_ROWS = 5  # A page does not scroll.


def magic_entries() -> list[Entry]:
    talents = talent_kinds(game().ruleset).values()
    chosen = [*(each for each in talents if each.reaction), *(e for e in talents if e.presence)]
    return [
        Entry(t.id, talent_wording.name(t.id), talent_wording.icon(t.id), partial(_talent, t))
        for t in chosen
    ]


def device_entries() -> list[Entry]:
    ruleset = game().ruleset
    found: defaultdict[str, dict[str, Device]] = defaultdict(dict)
    for stage in (*PLAY_ORDER, *filter(ruleset.pack_of, ruleset.stages)):
        for each in stage_setup(stage, ruleset=ruleset).devices:
            found[each.look].setdefault(stage, each)
    entries = []
    for look, stages in found.items():
        first = next(iter(stages.values()))
        picture = icon(device_wording.icon_name(first))
        entries.append(Entry(look, device_wording.name(first), picture, partial(_device, stages)))
    return entries


def _talent(talent: Talent, page: CodexPage) -> None:
    page.emblem(talent_wording.icon(talent.id))
    page.subtitle(talent_wording.text(talent))
    if reaction := talent.reaction:
        for magic in reaction.magics:
            page.fact(icon(magic), "codex.magic", tr(f"magic.{magic}.name"))
        if reaction.radius:
            page.fact(icon("splash"), "stat.splash", wording.distance(reaction.radius))
    if presence := talent.presence:
        name = tr(f"summon.{presence.summon}.name")
        face = framed(looks.summon_portrait(presence.summon))
        page.table([[Cell("codex.presence_of", "SmallLabel"), Cell(name, picture=face)]])
        page.fact(icon("range"), "stat.range", wording.distance(presence.radius))
    page.fact(icon("star"), "stat.cost", str(talent.stars))
    page.paragraph(tr("codex.reaction" if talent.reaction else "codex.presence"))
    if talent.opens_after:
        page.paragraph(tr("codex.talent_opens", stage=wording.stage_name(talent.opens_after)))


def _device(stages: dict[str, Device], page: CodexPage) -> None:
    first = next(iter(stages.values()))
    figure = device.figure(first)
    page.stand(figure, _DEVICE_ZOOM)
    figure.position = -Vector2(figure.area.get_center().x, min(0, figure.area.end.y)) * _DEVICE_ZOOM
    page.paragraph(device_wording.text(first), beside=True)
    page.paragraph(tr("codex.device"), beside=True)
    figures = device_wording.figures(first)
    rows = [[Cell(""), *(Cell(key, "SmallLabel", icon(name)) for name, key, _ in figures)]]
    for stage, each in list(stages.items())[:_MOST_ROWS]:
        values = {key: value for _, key, value in device_wording.figures(each)}
        cells = (Cell(values.get(key, "")) for _, key, _ in figures)
        rows.append([Cell(wording.stage_name(stage), "SmallLabel"), *cells])
    page.table(rows)
