"""What a bot buys."""

from collections.abc import Iterable
from functools import lru_cache

from baluarte_rules.kernel.contract import Command
from baluarte_rules.kernel.rng import Rng
from baluarte_rules.siege.commands import Build, Upgrade
from baluarte_rules.siege.geometry import BOTTOM, LEFT, RIGHT, TOP
from baluarte_rules.siege.land import Land
from baluarte_rules.siege.match import SiegeMatch
from baluarte_rules.siege.turrets import ground_refusal
from baluarte_rules.siege.units import UNIT, Point, length

_GRID_PIXELS = 45
_ELBOW_ROOM = 130 * UNIT


def expert_purchase(match: SiegeMatch, seat: int) -> Command | None:
    """Builds where the most road is in sight, then upgrades its weakest turret."""
    return _purchase(match, seat, _sites_of(match))


def novice_purchase(match: SiegeMatch, seat: int) -> Command | None:
    """Builds anywhere that has some road in sight."""
    rng, sites = Rng.seeded(match.setup.seed + seat, "siege-novice"), _sites_of(match)
    return _purchase(match, seat, (rng.choice(sites) for _ in sites))


def _purchase(match: SiegeMatch, seat: int, sites: Iterable[Point]) -> Command | None:
    figures, turrets = match.setup.figures.turret, match.state.turrets
    gold = match.state.players[seat].gold
    own = [(turret.level, index) for index, turret in enumerate(turrets) if turret.owner == seat]
    if len(own) >= figures.each_player:
        level, index = min(own)
        affordable = level < len(figures.levels) and gold >= figures.levels[level].cost
        return Upgrade(index) if affordable else None
    if gold >= figures.levels[0].cost:
        for x, y in sites:
            is_roomy = all(length(t.x - x * UNIT, t.y - y * UNIT) >= _ELBOW_ROOM for t in turrets)
            if is_roomy and match.refusal(Build(x, y), seat) is None:
                return Build(x, y)
    return None


def _sites_of(match: SiegeMatch) -> tuple[Point, ...]:
    turret = match.setup.figures.turret
    return _sites(match.land, turret.radius * UNIT, turret.levels[0].range * UNIT)


@lru_cache(maxsize=4)
def _sites(land: Land, body: int, reach: int) -> tuple[Point, ...]:
    """In pixels, the best first."""
    road = [(x, y) for track in land.tracks for _, x, y in track.marks[::3]]
    scored = []
    for column in range(LEFT, RIGHT, _GRID_PIXELS):
        for row in range(TOP, BOTTOM, _GRID_PIXELS):
            x, y = column * UNIT, row * UNIT
            near = [at for at in road if abs(at[0] - x) < reach > length(at[0] - x, at[1] - y)]
            if near and ground_refusal(land, x, y, body) is None:
                scored.append((-sum(land.sees(x, y, *at) for at in near), (column, row)))
    return tuple(site for score, site in sorted(scored) if score)
