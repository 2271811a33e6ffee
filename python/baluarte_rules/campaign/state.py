"""All that changes during a battle.

The hash covers these Structs, so recordings depend on their fields' names, order and defaults.
A timer named `..._until` is running while `state.tick` is below it.
"""

from typing import Literal

from baluarte_rules.campaign.ids import Targeting
from baluarte_rules.campaign.units import Point
from baluarte_rules.kernel.contract import Frozen, Live, State


class Enemy(Live, gc=False):
    """`kind` indexes `setup.enemies`; its place is `match.tracks[route].points[distance]`."""

    id: int
    kind: int
    route: int
    health: int
    distance: int = 0
    stride: int = 0  # how far the last tick moved it, for views to interpolate
    blown_until: int = 0
    slowed_until: int = 0
    frozen_until: int = 0
    burning_until: int = 0
    paralysed_until: int = 0
    weakened_until: int = 0
    grown_health: int = 0  # what it set out with, if that is not its kind's
    wave: int = 0  # kept only in Endless


class Construction(Frozen, frozen=True):
    """The form that a tower is turning into."""

    form: str
    started_tick: int
    done_tick: int


class Tower(Live):
    """`form` is the last finished form: None while the first one is being built."""

    targeting: Targeting
    form: str | None = None
    construction: Construction | None = None
    reload_ticks: int = 0
    invested_xp: int = 0  # in finished forms


class Caster(Live):
    """A summon standing on a circle."""

    summon: str
    leaves_tick: int
    ready_tick: int
    pin: Point | None = None


class Source(Frozen, frozen=True):
    """Who dealt a hit: a form on a plot, or a summon on a circle."""

    kind: Literal["tower", "summon"]
    id: str
    site: int


class Shot(Frozen, frozen=True):
    """A tower's shot in flight. It lands on its target, or at `aim` if that has died."""

    id: int
    source: Source
    target: int
    aim: Point
    fired_tick: int
    lands_tick: int


class Spell(Frozen, frozen=True):
    """A spell in flight to the point where it bursts."""

    id: int
    source: Source
    aim: Point
    cast_tick: int
    lands_tick: int


class CampaignState(State):
    """`towers` has an entry for each plot and `casters` one for each circle."""

    xp: int
    core_health: int
    towers: list[Tower | None]
    casters: list[Caster | None]
    enemies: dict[int, Enemy]  # by id, oldest first
    shots: list[Shot]
    spells: list[Spell]
    bar: list[str]
    bag: list[str]  # hidden from players and bots
    next_unit: str | None = None
    locked_until: int = 0
    lock_ticks: int = 0  # the whole length of the latest lock
    waves_started: int = 0
    wave_tick: int = 0  # when the latest wave started
    clock_ends_tick: int | None = None
    kills: int = 0
    next_id: int = 0  # shared by enemies, shots and spells
