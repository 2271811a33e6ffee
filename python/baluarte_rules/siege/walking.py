"""Portal zombies follow their road. Barricades hold them, spitters halt, and leapers leap."""

from baluarte_rules.siege import barricades
from baluarte_rules.siege.arena import Arena, is_near_portal
from baluarte_rules.siege.events import ZombieLeapt
from baluarte_rules.siege.shells import lob
from baluarte_rules.siege.state import Zombie
from baluarte_rules.siege.tracks import SAMPLE_BITS
from baluarte_rules.siege.units import HEALTH_SCALE, STEP_TICKS, UNIT, length, ticks
from baluarte_rules.siege.zombies import batter_tower

LEAP_TICKS = 12 * STEP_TICKS
"""How long a leaper is in the air."""
_OWN_WAYS = frozenset(("hatchling", "boss", "spitter", "leaper"))
# Zombies stop at a barricade in ranks, so that they make a crowd and not a heap.
_RANKS = 6
_RANK_DEPTHS = tuple((36 + 17 * rank) * UNIT for rank in range(_RANKS))
_SPLASH = 30 * UNIT
_LOOK_AGAIN_TICKS = 5 * STEP_TICKS


def follow_roads(field: Arena) -> list[Zombie]:
    """Moves them a step, and returns the hatchlings, which have no road."""
    tracks, now = field.land.tracks, field.state.tick
    stops = barricades.stops_of(field)
    hatchlings, arrived, blows = [], [], []
    for zombie in field.state.zombies.values():
        stride = zombie.stride
        if zombie.slowed_until > now:
            stride = stride * (100 - zombie.slow_percent) // 100
        barricade = None
        for left, each in stops[zombie.route]:
            if 0 < zombie.left - left <= _RANK_DEPTHS[zombie.id % _RANKS]:
                barricade = each
                break
        if zombie.kind in _OWN_WAYS:
            if zombie.kind == "hatchling":
                hatchlings.append(zombie)
                continue
            if zombie.kind == "boss":
                continue
            if zombie.kind == "spitter":
                _spit(field, zombie)
            elif leap := _leap(field, zombie, is_held=barricade is not None):
                stride, barricade = leap, None
        if barricade or zombie.halts_until > now:
            zombie.dx = zombie.dy = 0
            if barricade and now >= zombie.attacks_at:
                blows.append((barricade, zombie))
        elif zombie.left:
            left = zombie.left - stride
            zombie.left = left = left if left > 0 else 0
            x, y = tracks[zombie.route].lanes[zombie.lane][left >> SAMPLE_BITS]
            zombie.dx, zombie.dy, zombie.x, zombie.y = x - zombie.x, y - zombie.y, x, y
            if zombie.is_warded:
                zombie.is_warded = left > 0 and is_near_portal(field.setup, x, y)
        elif now >= zombie.attacks_at:
            arrived.append(zombie)
    for barricade, zombie in blows:
        barricades.strike(field, barricade, zombie)
    for zombie in arrived:
        batter_tower(field, zombie)
    return hatchlings


def _spit(field: Arena, spitter: Zombie) -> None:
    """Its spit runs out, so that it cannot hold a wave open."""
    now, kind = field.state.tick, field.figures.zombies["spitter"]
    if now < spitter.rests_until or now < spitter.stunned_until or spitter.is_warded:
        return
    spitter.rests_until = now + _LOOK_AGAIN_TICKS
    if spitter.spits >= kind.spits:
        return
    x, y = spitter.x, spitter.y
    turrets = [(length(t.x - x, t.y - y), t.x, t.y) for t in field.state.turrets if not t.work_left]
    for gap, to_x, to_y in sorted(turrets):
        if gap <= kind.reach * UNIT and field.land.sees(x, y, to_x, to_y):
            spitter.spits += 1
            spitter.rests_until = spitter.halts_until = now + ticks(kind.rest_ms)
            spitter.attacks_at = spitter.rests_until
            lob(field, "spit", (x, y), (to_x, to_y), _SPLASH, kind.turret_damage * HEALTH_SCALE)
            return


def _leap(field: Arena, leaper: Zombie, is_held: bool) -> int:
    """Its stride if it is in the air. It leaps any barricade, and now and then once it is hurt."""
    now, kind = field.state.tick, field.figures.zombies["leaper"]
    if now >= leaper.leaps_until:
        is_stung = leaper.health < leaper.full_health and now >= leaper.rests_until
        if not (is_held or is_stung) or not leaper.left or now < leaper.halts_until:
            return 0
        leaper.leaps_until, leaper.rests_until = now + LEAP_TICKS, now + ticks(kind.rest_ms)
        field.events.append(ZombieLeapt(leaper))
    return max(leaper.stride, kind.reach * UNIT * STEP_TICKS // LEAP_TICKS)
