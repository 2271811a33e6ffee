"""The benchmark's battle: a steady crowd that nothing kills, under fire from many towers."""

from msgspec.structs import replace

from baluarte_rules import Command, campaign
from baluarte_rules.campaign import Build, CallWave, CampaignMatch, EnemyKind, Group, Summon, Wave

STAGE = "forest-3"
TOWERS = 40
SPREADING_TICKS = 900
"""By then every enemy is out, and none has reached the core."""
_SUMMONS = ("forest-light", "desert-light", "ice-light")
GUARD_TOWERS = 8
_GUARD_FORMS = ("guard-post", "guard-hall", "guard-keep")
_FINAL_FORMS = ("a-evo", "b-evo", "guard-keep")
_FILES = 40
_MOST_IN_A_WAVE = 2000
_BESIDE_THE_ROAD = 600
_SABOTAGE_RADIUS = 1
_UNBREAKABLE = 10**12


def crowded_match(enemies: int, is_mixed: bool = False) -> CampaignMatch:
    """A mixed crowd has every trait but a boss's, and meets guards as well as the other towers."""
    match = campaign.start(STAGE, summons=_SUMMONS, talents=("guards",) if is_mixed else ())
    setup, tracks = match.setup, match.tracks
    plots = []
    guards = range(0, TOWERS, TOWERS // GUARD_TOWERS) if is_mixed else ()
    for number in (*range(TOWERS), *guards):
        track = tracks[number % len(tracks)]
        x, y = track.points[track.length * (number + 4) // (TOWERS + 20)]
        plots.append((x, y + _BESIDE_THE_ROAD))
    count = -(-enemies // _MOST_IN_A_WAVE)
    shares = [len(range(number, enemies, count)) for number in range(count)]
    kinds = _trait_bearers(setup.speed_per_tick) if is_mixed else setup.enemies
    walkers = [number for number, kind in enumerate(kinds) if kind.traits or not is_mixed]
    *earlier, last = (
        _files(share, SPREADING_TICKS // count, len(tracks), walkers) for share in shares
    )
    waves = (*(Wave(groups, 1) for groups in earlier), Wave(last, 10 * SPREADING_TICKS))
    kinds = tuple(replace(kind, health=_UNBREAKABLE, fire_kill_percent=0) for kind in kinds)
    return CampaignMatch(
        replace(
            setup,
            geometry=replace(setup.geometry, plots=tuple(plots)),
            enemies=kinds,
            waves=waves,
            core_health=_UNBREAKABLE,
            start_xp=10**6,
        )
    )


def _trait_bearers(speed: int) -> tuple[EnemyKind, ...]:
    """With their pieces, and made to stay on the road and under fire as a plain crowd does.

    So saboteurs look for towers but reach none, and only haste brings one to `speed`.
    """
    kinds = []
    for kind in campaign.named_enemies().values():
        traits = kind.traits
        if traits and traits.saboteur:
            traits = replace(traits, saboteur=replace(traits.saboteur, radius=_SABOTAGE_RADIUS))
        if not (traits and traits.boss):
            percent = 150 * (traits.swift.speed_percent if traits and traits.swift else 100) // 100
            kinds.append(replace(kind, traits=traits, speed_per_tick=speed * 100 // percent))
    return tuple(kinds)


def _files(enemies: int, ticks: int, routes: int, kinds: list[int]) -> tuple[Group, ...]:
    spacing = (ticks - _FILES) // -(-enemies // _FILES)
    return tuple(
        Group(kinds[file % len(kinds)], file % routes, count, file * spacing // _FILES, spacing)
        for file in range(_FILES)
        if (count := len(range(file, enemies, _FILES)))
    )


def next_orders(match: CampaignMatch) -> list[Command]:
    """Takes every tower to a final form, then starts the wave and keeps summoning."""
    wishes: list[Command] = []
    for plot in range(0 if match.state.waves_started else len(match.state.towers)):
        options = (form.id for form in match.options(plot))
        forms = [form for form in options if (form in _GUARD_FORMS) == (plot >= TOWERS)]
        wishes += [Build(plot, forms[plot % len(forms)])] if forms else []
    if all(tower and tower.form in _FINAL_FORMS for tower in match.state.towers):
        wishes += [Summon(0, circle) for circle in range(len(match.state.casters))]
        wishes += [] if match.state.waves_started else [CallWave()]
    return [wish for wish in wishes if match.refusal(wish) is None]
