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
    each = -(-enemies // _FILES)
    spacing = max(0, (SPREADING_TICKS - _FILES * 2) // each)
    groups = tuple(
        Group(
            file % 3,
            file % len(tracks),
            count,
            file * spacing // _FILES if spacing else file,
            spacing,
        )
        for file in range(_FILES)
        if (count := len(range(file, enemies, _FILES)))
    )
    kinds = tuple(replace(kind, health=_UNBREAKABLE, fire_kill_percent=0) for kind in setup.enemies)
    return CampaignMatch(
        replace(
            setup,
            geometry=replace(setup.geometry, plots=tuple(plots)),
            enemies=kinds,
            waves=(Wave(groups, rest_ticks=10 * SPREADING_TICKS),),
            core_health=_UNBREAKABLE,
            start_xp=10**6,
        )
    )


def next_orders(match: CampaignMatch) -> list[Command]:
    """Takes every tower to a final form, then starts the wave and keeps summoning."""
    wishes: list[Command] = []
    for plot in range(TOWERS):
        forms = [form.id for form in match.options(plot)]
        wishes += [Build(plot, forms[plot % len(forms)])] if forms else []
    if all(tower and tower.form in _FINAL_FORMS for tower in match.state.towers):
        wishes += [CallWave(), *(Summon(0, circle) for circle in range(len(match.state.casters)))]
    return [wish for wish in wishes if match.refusal(wish) is None]
