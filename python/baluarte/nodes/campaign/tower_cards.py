"""What the info cards say about towers, their evolutions, abilities and plans."""

import math
from collections.abc import Sequence

from baluarte.app.campaign.tower_record import TowerRecord
from baluarte.nodes.campaign import abilities, talent_wording, wording
from baluarte.nodes.common.text import number, tr
from baluarte.nodes.hud.info_card import Card, Stat
from baluarte_rules import campaign as rules

_ICONS = {"guard_health": "health", "slowing": "effect_tarred"}


def _figures(form: rules.Form) -> dict[str, tuple[int, str]]:
    """Those that it has, by the name of each: how good it is, and how it reads."""
    figures = {
        "damage": (form.damage, wording.points(form.damage)),
        "range": (form.range, wording.distance(form.range)),
        "cadence": (-form.cadence_ticks, wording.seconds(form.cadence_ticks)),
        "splash": (form.splash_radius, wording.distance(form.splash_radius)),
    }
    if guards := form.attack and form.attack.guards:
        figures["guards"] = guards.count, number(guards.count)
        figures["guard_health"] = guards.health, wording.points(guards.health)
    if tar := form.inflicts and form.inflicts.tar:
        figures["slowing"] = tar.slower_percent, tr("number.percent", percent=tar.slower_percent)
    return {name: figure for name, figure in figures.items() if figure[0]}


def stats(form: rules.Form, current: rules.Form | None = None) -> tuple[Stat, ...]:
    """The form's figures, each after the current form's if there is one and they differ."""
    before, rows = _figures(current or form), []
    for name, (merit, shown) in _figures(form).items():
        old_merit, old = before.get(name, (0, "0"))
        after = "" if shown == old else shown
        rows.append(Stat(_ICONS.get(name, name), tr(f"stat.{name}"), old, after, merit < old_merit))
    return tuple(rows)


def build_card(form: rules.Form, current: rules.Form | None) -> Card:
    text = _lines(tr(f"form.{form.id}.flavour"), abilities.of_tower(form))
    return Card(_name(form), text, (*stats(form, current), _build_time([form])))


def ability_card(talent: rules.Talent, current: rules.Form, then: rules.Form) -> Card:
    return Card(talent_wording.name(talent.id), talent_wording.text(talent), stats(then, current))


def plan_card(steps: Sequence[rules.Form]) -> Card:
    goal = steps[-1]
    text = _lines(tr(f"form.{goal.id}.flavour"), tr("card.plan_text"))
    count = Stat("plan", tr("stat.steps"), number(len(steps)))
    title = tr("card.plan_of", form=_name(goal))
    return Card(title, text, (*stats(goal), count, _build_time(steps)))


def standing_card(match: rules.CampaignMatch, plot: int, record: TowerRecord) -> Card | None:
    """Of whatever stands on a plot now, finished or not."""
    tower, form = match.state.towers[plot], match.figures_of(plot)
    if tower and (work := tower.construction):
        rising = match.setup.forms[work.form]
        key = "card.rising_guards" if rising.attack and rising.attack.guards else "card.rising"
        left = math.ceil((work.done_tick - match.tick) / match.ticks_per_second)
        return Card(_name(rising), tr(key, seconds=left), stats(rising))
    if tower is None or form is None:
        return None
    rows = list(stats(form))
    if form.attack and form.attack.conduit:
        magic = match.magic_near(plot)
        shown = tr(f"magic.{magic}.name" if magic else "card.no_magic")
        rows.append(Stat(magic or "stay", tr("stat.magic_now"), shown))
    if record.damage:
        rows.append(Stat("kills", tr("stat.kills"), number(record.kills)))
        rows.append(Stat("chart", tr("stat.dealt"), number(rules.shown_health(record.damage))))
    learnt = ", ".join(map(talent_wording.name, tower.abilities))
    silent = math.ceil(match.seconds_silenced(plot))
    warning = tr("card.silenced", seconds=silent) if silent else ""
    return Card(_name(form), _lines(learnt, abilities.of_tower(form)), tuple(rows), warning)


def _name(form: rules.Form) -> str:
    return tr(f"form.{form.id}.name")


def _lines(*texts: str) -> str:
    return "\n".join(filter(None, texts))


def _build_time(steps: Sequence[rules.Form]) -> Stat:
    ticks = sum(step.build_ticks for step in steps)
    return Stat("build_time", tr("stat.build_time"), wording.seconds(ticks))
