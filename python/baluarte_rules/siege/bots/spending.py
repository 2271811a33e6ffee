"""What a bot buys."""

from collections.abc import Iterable

from baluarte_rules.kernel.contract import Command
from baluarte_rules.kernel.rng import Rng
from baluarte_rules.siege.bots import sites
from baluarte_rules.siege.bots.styles import Loadout, Style
from baluarte_rules.siege.commands import Build, Buy, Upgrade
from baluarte_rules.siege.ids import WAVES, ShopGunId, TurretId
from baluarte_rules.siege.match import SiegeMatch
from baluarte_rules.siege.units import UNIT, Point

# What comes first is what has the lowest rank.
_GUN_RANKS = (5, 45, 85)
_BOSS_GUN_RANKS = (0, 0)
_TURRET_RANKS = (0, 10, 20, 30)
_LEVEL_RANK = 28
_EXTRAS_FROM_WAVE = 4
_GRENADES = 2
_BARRICADES_TRIED = 4


def purchase(match: SiegeMatch, seat: int, style: Style) -> Command | None:
    """It saves up for the next thing that it wants, and keeps a barricade and grenades at hand."""
    if extra := _extra(match, seat, style):
        return extra
    wanted = _next_wanted(match, seat, style.loadout(match.setup.stage))
    if wanted is None or (match.price(wanted, seat) or 0) > match.state.players[seat].gold:
        return None
    if isinstance(wanted, Build) and wanted.kind != "barricade":
        places = _sites(match, seat, style, wanted.kind)
        return _first_allowed(match, seat, (Build(x, y, wanted.kind) for x, y in places))
    return _first_allowed(match, seat, [wanted])


def _next_wanted(match: SiegeMatch, seat: int, loadout: Loadout) -> Command | None:
    state, figures = match.state, match.setup.figures
    own = [(index, turret) for index, turret in enumerate(state.turrets) if turret.owner == seat]
    wants: list[tuple[int, Command]] = [
        (rank + (turret.level + (turret.kind == "frost")) * _LEVEL_RANK, Upgrade(index))
        for rank, (index, turret) in zip(_TURRET_RANKS, own, strict=False)
    ]
    if len(own) < min(len(loadout.turrets), figures.turret.each_player):
        kind = loadout.turrets[len(own)] if figures.turrets else "rapid"
        wants.append((_TURRET_RANKS[len(own)], Build(0, 0, kind)))
    guns: dict[ShopGunId, tuple[int, ...]] = {}
    if state.wave < WAVES or match.is_break:
        guns[loadout.gun] = _GUN_RANKS
    if state.wave == WAVES and loadout.boss_gun:
        guns[loadout.boss_gun] = _BOSS_GUN_RANKS
    for gun, ranks in guns.items():
        level = state.players[seat].guns.get(gun, 0)
        wants += [(rank, Buy(gun)) for rank in ranks[level : level + 1]]
    wants.sort(key=lambda want: want[0])
    return next((want for _, want in wants if match.price(want, seat) is not None), None)


def _extra(match: SiegeMatch, seat: int, style: Style) -> Command | None:
    state, me = match.state, match.state.players[seat]
    if not _EXTRAS_FROM_WAVE <= state.waves_cleared + 1 <= WAVES or style.role == "novice":
        return None
    if match.is_break:
        return _first_allowed(match, seat, [Buy("grenade")]) if me.grenades < _GRENADES else None
    figures = match.setup.figures.barricade
    is_announced = state.surges and state.tick < state.surges[-1].begins_at
    if not (figures and is_announced and me.gold >= figures.cost):
        return None
    if any(each.owner == seat for each in state.barricades):
        return None
    if style.sites == "anywhere":
        road = _shuffled(match, seat, sites.survey_of(match).stretches)
        places = [(x // UNIT, y // UNIT) for x, y in road]
    else:
        places = sites.barricade_sites(match)
    builds = (Build(x, y, "barricade") for x, y in places[:_BARRICADES_TRIED])
    return _first_allowed(match, seat, builds)


def _sites(match: SiegeMatch, seat: int, style: Style, kind: TurretId) -> Iterable[Point]:
    if style.sites == "best":
        return sites.best_sites(match, kind)
    survey = sites.survey_of(match)
    places = _shuffled(match, seat, survey.ground)
    return (
        at for at in places if style.sites == "anywhere" or sites.cover_of(match, survey, kind, at)
    )


def _shuffled(match: SiegeMatch, seat: int, places: list[Point]) -> list[Point]:
    return Rng.seeded(match.setup.seed, f"siege-sites-{seat}-{match.tick}").shuffled(places)


def _first_allowed(match: SiegeMatch, seat: int, commands: Iterable[Command]) -> Command | None:
    return next((each for each in commands if match.refusal(each, seat) is None), None)
