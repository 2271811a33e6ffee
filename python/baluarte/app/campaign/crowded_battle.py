"""The benchmark's battle: a steady crowd that nothing kills, under fire from many towers."""

from msgspec.structs import replace

from baluarte_rules import Command, campaign
from baluarte_rules.campaign import Build, CallWave, CampaignMatch, Group, Summon, Wave

STAGE = "forest-3"
TOWERS = 40
SPREADING_TICKS = 900
"""By then every enemy is out, and none has reached the core."""
_SUMMONS = ("forest-light", "desert-light", "ice-light")
_FINAL_FORMS = ("a-evo", "b-evo")
_FILES = 40
_MOST_IN_A_WAVE = 2000
_BESIDE_THE_ROAD = 600
_UNBREAKABLE = 10**12


def crowded_match(enemies: int) -> CampaignMatch:
    match = campaign.start(STAGE, summons=_SUMMONS)
    setup, tracks = match.setup, match.tracks
    plots = []
    for number in range(TOWERS):
        track = tracks[number % len(tracks)]
        x, y = track.points[track.length * (number + 4) // (TOWERS + 20)]
        plots.append((x, y + _BESIDE_THE_ROAD))
    count = -(-enemies // _MOST_IN_A_WAVE)
    shares = [len(range(number, enemies, count)) for number in range(count)]
    *earlier, last = (_files(share, SPREADING_TICKS // count, len(tracks)) for share in shares)
    waves = (*(Wave(groups, 1) for groups in earlier), Wave(last, 10 * SPREADING_TICKS))
    kinds = tuple(replace(kind, health=_UNBREAKABLE, fire_kill_percent=0) for kind in setup.enemies)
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


def _files(enemies: int, ticks: int, routes: int) -> tuple[Group, ...]:
    spacing = (ticks - _FILES) // -(-enemies // _FILES)
    return tuple(
        Group(file % 3, file % routes, count, file * spacing // _FILES, spacing)
        for file in range(_FILES)
        if (count := len(range(file, enemies, _FILES)))
    )


def next_orders(match: CampaignMatch) -> list[Command]:
    """Takes every tower to a final form, then starts the wave and keeps summoning."""
    wishes: list[Command] = []
    for plot in range(TOWERS):
        forms = [form.id for form in match.options(plot)]
        wishes += [Build(plot, forms[plot % len(forms)])] if forms else []
    if all(tower and tower.form in _FINAL_FORMS for tower in match.state.towers):
        wishes += [Summon(0, circle) for circle in range(len(match.state.casters))]
        wishes += [] if match.state.waves_started else [CallWave()]
    return [wish for wish in wishes if match.refusal(wish) is None]
