"""All that changes in a run."""

from typing import Literal

from msgspec import field

from baluarte_rules.kernel.contract import Live, State
from baluarte_rules.wires.ids import BirdId, SquirrelId, UpgradeId

Doing = Literal["hovering", "walking", "fighting", "pecking", "carrying"]


class Squirrel(Live):
    """One that is being carried off keeps its tile and its weight until it is gone."""

    id: int
    kind: SquirrelId
    tile: int
    health: int
    charge: int
    carried_by: int | None = None
    away_until: int = 0  # on its way to this tile, and not on the cable
    stunned_until: int = 0


class Bird(Live):
    """`busy_until` is when it may land, or has finished pecking or lifting."""

    id: int
    kind: BirdId
    line: int
    distance: int
    health: int
    full_health: int
    doing: Doing
    busy_until: int
    passed: list[int]  # the squirrels that it whirls past
    stride: int = 0  # what is left over from dividing a tile into ticks
    charge: int = 0
    charmed_until: int = 0
    pecks_at: int = 0
    hops: int = 0
    has_crossed: bool = False  # The 15th field: one more would change every stored hash.


class Line(Live):
    """`restrung_at` is None unless the line is broken."""

    tiles: list[Squirrel | None]
    birds: list[Bird]
    upgrades: list[UpgradeId]
    pecked: int = 0
    restrung_at: int | None = None
    sheltered_at: int = 0
    sheltered_until: int = 0
    rescue: Literal["ready", "spent"] | None = None
    ice: int = 0


class Discharge(Live):
    """A warning until `strikes_at`, then a live cable until `ends_at`."""

    line: int
    warned_at: int
    strikes_at: int
    ends_at: int
    is_answered: bool = False


class Shot(Live):
    """On its way to `target` on `line`: a squirrel's blow, or with no `squirrel` a feather."""

    id: int
    line: int
    target: int
    damage: int
    from_line: int
    from_distance: int
    fired_at: int
    lands_at: int
    squirrel: SquirrelId | None = None


class Acorn(Live):
    """One that the player has thrown."""

    line: int
    distance: int
    thrown_at: int
    lands_at: int


class Arrival(Live):
    """A bird of this round that is not due yet."""

    tick: int
    line: int
    bird: BirdId
    tile: int | None = None


class Flock(Live):
    """Birds of this round that come to one line, one after another."""

    bird: BirdId
    size: int
    line: int
    tile: int | None = None
    is_foretold: bool = False  # The preview tells its line.


class WiresState(State, kw_only=True):
    """`workers` holds the ticks that each has run of its trip.

    Players cannot see `arrivals`, `flocks` or `next_warning_at`. `flocks` and `gap_began_at` serve
    only to draw those again in a fork, and are not hashed.
    """

    money: int
    workers: list[int]
    lines: list[Line]
    shots: list[Shot]
    arrivals: list[Arrival]
    discharge: Discharge | None = None
    next_warning_at: int = 0
    rounds_completed: int = 0
    round_started_at: int | None = None
    last_id: int = 0
    earned: int = 0
    kills: int = 0
    squirrels_lost: int = 0
    breaks: int = 0
    flocks: list[Flock] = field(default_factory=list)  # the whole round's, in order
    gap_began_at: int = 0
    acorns: list[Acorn] = field(default_factory=list)
    throw_ready_at: int = 0
    surge_ready_at: int = 0
