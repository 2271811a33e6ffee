"""Waves, the clock, and the end of the battle."""

from baluarte_rules.campaign.events import BattleEnded, EnemySpawned, WaveStarted
from baluarte_rules.campaign.field import Field
from baluarte_rules.campaign.figures import CampaignSetup, Group
from baluarte_rules.campaign.state import CampaignState, Enemy


def clock_ticks(setup: CampaignSetup) -> int:
    return sum(wave.spawning_ticks + wave.rest_ticks for wave in setup.waves)


def ticks_to_next_wave(setup: CampaignSetup, state: CampaignState) -> int | None:
    if not 0 < state.waves_started < len(setup.waves):
        return None
    wave = setup.waves[state.waves_started - 1]
    return state.wave_tick + wave.spawning_ticks + wave.rest_ticks - state.tick


def is_spawning(setup: CampaignSetup, state: CampaignState) -> bool:
    if not state.waves_started:
        return False
    return state.tick < state.wave_tick + setup.waves[state.waves_started - 1].spawning_ticks


def call_refusal(setup: CampaignSetup, state: CampaignState) -> str | None:
    if state.waves_started == len(setup.waves):
        return "no-more-waves"
    return "wave-still-spawning" if is_spawning(setup, state) else None


def start_wave(field: Field) -> None:
    state = field.state
    early_ticks = ticks_to_next_wave(field.setup, state) or 0
    if state.clock_ends_tick is None:
        state.clock_ends_tick = state.tick + clock_ticks(field.setup)
    state.waves_started += 1
    state.wave_tick = state.tick
    field.events.append(WaveStarted(state.waves_started, early_ticks))


def run_waves(field: Field) -> None:
    state = field.state
    if state.waves_started:
        elapsed = state.tick - state.wave_tick - 1
        for group in field.setup.waves[state.waves_started - 1].groups:
            for _ in range(_due(group, elapsed)):
                _spawn(field, group)
    if ticks_to_next_wave(field.setup, state) == 0:
        start_wave(field)


def decide_outcome(field: Field) -> None:
    setup, state = field.setup, field.state
    all_dead = (
        state.waves_started == len(setup.waves)
        and not state.enemies
        and not is_spawning(setup, state)
    )
    if state.core_health == 0:
        state.outcome = "lost"
    elif all_dead or state.tick == state.clock_ends_tick:
        state.outcome = "won"
    if state.outcome:
        field.events.append(BattleEnded(state.outcome, stars(setup, state)))


def stars(setup: CampaignSetup, state: CampaignState) -> int:
    if state.outcome != "won":
        return 0
    thresholds = (setup.two_star_percent, setup.three_star_percent)
    return 1 + sum(state.core_health * 100 >= setup.core_health * each for each in thresholds)


def _due(group: Group, elapsed_ticks: int) -> int:
    since_first = elapsed_ticks - group.delay_ticks
    if not group.spacing_ticks:
        return group.count if since_first == 0 else 0
    place, remainder = divmod(since_first, group.spacing_ticks)
    return int(remainder == 0 and 0 <= place < group.count)


def _spawn(field: Field, group: Group) -> None:
    enemy = Enemy(field.new_id(), group.kind, group.route, field.setup.enemies[group.kind].health)
    field.state.enemies[enemy.id] = enemy
    field.events.append(EnemySpawned(enemy.id, enemy.kind, enemy.route))
