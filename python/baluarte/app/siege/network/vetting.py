"""A host's snapshot is a stranger's data: its types are checked, and then its sense."""

from collections.abc import Iterator

from msgspec import Struct, msgpack, structs

from baluarte.app.siege.network.messages import MAX_HOST_BYTES, Breach, decode
from baluarte_rules.siege import (
    AIM_STEPS,
    HEALTH_SCALE,
    TURN,
    UNIT,
    WAVES,
    Egg,
    SiegeMatch,
    SiegeState,
)

_STATE = msgpack.Decoder(SiegeState)
_MOST_THINGS = 3000
_MOST_TICKS = 12 * 3600 * SiegeMatch.ticks_per_second
_MOST_KILLS = 100_000
_ANY = range(2**40)
_PLACE = range(-10_000 * UNIT, 10_000 * UNIT)
_RANGES = {
    **dict.fromkeys(("x", "y", "dx", "dy", "goal_x", "goal_y", "from_x", "from_y", "leap"), _PLACE),
    **dict.fromkeys(("radius", "stride", "reach", "width"), range(_PLACE.stop)),
    "full_health": range(1, _ANY.stop),
    "word": range(2**64),
    "tick": range(_MOST_TICKS),
    "move": range(17),
    "dodge_move": range(17),
    "slow_percent": range(101),
    "aim": range(AIM_STEPS),
    "facing": range(TURN),
    "angle": range(-TURN, 2 * TURN),
    "wave": range(WAVES + 2),
    "waves_cleared": range(WAVES + 1),
    "kills": range(_MOST_KILLS),
}


def vetted(data: bytes, match: SiegeMatch) -> SiegeState:
    """The state in `data`, if it could be one of this match. Otherwise raises `Breach`."""
    state = decode(_STATE, data, MAX_HOST_BYTES)
    if not (_is_in_range("", state) and all(_conditions(state, match))):
        raise Breach("malformed")
    return state


def _is_in_range(name: str, value: object) -> bool:
    if isinstance(value, int):
        return value in _RANGES.get(name, _ANY)
    if isinstance(value, Egg) and not value.full_health:  # It cannot be shot.
        return _is_in_range(name, structs.replace(value, full_health=1))
    if isinstance(value, Struct):
        return all(_is_in_range(*field) for field in structs.asdict(value).items())
    if isinstance(value, list | tuple | dict):
        items = value.values() if isinstance(value, dict) else value
        return len(value) <= _MOST_THINGS and all(_is_in_range(name, each) for each in items)
    return True


def _conditions(state: SiegeState, match: SiegeMatch) -> Iterator[bool]:
    """In an order in which each can rely on those before it."""
    setup, tracks = match.setup, match.land.tracks
    figures, seats = setup.figures, range(setup.players)
    yield len(state.players) == setup.players
    yield state.wave - state.waves_cleared in (0, 1)
    yield state.tower_health <= figures.tower_health[setup.stage] * HEALTH_SCALE
    yield sum(player.kills for player in state.players) <= state.last_id
    yield state.outcome != "won" or state.waves_cleared == WAVES
    yield (state.boss is not None) == (state.wave > WAVES)
    yield state.boss is None or state.boss.move in (None, *figures.bosses[setup.boss].moves)
    yield len(state.turrets) <= figures.turret.each_player * setup.players
    for player, arms in zip(state.players, match.arms, strict=True):
        yield all(1 <= level <= len(arms.guns.get(gun, ())) for gun, level in player.guns.items())
        yield player.drawn is None or player.drawn in player.guns
        yield player.ammo <= arms.in_hand(player).magazine
        yield player.grenades <= (figures.grenade.most if figures.grenade else 0)
        yield player.health <= figures.player.health * HEALTH_SCALE
    for turret in state.turrets:
        yield turret.owner in seats and 1 <= turret.level <= len(figures.levels_of(turret.kind))
        yield turret.work_left * 1000 <= figures.turret.set_up_ms * match.ticks_per_second
        yield turret.damage <= figures.turret.health * HEALTH_SCALE
    each_player = figures.barricade.each_player if figures.barricade else 0
    yield len(state.barricades) <= each_player * setup.players
    for barricade in state.barricades:
        whole = figures.barricade.health * HEALTH_SCALE if figures.barricade else 0
        yield barricade.owner in seats and 0 < barricade.health <= whole
    for shell in state.shells:
        yield shell.thrown_at <= state.tick and shell.thrown_at < shell.lands_at
        yield shell.owner is None if shell.kind == "spit" else shell.owner in seats
    for surge in state.surges:
        yield bool(surge.routes) and max(surge.routes) < len(tracks)
    for key, zombie in state.zombies.items():
        yield key == zombie.id <= state.last_id and zombie.health <= zombie.full_health
        yield (zombie.kind == "boss") == (state.boss is not None and state.boss.zombie == key)
        yield (zombie.prey is None or zombie.prey in seats) and zombie.burnt_by in seats
        yield zombie.route < len(tracks) and zombie.lane < len(tracks[zombie.route].lanes)
        yield zombie.kind == "hatchling" or zombie.left <= tracks[zombie.route].length
    for egg in state.eggs:
        yield egg.laid_at < egg.hatches_at and egg.health <= egg.full_health
    for hazard in state.hazards:
        yield hazard.warned_at <= min(state.tick, hazard.lands_at)
        yield hazard.shape != "cone" or hazard.width <= TURN
