"""Waves, the clock, and the end of the battle."""

from baluarte_rules.campaign.battlefield import Battlefield
from baluarte_rules.campaign.events import BattleEnded, WaveStarted
from baluarte_rules.campaign.generating import wave_of
from baluarte_rules.campaign.state import CampaignState
from baluarte_rules.campaign.stats import CampaignSetup, Group, Wave
from baluarte_rules.campaign.units import TICKS_PER_SECOND, shown_health


def clock_ticks(setup: CampaignSetup) -> int:
    return sum(wave.spawning_ticks + wave.rest_ticks for wave in setup.waves)


def ticks_to_next_wave(setup: CampaignSetup, state: CampaignState) -> int | None:
    """Stays at 0 while a wave that is due waits for room."""
    wave = wave_of(setup, state.waves_started)
    if wave is None or _is_last_wave(setup, state):
        return None
    return max(0, state.wave_tick + wave.spawning_ticks + wave.rest_ticks - state.tick)


def is_spawning(setup: CampaignSetup, state: CampaignState) -> bool:
    wave = wave_of(setup, state.waves_started)
    return wave is not None and state.tick < state.wave_tick + wave.spawning_ticks


def call_refusal(setup: CampaignSetup, state: CampaignState) -> str | None:
    if _is_last_wave(setup, state):
        return "no-more-waves"
    if is_spawning(setup, state):
        return "wave-still-spawning"
    return "field-full" if _is_full(setup, state) else None


def start_wave(field: Battlefield) -> None:
    state = field.state
    early_ticks = ticks_to_next_wave(field.setup, state) or 0
    if state.clock_ends_tick is None and field.setup.endless is None:
        state.clock_ends_tick = state.tick + clock_ticks(field.setup)
    state.waves_started += 1
    state.wave_tick = state.tick
    bounty = bounty_for(field.setup, early_ticks)
    state.xp += bounty
    field.events.append(WaveStarted(state.waves_started, early_ticks, bounty))


def bounty_for(setup: CampaignSetup, early_ticks: int) -> int:
    percent = sum(talent.bounty_percent for talent in setup.talents)
    return early_ticks * percent // (100 * TICKS_PER_SECOND)


def run_waves(field: Battlefield) -> None:
    setup, state = field.setup, field.state
    if wave := wave_of(setup, state.waves_started):
        elapsed = state.tick - state.wave_tick - 1
        known = None if setup.endless else field.tables.spawning_ticks[state.waves_started - 1]
        spawning = known or wave.spawning_ticks
        for group in wave.groups if elapsed < spawning else ():
            for _ in range(_due(group, elapsed)):
                _spawn(field, wave, group)
        if elapsed + 1 < spawning + wave.rest_ticks:
            return
    if ticks_to_next_wave(setup, state) == 0 and not _is_full(setup, state):
        start_wave(field)


def decide_outcome(field: Battlefield) -> None:
    setup, state = field.setup, field.state
    all_dead = not state.enemies and _is_last_wave(setup, state) and not is_spawning(setup, state)
    if state.core_health == 0:
        state.outcome = "lost"
    elif all_dead or _has_outlasted(field):
        state.outcome = "won"
    if state.outcome:
        field.events.append(BattleEnded(state.outcome, stars(setup, state)))


def stars(setup: CampaignSetup, state: CampaignState) -> int:
    if state.outcome != "won":
        return 0
    thresholds = (setup.two_star_percent, setup.three_star_percent)
    return 1 + sum(_core_percent(setup, state) >= each for each in thresholds)


def score(setup: CampaignSetup, state: CampaignState) -> int | None:
    if setup.endless:
        # Waves beaten, not waves begun, so that calling them in a last rush gains nothing.
        unbeaten = {enemy.wave for enemy in state.enemies.values()}
        if is_spawning(setup, state):
            unbeaten.add(state.waves_started)
        return state.waves_started - len(unbeaten)
    if setup.scoring is None:
        return None
    points = state.kills * setup.scoring.per_kill
    if state.outcome == "won" and state.clock_ends_tick is not None:
        points += _core_percent(setup, state) * setup.scoring.per_core_percent
        seconds_left = max(0, state.clock_ends_tick - state.tick) // TICKS_PER_SECOND
        points += seconds_left * setup.scoring.per_second_left
    return points


def _core_percent(setup: CampaignSetup, state: CampaignState) -> int:
    """Of the whole points that the player is shown."""
    return 100 * shown_health(state.core_health) // shown_health(setup.core_health)


def _has_outlasted(field: Battlefield) -> bool:
    """The clock wins nothing while a boss lives."""
    state, bosses = field.state, field.tables.bosses
    if state.clock_ends_tick is None or state.tick < state.clock_ends_tick:
        return False
    return not any(enemy.kind in bosses for enemy in state.enemies.values())


def _is_last_wave(setup: CampaignSetup, state: CampaignState) -> bool:
    return setup.endless is None and state.waves_started == len(setup.waves)


def _is_full(setup: CampaignSetup, state: CampaignState) -> bool:
    return setup.endless is not None and len(state.enemies) >= setup.endless.crowd_limit


def _due(group: Group, elapsed_ticks: int) -> int:
    since_first = elapsed_ticks - group.delay_ticks
    if not group.spacing_ticks:
        return group.count if since_first == 0 else 0
    place, remainder = divmod(since_first, group.spacing_ticks)
    return int(remainder == 0 and 0 <= place < group.count)


def _spawn(field: Battlefield, wave: Wave, group: Group) -> None:
    health = wave.health_of(field.setup.enemies[group.kind])
    number = field.state.waves_started if field.setup.endless else 0
    field.spawn(group.kind, group.route, health, number)
