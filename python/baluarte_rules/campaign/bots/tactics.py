"""The orders that cost little or nothing: priorities, rally points, traps and switches."""

from collections.abc import Iterator

from baluarte_rules.campaign.bots.columns import traits_of
from baluarte_rules.campaign.bots.cover import STEP, Cover
from baluarte_rules.campaign.bots.style import Style
from baluarte_rules.campaign.commands import Rally, SetTargeting, Use
from baluarte_rules.campaign.device_stats import Device
from baluarte_rules.campaign.guarding import REACH
from baluarte_rules.campaign.ids import Targeting
from baluarte_rules.campaign.match import CampaignMatch
from baluarte_rules.campaign.tables import Tables
from baluarte_rules.campaign.units import Point, on_map, squared_distance

_PACK_FOR_A_DEVICE = 3
_NEAR_A_FORK = 1600


def priorities(
    match: CampaignMatch, tables: Tables, style: Style, is_alarmed: bool
) -> Iterator[SetTargeting]:
    """Splash does most in the thick of a pack, and single shots pick out whoever helps it."""
    state = match.state
    is_signalled = style.is_practised and any(boss.aim for boss in state.bosses.values())
    single: Targeting = "support" if tables.supporters else "first"
    for plot, tower in enumerate(state.towers):
        if tower and tower.form and tower.form not in tables.guard_forms:
            is_splash = match.setup.forms[tower.form].splash_radius
            wanted: Targeting = "strongest" if is_splash or is_signalled else single
            wanted = "first" if is_alarmed else wanted
            if tower.targeting != wanted:
                yield SetTargeting(plot, wanted)


def rallies(match: CampaignMatch, tables: Tables, cover: Cover) -> Iterator[Rally]:
    for plot, tower in enumerate(match.state.towers):
        if tower and tower.form and tower.squad and not any(g.foe for g in tower.squad.guards):
            if plot not in cover.rallies:
                reach = tables.armament(tower.form, ()).form.range
                cover.rallies[plot] = _rally_point(match, cover, plot, reach)
            point = cover.rallies[plot]
            if point and squared_distance(point, tower.squad.rally) > REACH**2:
                yield Rally(plot, point)


def _rally_point(match: CampaignMatch, cover: Cover, plot: int, reach: int) -> Point | None:
    """Under the heaviest fire on the most roads; but saboteurs are met as far out as can be."""
    site, tracks = match.setup.geometry.plots[plot], match.tracks
    has_saboteurs = any(traits_of(kind).saboteur for kind in match.setup.enemies)
    merits: dict[Point, int] = {}
    for track, fire in zip(tracks, cover.fire, strict=True):
        for near, far in track.spans_within(site, reach):
            for distance in range(near, far, STEP)[: 1 if has_saboteurs else None]:
                point = track.points[distance]
                roads = sum(bool(each.spans_within(point, REACH)) for each in tracks)
                merits[point] = (1 + fire[distance // STEP]) * roads
    return max(filter(on_map, merits), key=merits.__getitem__, default=None)


def device_orders(match: CampaignMatch, tables: Tables, cover: Cover) -> Iterator[Use]:
    state = match.state
    for number, device in enumerate(match.setup.devices if state.enemies else ()):
        if match.tick >= state.devices[number].ready_tick and not device.rubble:
            is_due = (
                _is_switch_due(match, cover, *tables.forks[number])
                if device.switch
                else _is_trap_due(match, device)
            )
            if is_due and match.refusal(Use(number)) is None:
                yield Use(number)


def _is_trap_due(match: CampaignMatch, device: Device) -> bool:
    limit, bosses = device.trap.radius**2 if device.trap else 0, match.state.bosses
    caught = [
        enemy
        for enemy in match.state.enemies.values()
        if squared_distance(match.place_of(enemy), device.at) <= limit
    ]
    return len(caught) >= _PACK_FOR_A_DEVICE or any(enemy.id in bosses for enemy in caught)


def _is_switch_due(match: CampaignMatch, cover: Cover, route: int, detour: int, fork: int) -> bool:
    """A pack is coming up to the fork, or out of the road's mouth, and the detour is deadlier."""
    coming = [
        enemy
        for enemy in match.state.enemies.values()
        if enemy.route == route and fork - _NEAR_A_FORK <= enemy.distance <= (fork or STEP)
    ]
    is_pack = len(coming) >= (_PACK_FOR_A_DEVICE if fork else 1)
    return is_pack and sum(cover.fire[detour]) > sum(cover.fire[route])
