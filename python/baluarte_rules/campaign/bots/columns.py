"""Reads a wave as a player does: how fast each file comes, and what its traits will ask."""

from collections.abc import Iterator
from typing import NamedTuple

from baluarte_rules.campaign.stats import CampaignSetup, EnemyKind, Group, Wave
from baluarte_rules.campaign.traits import Traits

NO_TRAITS = Traits()
_SECONDS_UNDER_FIRE = 10
_SPLIT_AT_PERCENT = 35  # of the route, at a guess


class Column(NamedTuple):
    """A file of like enemies, with what the others on its road do for it."""

    kind: EnemyKind
    traits: Traits
    route: int
    size: int
    delay_ticks: int
    passing_ticks: int  # from its first enemy to its last
    speed: int
    gap: int  # between neighbours
    health: int  # of each, with what it will be healed
    is_warded: bool
    silence_radius: int
    hidden_percents: tuple[int, int]  # the stretch on which it cannot be shot


def traits_of(kind: EnemyKind) -> Traits:
    return kind.traits or NO_TRAITS


def columns_of(setup: CampaignSetup, wave: Wave) -> Iterator[Column]:
    for group in wave.groups:
        column = _column(setup, wave, group, setup.enemies[group.kind])
        yield column
        if splitter := column.traits.splitter:
            piece = next(kind for kind in setup.enemies if kind.id == splitter.into)
            yield _column(setup, wave, group, piece)._replace(
                size=group.count * splitter.count,
                gap=column.gap // splitter.count,
                hidden_percents=(0, _SPLIT_AT_PERCENT),
            )


def _column(setup: CampaignSetup, wave: Wave, group: Group, kind: EnemyKind) -> Column:
    own = traits_of(kind)
    company = [traits_of(setup.enemies[g.kind]) for g in wave.groups if g.route == group.route]
    speed = setup.speed_of(kind) * (own.swift.speed_percent if own.swift else 100) // 100
    if any(each.herald for each in company):
        speed += speed // 3
    healing = max(
        (each.mender.health_per_second // 2 for each in company if each.mender), default=0
    )
    healing += own.regrowing.health_per_second if own.regrowing else 0
    under = own.burrower
    return Column(
        kind=kind,
        traits=own,
        route=group.route,
        size=group.count,
        delay_ticks=group.delay_ticks,
        passing_ticks=(group.count - 1) * group.spacing_ticks,
        speed=max(1, speed),
        gap=group.spacing_ticks * speed,
        health=wave.health_of(kind) + healing * _SECONDS_UNDER_FIRE,
        is_warded=any(each.warden for each in company),
        silence_radius=max((each.saboteur.radius for each in company if each.saboteur), default=0),
        hidden_percents=(under.from_percent, under.to_percent) if under else (0, 0),
    )
