"""A trial's restriction, or the rule of the day, in words made from its data."""

from baluarte.nodes.campaign import talent_wording
from baluarte.nodes.common.text import as_typed, has_text, tr
from baluarte_rules.campaign import MAGICS, Restriction
from baluarte_rules.campaign.restriction import BARRABLE_KINDS

_SCALED = ("start_xp", "core", "speed", "rest")


def title(rule: Restriction) -> str:
    if rule.name is None:
        return tr("difficulty.trial")
    key = f"daily.rule.{rule.name}"
    return tr(key) if has_text(key) else as_typed(rule.name)


def with_title(rule: Restriction) -> str:
    return f"{title(rule)}: {describe(rule)}"


def describe(rule: Restriction, *, with_talents: bool = True) -> str:
    only = ", ".join(tr(f"summon.{each}.name") for each in rule.only_summons)
    sentences = [tr("restriction.only_summons", names=only)] if only else []
    sentences += map(_barring, rule.barred)
    if rule.most_towers is not None:
        sentences.append(tr("restriction.most_towers", count=rule.most_towers))
    for figure in _SCALED:
        if (percent := getattr(rule, f"{figure}_percent")) != 100:
            sentences.append(tr(f"restriction.{figure}", percent=percent))
    if with_talents and rule.talents is not None:
        names = ", ".join(map(talent_wording.name, rule.talents))
        sentences.append(
            tr("restriction.talents" if names else "restriction.no_talents", names=names)
        )
    return " ".join(sentences) or tr("restriction.none")


def _barring(barred: str) -> str:
    if barred in BARRABLE_KINDS:
        return tr(f"restriction.no_{barred}")
    if barred in MAGICS:
        return tr("restriction.no_magic", name=tr(f"magic.{barred}.name").lower())
    kind = "summon" if has_text(f"summon.{barred}.name") else "form"
    return tr(f"restriction.no_{kind}", name=tr(f"{kind}.{barred}.name"))
