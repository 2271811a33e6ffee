"""The figures that a run is played with, in the rules' own units.

Recordings embed these Structs, so their fields are a file format: add only fields with defaults.
The bounds keep every round finite: each fighter does damage, and each bird moves.
The data files are read straight into them: `written` gives a field's key and unit there.
"""

from typing import Annotated, Literal

from msgspec import Meta

from baluarte_rules.kernel.contract import Frozen, Id, Setup
from baluarte_rules.kernel.written import written
from baluarte_rules.wires.ids import TICKS_PER_SECOND, TILE, BirdId, SquirrelId, UpgradeId


def _scaled(scale: int, least: float, most: float, step: float) -> Meta:
    shape = Annotated[float, Meta(ge=least, le=most, multiple_of=step)]
    return written(shape, lambda value: round(value * scale))


Ticks = Annotated[int, Meta(ge=0, le=72_000), _scaled(TICKS_PER_SECOND, 0, 3600, 0.05)]
_SomeTicks = Annotated[int, Meta(ge=1, le=72_000), _scaled(TICKS_PER_SECOND, 0.05, 3600, 0.05)]
_Distance = Annotated[int, Meta(ge=0, le=30_000), _scaled(TILE, 0, 30, 0.01)]
_Range = Annotated[_Distance, written(key="range_tiles")]
Amount = Annotated[int, Meta(ge=0, le=100_000)]
_SomeAmount = Annotated[int, Meta(ge=1, le=100_000)]
_Rate = Annotated[
    int, Meta(ge=1, le=2000), _scaled(100, 0.01, 20, 0.01), written(key="hits_per_second")
]
_Level = Annotated[int, Meta(ge=1, le=100)]
# Files count lines and tiles from 1, as the screen does.
_Line = Annotated[int, Meta(ge=0, le=2), written(Annotated[int, Meta(ge=1, le=3)], lambda n: n - 1)]
_Tile = Annotated[
    int, Meta(ge=0, le=23), written(Annotated[int, Meta(ge=1, le=24)], lambda n: n - 1)
]
_StopsFeathers = Annotated[
    bool, written(Literal["nothing", "feathers"], lambda it: it == "feathers", key="stops")
]
Growth = Annotated[int, Meta(ge=1, le=1000)]


class SquirrelKind(Frozen, frozen=True):
    """`reach_lines` counts the lines on each side that it also hits."""

    level: _Level
    cost: Amount
    weight: Amount
    health: _SomeAmount
    damage: _SomeAmount
    hits_per_100_seconds: _Rate
    range: _Range
    flight_ticks: _SomeTicks
    reach_lines: Amount = 0
    knockback: Annotated[_Distance, written(key="knockback_tiles")] = 0
    charm_ticks: Ticks = 0
    stops_feathers: _StopsFeathers = False


class BirdKind(Frozen, frozen=True):
    """A bird with a `range` throws feathers; one with `carry_ticks_per_tile` kidnaps.

    `thrown_percent` of a squirrel's thrown hit reaches it. A boss `hops` to another line as it
    weakens, and neither charm nor punch moves it. Each time that it lands, it stuns the squirrels
    on that line for `stun_ticks`, and `calls` some `called` birds to the line that it left.
    """

    weight: _SomeAmount
    health: _SomeAmount
    damage: _SomeAmount
    hits_per_100_seconds: _Rate
    ticks_per_tile: Annotated[_SomeTicks, written(key="seconds_per_tile")]
    range: _Range = 0
    whirls_past: Amount = 0
    carry_ticks_per_tile: Annotated[Ticks, written(key="carry_seconds_per_tile")] = 0
    peck_weight: Amount = 0
    thrown_percent: Annotated[int, Meta(ge=10, le=100)] = 100
    hops: Annotated[int, Meta(ge=0, le=5)] = 0
    stun_ticks: Ticks = 0
    calls: Annotated[int, Meta(ge=0, le=10)] = 0
    called: BirdId = "normal"


class Habits(Frozen, frozen=True):
    """What all birds share. One stays `queue_gap` behind another that has stopped."""

    landing_ticks: _SomeTicks
    flock_spacing_ticks: Ticks
    feather_flight_ticks: _SomeTicks
    lifting_ticks: Ticks
    walk_between_pecks_ticks: _SomeTicks
    pecking_ticks: _SomeTicks
    queue_gap: Annotated[_Distance, written(key="queue_gap_tiles")] = 0


class WorkerFigures(Frozen, frozen=True):
    """What a worker costs and earns. Each one hired makes the next `cost_step` dearer."""

    cost: Amount
    most: Annotated[int, Meta(ge=1, le=10)]
    trip_ticks: _SomeTicks
    pay: Amount
    cost_step: Amount = 0


class UpgradeKind(Frozen, frozen=True):
    """When an upgrade unlocks, and its cost for one line."""

    level: _Level
    cost: Amount


class LineFigures(Frozen, frozen=True):
    """`levels` holds the level at which each line opens, from the top."""

    levels: Annotated[tuple[_Level, ...], Meta(min_length=1, max_length=3)]
    tiles: Annotated[int, Meta(ge=2, le=24)]
    limit: _SomeAmount
    upgraded_limit: _SomeAmount
    restring_ticks: _SomeTicks
    regenerating_restring_ticks: _SomeTicks
    regenerating_ticks_per_weight: Annotated[
        _SomeTicks, written(key="regenerating_seconds_per_weight")
    ]


class DischargeFigures(Frozen, frozen=True):
    """A gap runs from the round's start, or from the end of one discharge, to the next warning.

    It shocks the birds on its line, unless the squirrels sheltered more than `startle_ticks`
    before it struck: then the birds have taken the hint, and jump.
    """

    level: _Level
    least_gap_ticks: _SomeTicks
    most_gap_ticks: _SomeTicks
    warning_ticks: _SomeTicks
    slowed_warning_ticks: _SomeTicks
    live_ticks: _SomeTicks
    shock_damage: Amount = 0
    slowed_shock_damage: Amount = 0
    startle_ticks: Ticks = 0
    slowed_startle_ticks: Ticks = 0


class Actions(Frozen, frozen=True):
    """The figures of what a player does by hand. The first release's runs have none of it.

    Squirrels that shelter need `return_ticks` to come back, after the discharge or, on a false
    alarm, after `false_alarm_ticks`.
    """

    false_alarm_ticks: _SomeTicks
    return_ticks: Ticks
    move_ticks: Ticks
    throw_cost: Amount
    throw_damage: Amount
    throw_radius: Annotated[_Distance, written(key="throw_radius_tiles")]
    throw_flight_ticks: _SomeTicks
    throw_rest_ticks: _SomeTicks
    rescue_cost: Amount
    rescue_damage: Amount


class Twist(Frozen, frozen=True):
    """What sets a neighbourhood apart. `name` chooses its words and weather.

    Wind turns every `gust_ticks`, and changes birds' speed by `gust_percent`. By night squirrels
    see only `sight`, or under `lamps` (line and tile). `tiles` shortens lines at the pole. At
    `crossing`, each line's birds hop to the one in `crosses_to`. Ice adds a unit of weight every
    `ice_ticks`. A transformer lets the player start a discharge every `surge_ticks`.
    """

    name: Id
    gust_ticks: Ticks = 0
    gust_percent: Annotated[int, Meta(ge=0, le=80)] = 0
    sight: Annotated[_Distance, written(key="sight_tiles")] = 0
    lamps: Annotated[tuple[tuple[_Line, _Tile], ...], Meta(max_length=12)] = ()
    tiles: Annotated[tuple[Annotated[int, Meta(ge=2, le=24)], ...], Meta(max_length=3)] = ()
    crossing: Annotated[_Distance, written(key="crossing_tiles")] = 0
    crosses_to: Annotated[tuple[_Line, ...], Meta(max_length=3)] = ()
    ice_ticks: Ticks = 0
    most_ice: Amount = 0
    ice_knocked_off: Amount = 0  # by a thrown acorn; a discharge melts it all
    surge_ticks: Ticks = 0


class Flocks(Frozen, frozen=True):
    """`count` flocks of `size` birds, to `line` or to any. They land at `tile`, or by the pole."""

    bird: BirdId
    size: Annotated[int, Meta(ge=1, le=20)]
    count: Annotated[int, Meta(ge=1, le=50)]
    line: _Line | None = None
    tile: _Tile | None = None


class Round(Frozen, frozen=True):
    """`ticks` run from its start to its last bird's being due, and are what workers earn in."""

    ticks: _SomeTicks
    flocks: Annotated[tuple[Flocks, ...], Meta(min_length=1, max_length=18)]
    health_percent: Annotated[int, Meta(ge=10, le=1000)] = 100


Rounds = Annotated[tuple[Round, ...], Meta(min_length=1, max_length=100)]


class WiresSetup(Setup, frozen=True):
    """A run's figures. Clearing the last of `rounds` wins; endless rounds repeat it.

    A neighbourhood has a `twist` and a `party`, and ends with its last round. A win there earns a
    star, another if no rescue was sprung, and another if at most `par_losses` squirrels were lost.
    """

    start_money: Amount
    worker: WorkerFigures
    squirrels: dict[SquirrelId, SquirrelKind]
    birds: dict[BirdId, BirdKind]
    habits: Habits
    lines: LineFigures
    upgrades: dict[UpgradeId, UpgradeKind]
    discharge: DischargeFigures
    rounds: Rounds
    first_bird_ticks: Ticks
    endless_health_percent: Growth
    actions: Actions | None = None
    twist: Twist | None = None
    party: Annotated[tuple[SquirrelId, ...], Meta(max_length=5)] = ()
    par_losses: Amount = 0
