"""All that changes during a battle.

The hash covers these Structs, so recordings depend on their fields' names, order and defaults.
A timer named `..._until` is running while `state.tick` is below it.
"""

from typing import Literal

from msgspec import field

from baluarte_rules.campaign.ids import Magic, Targeting
from baluarte_rules.campaign.units import Point
from baluarte_rules.kernel.contract import Frozen, Live, State


class PlainEnemy(Live, gc=False):
    """The fields that the first release hashed."""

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


class Enemy(PlainEnemy, gc=False):
    """`kind` indexes `setup.enemies`; its place is `match.tracks[route].points[distance]`."""

    tarred_until: int = 0
    tarred_percent: int = 0
    hastened_until: int = 0
    blocked_until: int = 0
    hindered_until: int = 0  # the latest of the three timers above, for walking to test at once
    warded_until: int = 0
    stripped_until: int = 0
    seared_until: int = 0
    burst_until: int = 0  # a warden's bubble
    reacted_until: int = 0


class BossState(Live):
    """While a move is signalled, `aim` is where it will fall, and `next_tick` is when."""

    next_tick: int
    phase: int = 0
    moves_made: int = 0  # in this phase
    aim: Point | None = None
    health_at_signal: int = 0


class Guard(Live):
    """With no health it has fallen, until `ready_tick`. `foe` is the id of its enemy, or 0."""

    health: int
    foe: int = 0
    ready_tick: int = 0


class Squad(Live):
    """A tower's guards. They left `start` at `left_tick`, and reach `rally` at `arrives_tick`."""

    start: Point
    rally: Point
    left_tick: int
    arrives_tick: int
    guards: list[Guard]

    def place_at(self, tick: int) -> Point:
        """Where they are at that tick."""
        if tick >= self.arrives_tick:
            return self.rally
        done, whole = tick - self.left_tick, self.arrives_tick - self.left_tick
        (x, y), (end_x, end_y) = self.start, self.rally
        return x + (end_x - x) * done // whole, y + (end_y - y) * done // whole


class DeviceState(Live):
    """A switch is thrown, or rubble is being cleared, until `working_until`."""

    uses: int = 0
    working_until: int = 0
    ready_tick: int = 0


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
    invested_xp: int = 0  # in finished forms and abilities
    abilities: tuple[str, ...] = ()
    silenced_until: int = 0
    squad: Squad | None = None


class Caster(Live):
    """A summon standing on a circle."""

    summon: str
    leaves_tick: int
    ready_tick: int
    pin: Point | None = None


class Source(Frozen, frozen=True):
    """Who dealt a hit: a form on a plot, a summon on a circle, or a device."""

    kind: Literal["tower", "summon", "device"]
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
    upgrades: tuple[str, ...] = ()  # the talents that were at work on its tower
    magic: Magic | None = None  # a conduit's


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
    devices: list[DeviceState] = field(default_factory=list)
    bosses: dict[int, BossState] = field(default_factory=dict)  # by enemy id
    plans: dict[int, str] = field(default_factory=dict)  # the form planned for a plot, oldest first
    repeats: list[tuple[str, int, Point | None]] | None = None  # summon, circle and pin; next first
