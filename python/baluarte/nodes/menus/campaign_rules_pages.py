"""The codex's pages on how a campaign battle works."""

from functools import partial

from baluarte.nodes.menus import wording
from baluarte.nodes.menus.codex_page import CodexPage, Entry
from baluarte.nodes.text import tr
from baluarte.nodes.wiring import icon
from baluarte_rules.campaign import MAX_SUMMONS, STAGES, stage_setup

# Each rule's icon, and the scene and zoom of its figure if it has one.
_RULES: dict[str, tuple[str, tuple[str, float] | None]] = {
    "core": ("core", ("campaign/core", 1.5)),
    "waves": ("wave", None),
    "building": ("xp", ("campaign/plot", 2.0)),
    "targeting": ("target_first", None),
    "summoning": ("stay", ("campaign/circle", 1.8)),
    "spells": ("pin", None),
    "resistance": ("resistance", None),
    "stars": ("star", None),
    "difficulty": ("heroic", None),
}


def entries() -> list[Entry]:
    return [
        Entry(rule, f"rule.{rule}.name", icon(picture), partial(_write, rule))
        for rule, (picture, _) in _RULES.items()
    ]


def _write(rule: str, page: CodexPage) -> None:
    picture, figure = _RULES[rule]
    if figure:
        page.figure(*figure)
    else:
        page.emblem(icon(picture))
    first, *rest = tr(f"rule.{rule}.text", **_figures()).split("\n")
    page.paragraph(first, beside=True)
    for paragraph in rest:
        page.paragraph(paragraph)


def _figures() -> dict[str, object]:
    """Those that every stage shares."""
    setup = stage_setup(STAGES[0])
    return {
        **{f"{enemy.weight}_xp": enemy.xp for enemy in setup.enemies},
        "sell_percent": setup.sell_percent,
        "slots": setup.bar_slots,
        "limit": MAX_SUMMONS,
        "cadence": wording.seconds(setup.magic.cadence_ticks),
        "last_rest": wording.seconds(setup.waves[-1].rest_ticks),
        "two_stars": setup.two_star_percent,
        "three_stars": setup.three_star_percent,
    }
