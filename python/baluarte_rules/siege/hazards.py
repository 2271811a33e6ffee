"""The ground that a boss's move covers, and the webs and poison that stay there."""

from baluarte_rules.siege.arena import Arena
from baluarte_rules.siege.harm import feed_on_player
from baluarte_rules.siege.ids import MoveId
from baluarte_rules.siege.land import Land
from baluarte_rules.siege.state import Hazard
from baluarte_rules.siege.units import (
    DIRECTIONS,
    HEALTH_SCALE,
    ONE,
    TICKS_PER_SECOND,
    TURN,
    angle_of,
    length,
)

POISONS = ("flasks", "miasma")
_STINGS_PER_SECOND = 2


def covers(land: Land, hazard: Hazard, x: int, y: int, margin: int = 0) -> bool:
    """Whether a point is in the hazard, or within `margin` of it."""
    dx, dy = x - hazard.x, y - hazard.y
    gap = length(dx, dy)
    if hazard.shape == "lane":
        ahead_x, ahead_y = DIRECTIONS[hazard.angle]
        ahead, aside = (dx * ahead_x + dy * ahead_y) // ONE, (dx * ahead_y - dy * ahead_x) // ONE
        return (
            -margin <= ahead <= hazard.reach + margin and 2 * (abs(aside) - margin) <= hazard.width
        )
    if gap > hazard.reach + margin:
        return False
    if hazard.shape == "ring":
        return gap >= hazard.width - margin
    if hazard.shape == "sight":
        return land.sees(hazard.x, hazard.y, x, y)
    turned = abs((angle_of(dx, dy) - hazard.angle + TURN // 2) % TURN - TURN // 2)
    return turned <= hazard.width // 2 + angle_of(gap, margin)


def caught_in(field: Arena, hazard: Hazard) -> list[int]:
    return [
        seat
        for seat, player in enumerate(field.state.players)
        if not player.respawns_at
        and field.state.tick >= player.dodges_until
        and covers(field.land, hazard, player.x, player.y)
    ]


def damage_of(field: Arena, move: MoveId) -> int:
    percent = field.difficulty.boss_damage_percent
    return field.figures.moves[move].damage * HEALTH_SCALE * percent // 100


def work_patches(field: Arena) -> None:
    """Patches that overlap count once: the worst poison stings, and webs do not add up."""
    state = field.state
    state.hazards = [hazard for hazard in state.hazards if state.tick < hazard.ends_at]
    stings = state.tick % (TICKS_PER_SECOND // _STINGS_PER_SECOND) == 0
    webbed: set[int] = set()
    poisoned: dict[int, int] = {}
    for hazard in state.hazards:
        if state.tick < hazard.lands_at:
            continue
        if hazard.move == "web":
            webbed.update(caught_in(field, hazard))
        elif stings and hazard.move in POISONS:
            for seat in caught_in(field, hazard):
                poisoned[seat] = max(poisoned.get(seat, 0), damage_of(field, hazard.move))
    for seat, player in enumerate(state.players):
        player.webbed = seat in webbed
        feed_on_player(field, seat, poisoned.get(seat, 0) // _STINGS_PER_SECOND)
