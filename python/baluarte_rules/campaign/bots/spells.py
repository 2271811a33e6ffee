"""When to summon, on which circle, and where to pin."""

from collections.abc import Iterator

from baluarte_rules.campaign.bots.cover import Cover
from baluarte_rules.campaign.bots.loadouts import summon_worth
from baluarte_rules.campaign.bots.style import Style
from baluarte_rules.campaign.commands import Pin, Summon
from baluarte_rules.campaign.match import CampaignMatch
from baluarte_rules.campaign.state import Caster
from baluarte_rules.campaign.stats import SummonKind
from baluarte_rules.campaign.tables import Tables
from baluarte_rules.campaign.units import TICKS_PER_SECOND, Point, on_map, squared_distance

_MOST_AIMS = 8
_WEIGHT_PERCENT = {"light": 70, "medium": 100, "heavy": 150}
_BOSS_COUNTS = 4
_NEAR_CORE = 2000
_OVERLAP_TICKS = 3 * TICKS_PER_SECOND  # Spells this near in time meet on an enemy.
_WORTH_WAITING_TICKS = 7 * TICKS_PER_SECOND


def spell_orders(
    match: CampaignMatch, tables: Tables, cover: Cover, style: Style
) -> Iterator[Pin | Summon]:
    state = match.state
    if not state.bar or not state.enemies:
        return
    for circle, caster in enumerate(state.casters if style.pins else ()):
        if caster and caster.ready_tick - match.tick <= style.think_ticks:
            kind = match.setup.summons[caster.summon]
            worth, aim = _best_aim(match, tables, cover, kind)
            is_last_chance = caster.leaves_tick - match.tick <= _OVERLAP_TICKS
            if aim != caster.pin and (worth >= 40 * style.pack or is_last_chance):
                yield Pin(circle, _in_range(match, circle, aim))
    free = [circle for circle, caster in enumerate(state.casters) if caster is None]
    if not free or match.lock_seconds_left:
        return
    kinds = [match.setup.summons[unit] for unit in state.bar]
    kind = max(kinds, key=lambda each: _worth_now(match, tables, each))
    worth, aim = _best_aim(match, tables, cover, kind)
    if worth < 60 * style.pack or (style.is_practised and _should_wait(match, tables, kind)):
        return
    circle = max(free, key=lambda each: _circle_merit(match, tables, kind, each, aim))
    yield Summon(kinds.index(kind), circle, _in_range(match, circle, aim) if style.pins else None)


def _in_range(match: CampaignMatch, circle: int, aim: Point) -> Point | None:
    site = match.setup.geometry.circles[circle]
    return (
        aim if squared_distance(site, aim) <= match.setup.magic.range**2 and on_map(aim) else None
    )


def _best_aim(
    match: CampaignMatch, tables: Tables, cover: Cover, kind: SummonKind
) -> tuple[int, Point]:
    """The thickest pack under the heaviest fire. A medium enemy there is worth 100."""
    marks = []
    for enemy in match.state.enemies.values():
        if enemy.kind in tables.hiding and not match.can_be_targeted(enemy):
            continue
        track = match.tracks[enemy.route]
        percent = 250 if track.length - enemy.distance < _NEAR_CORE else cover.percent_on(enemy)
        percent *= _BOSS_COUNTS if enemy.kind in tables.bosses else 1
        ahead = enemy.distance + max(0, enemy.stride) * match.setup.magic.flight_ticks
        weight = _WEIGHT_PERCENT[match.setup.enemies[enemy.kind].weight]
        if percent:
            marks.append((*track.points[min(ahead, track.length)], percent * weight // 100))
    limit, best = kind.burst_radius**2, (0, match.setup.geometry.core)
    for x, y, _ in marks[:: 1 + len(marks) // _MOST_AIMS]:
        worth = sum([each for a, b, each in marks if (a - x) ** 2 + (b - y) ** 2 <= limit])
        best = max(best, (worth, (x, y)))
    return best


def _partners(match: CampaignMatch, tables: Tables, kind: SummonKind) -> list[Caster]:
    """Those standing whose magic reacts with this one's, and that will cast again."""
    magics = {magic for *_, each in tables.reactions[kind.magic] for magic in each.magics}
    return [
        caster
        for caster in match.state.casters
        if caster
        and caster.ready_tick < caster.leaves_tick
        and match.setup.summons[caster.summon].magic in magics - {kind.magic}
    ]


def _worth_now(match: CampaignMatch, tables: Tables, kind: SummonKind) -> int:
    present = sorted({enemy.kind for enemy in match.state.enemies.values()})
    worth = summon_worth(kind, [match.setup.enemies[each] for each in present])
    return worth * 2 if _partners(match, tables, kind) else worth


def _should_wait(match: CampaignMatch, tables: Tables, kind: SummonKind) -> bool:
    """All cast at one cadence, so two that begin together stay together."""
    waits = [caster.ready_tick - match.tick for caster in _partners(match, tables, kind)]
    return any(_OVERLAP_TICKS < wait <= _WORTH_WAITING_TICKS for wait in waits)


def _circle_merit(
    match: CampaignMatch, tables: Tables, kind: SummonKind, circle: int, aim: Point
) -> tuple[bool, int, int]:
    """The towers that a presence would serve, and the conduits that it would feed."""
    geometry = match.setup.geometry
    site = geometry.circles[circle]
    radius = max((p.radius for _, p in tables.presences if p.summon == kind.id), default=0)
    served = 0
    for plot, tower in enumerate(match.state.towers):
        if tower and tower.form:
            is_near = squared_distance(geometry.plots[plot], site) <= radius**2
            is_fed = tables.nearest_circles[plot] == circle
            is_fed &= tables.armament(tower.form, ()).conduit is not None
            served += tower.invested_xp * (is_near + 3 * is_fed)
    return _in_range(match, circle, aim) is not None, served, -squared_distance(site, aim)
