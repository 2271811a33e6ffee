"""Checks that a setup hangs together, wherever it came from."""

from baluarte_rules.campaign.geometry import geometry_problems
from baluarte_rules.campaign.ids import CHALLENGES, MAGICS, WEIGHTS
from baluarte_rules.campaign.offspring import family_of, offspring_mistakes
from baluarte_rules.campaign.stats import MAX_BATTLE_ENEMIES, MAX_WAVE_ENEMIES, CampaignSetup
from baluarte_rules.campaign.work import work_mistakes
from baluarte_rules.kernel.errors import Problem


def setup_problems(setup: CampaignSetup) -> list[Problem]:
    problems = geometry_problems("setup", setup.geometry)
    return problems + [Problem("setup", key, cause) for key, cause in _mistakes(setup)]


def _mistakes(setup: CampaignSetup) -> list[tuple[str, str]]:
    mistakes = []
    for table, entries in (("forms", setup.forms), ("summons", setup.summons)):
        for name, entry in entries.items():
            if entry.id != name:
                mistakes.append((f"{table}.{name}.id", "differs from its key"))
    for name, form in setup.forms.items():
        if form.parent is not None and form.parent not in setup.forms:
            mistakes.append((f"forms.{name}.parent", "is no form"))
    for kind in setup.enemies:
        if len(kind.resistance) != len(MAGICS):
            mistakes.append((f"enemies.{kind.id}.resistance", "lacks a magic"))
    routes = [route.name for route in setup.geometry.routes]
    for number, device in enumerate(setup.devices, 1):
        if sum(map(bool, (device.trap, device.switch, device.rubble))) != 1:
            mistakes.append((f"devices[{number}]", "must have one of trap, switch and rubble"))
        elif device.switch and not {device.switch.route, device.switch.detour} <= set(routes):
            mistakes.append((f"devices[{number}].switch", "names a route that is not there"))
    if len({talent.id for talent in setup.talents}) < len(setup.talents):
        mistakes.append(("talents", "has one twice"))
    if bool(setup.waves) == bool(setup.endless):
        mistakes.append(("waves", "must be either listed or endless"))
    if setup.endless and len(setup.enemies) < len(WEIGHTS):
        mistakes.append(("enemies", "must be at least three for endless waves"))
    if setup.stage in CHALLENGES and setup.borrowed_stage is None:
        mistakes.append(("borrowed_stage", "is missing"))
    kinds = {kind.id: kind for kind in setup.enemies}
    families = [family_of(kind, kinds) for kind in setup.enemies]
    mistakes += offspring_mistakes(kinds)
    if any(member not in kinds for family in families for member in family):
        mistakes.append(("enemies", "has one that makes an enemy that is not there"))
    sizes = dict(enumerate(map(len, families)))
    counts = [sum(g.count * sizes.get(g.kind, 1) for g in wave.groups) for wave in setup.waves]
    if max(counts, default=0) > MAX_WAVE_ENEMIES or sum(counts) > MAX_BATTLE_ENEMIES:
        cause = f"may hold {MAX_WAVE_ENEMIES} enemies each and {MAX_BATTLE_ENEMIES} in all"
        mistakes.append(("waves", f"{cause}, with all that they split into"))
    elif setup.endless:
        newcomers = setup.endless.crowd_limit + setup.endless.most_enemies
        mistakes += work_mistakes(setup, newcomers * max(sizes.values()))
    else:
        mistakes += work_mistakes(setup, sum(counts))
    if any(sum(each.count for each in wave.groups) > MAX_WAVE_ENEMIES for wave in setup.seen_waves):
        mistakes.append(("seen_waves", f"may hold {MAX_WAVE_ENEMIES} enemies each"))
    for number, wave in enumerate(setup.waves or setup.seen_waves, 1):
        for group in wave.groups:
            if group.kind >= len(setup.enemies) or group.route >= len(setup.geometry.routes):
                mistakes.append((f"waves[{number}]", "names an enemy or route that is not there"))
    return mistakes
