"""Ten waves with a break after each, and then the boss."""

from baluarte_rules.siege.arena import Arena
from baluarte_rules.siege.bosses import summon_boss
from baluarte_rules.siege.eggs import lay_clutch
from baluarte_rules.siege.events import SurgeAnnounced, WaveCleared, WaveStarted
from baluarte_rules.siege.ids import WAVES, ZombieId
from baluarte_rules.siege.state import SiegeState, Surge
from baluarte_rules.siege.stats import SiegeSetup
from baluarte_rules.siege.units import ticks
from baluarte_rules.siege.zombies import put_on_road

# Zombies leave the portal in surges, this many times closer together than an even stream.
_SURGE_TIGHTNESS = 3
_WAVES_PER_EXTRA_CLUTCH = 3


def wave_size(setup: SiegeSetup, number: int) -> int:
    """How many zombies the portal sends in a wave, bombers included."""
    figures = setup.figures
    plain = figures.zombies_base * (setup.players + 1) * (number + 1)
    by_difficulty = figures.difficulties[setup.difficulty].count_percent
    count = plain * by_difficulty * figures.horde_of(setup.stage).count_percent // 100**2
    return count + figures.waves[number - 1].bombers


def clutches_in(setup: SiegeSetup, number: int) -> int:
    since = number - setup.figures.difficulties[setup.difficulty].eggs_from_wave
    return 0 if since < 0 else setup.players + 1 + since // _WAVES_PER_EXTRA_CLUTCH


def is_break(state: SiegeState) -> bool:
    return state.wave == state.waves_cleared


def ready_refusal(state: SiegeState, seat: int) -> str | None:
    if not is_break(state):
        return "wave-under-way"
    return "already-ready" if state.players[seat].ready else None


def vote_ready(field: Arena, seat: int) -> None:
    field.state.players[seat].ready = True
    if all(player.ready for player in field.state.players):
        _begin_wave(field)


def run_waves(field: Arena) -> None:
    state = field.state
    if is_break(state):
        if state.next_wave_at and state.tick >= state.next_wave_at:
            _begin_wave(field)
    elif state.wave <= WAVES:
        elapsed = state.tick - state.wave_began_at
        span = ticks(field.figures.waves[state.wave - 1].spawn_ms)
        size, clutches = wave_size(field.setup, state.wave), clutches_in(field.setup, state.wave)
        (_spawn_unannounced if field.is_first_rules else _spawn)(field, size, elapsed, span)
        laid = state.clutches_laid
        if laid < clutches and elapsed * (clutches + 1) >= (laid + 1) * span:
            state.clutches_laid += 1
            lay_clutch(field)
        if state.spawned == size and laid == clutches and not state.zombies and not state.eggs:
            _clear_wave(field)


def _spawn(field: Arena, size: int, elapsed: int, span: int) -> None:
    state, tracks = field.state, field.land.tracks
    surge_size = -(-size // field.figures.waves[state.wave - 1].surges)
    announced = len(state.surges) * surge_size
    if announced < size and elapsed * size >= announced * span:
        _announce(field, is_last=announced + surge_size >= size)
    while state.spawned < min(size, announced):
        number, place = divmod(state.spawned, surge_size)
        surge = state.surges[number]
        if (state.tick - surge.begins_at) * size * _SURGE_TIGHTNESS < place * span:
            return
        route = surge.routes[place % len(surge.routes)]
        put_on_road(field, _next_kind(field, size), route, tracks[route].length).is_warded = True
        state.spawned += 1


def _announce(field: Arena, is_last: bool) -> None:
    """A surge takes another road than the one before, and a wave's last takes them all."""
    state, portal = field.state, field.figures.portal
    assert portal
    routes = tuple(range(len(field.land.tracks)))
    if not is_last:
        taken = state.surges[-1].routes if state.surges else ()
        routes = (state.rng.choice([each for each in routes if each not in taken] or routes),)
    state.surges.append(Surge(routes, state.tick + ticks(portal.warning_ms)))
    field.events.append(SurgeAnnounced(state.surges[-1]))


def _spawn_unannounced(field: Arena, size: int, elapsed: int, span: int) -> None:
    """As the first version of the rules does."""
    state, tracks = field.state, field.land.tracks
    surge_size = -(-size // field.figures.waves[state.wave - 1].surges)
    while state.spawned < size:
        surge, place = divmod(state.spawned, surge_size)
        turn = surge * surge_size * _SURGE_TIGHTNESS + place
        if elapsed * size * _SURGE_TIGHTNESS < turn * span:
            return
        # Surges take the roads in turn, and the last one takes them all at once.
        is_last = (surge + 1) * surge_size >= size
        route = (place if is_last else surge + state.wave) % len(tracks)
        put_on_road(field, _next_kind(field, size), route, tracks[route].length)
        state.spawned += 1


def _next_kind(field: Arena, size: int) -> ZombieId:
    wave = field.figures.waves[field.state.wave - 1]
    if size - field.state.spawned <= wave.bombers:
        return "bomber"
    roll, stage = field.state.rng.below(100), field.figures.horde_of(field.setup.stage)
    shares: dict[ZombieId, int] = {
        "runner": wave.runner_percent and wave.runner_percent + stage.runner_percent,
        "shielded": wave.shielded_percent and wave.shielded_percent + stage.shielded_percent,
        "spitter": wave.spitter_percent,
        "leaper": wave.leaper_percent,
    }
    for kind, percent in shares.items():
        roll -= percent
        if roll < 0:
            return kind
    return "walker"


def _begin_wave(field: Arena) -> None:
    state = field.state
    state.wave += 1
    state.wave_began_at = state.tick
    state.next_wave_at = state.spawned = state.clutches_laid = 0
    for player in state.players:
        player.ready = player.is_winded = False
    if state.wave > WAVES:
        summon_boss(field)
    else:
        field.events.append(WaveStarted(state.wave))


def _clear_wave(field: Arena) -> None:
    state = field.state
    state.waves_cleared += 1
    state.next_wave_at = state.tick + ticks(field.figures.break_ms)
    state.surges.clear()
    for turret in state.turrets:
        turret.damage = 0
    for player in state.players:
        player.gold += field.figures.wave_gold
    field.events.append(WaveCleared(state.wave))
