"""Siege's achievements. They read no notes, which a guest who joins late would lack."""

from baluarte.app.achievements import Achievement, Win
from baluarte_rules.siege import HEALTH_SCALE, STAGES, SiegeMatch

_VETERAN_LEVEL = 5


def _is_tower_whole(win: Win) -> bool:
    match: SiegeMatch = win.match
    full = match.setup.figures.tower_health[match.setup.stage] * HEALTH_SCALE
    return match.state.tower_health == full


def _nobody_fell(win: Win) -> bool:
    is_hard = win.match.setup.difficulty != "normal"
    return is_hard and not any(player.deaths for player in win.match.state.players)


ACHIEVEMENTS = (
    Achievement("sunrise", "siege/portraits/walker", lambda p: any(map(p.has_won, STAGES))),
    Achievement(
        "to-hell-and-back",
        "siege/icons/hell",
        lambda p: any(p.stars(stage, "hell") for stage in STAGES),
    ),
    Achievement("fresh-paint", "siege/portraits/tower", in_win=_is_tower_whole),
    Achievement("still-standing", "siege/portraits/ranger", in_win=_nobody_fell),
    Achievement(
        "engineer",
        "siege/portraits/turret",
        in_win=lambda w: any(each.level >= _VETERAN_LEVEL for each in w.match.state.turrets),
        amount=_VETERAN_LEVEL,
    ),
    Achievement("by-hand", "siege/icons/crosshair", in_win=lambda w: not w.match.state.turrets),
)
