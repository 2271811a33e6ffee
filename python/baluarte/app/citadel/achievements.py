"""Citadel's achievements."""

from baluarte.app.achievements import Achievement, Win
from baluarte_rules.citadel import STAGES


def _used_only_magic_towers(win: Win) -> bool:
    sources = {note.subject for note in win.of("damage") if note.amount > 0}
    return win.match.setup.difficulty != "casual" and sources & {"simple", "magic"} == {"magic"}


ACHIEVEMENTS = (
    Achievement("twelve-seasons", "citadel/icons/season", lambda p: any(map(p.has_won, STAGES))),
    Achievement("four-banners", "citadel/icons/war_table", lambda p: all(map(p.has_won, STAGES))),
    Achievement(
        "high-pass", "citadel/icons/mountain", lambda p: p.stars("citadel-mountain", "heroic") > 0
    ),
    Achievement(
        "home-again",
        "citadel/portraits/guard_warrior",
        lambda p: any(
            p.stars(each, level) == 3 for each in STAGES for level in ("normal", "heroic")
        ),
    ),
    Achievement("city-of-mages", "citadel/icons/magic", in_win=_used_only_magic_towers),
)
