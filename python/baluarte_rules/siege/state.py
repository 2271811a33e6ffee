"""All that changes in a siege. Times are ticks, unless a name says otherwise."""

from typing import Literal

from baluarte_rules.kernel.contract import Live, State
from baluarte_rules.siege.ids import MoveId, ZombieId


class Player(Live):
    """One seat. `move`, `aim`, `fire` and `assist` are its last `Hold`; `facing` is an angle."""

    x: int
    y: int
    health: int
    ammo: int
    gold: int
    move: int = 0
    aim: int = 0
    fire: bool = False
    assist: bool = False
    facing: int = 0
    next_shot_subtick: int = 0
    reloads_at: int = 0
    respawns_at: int = 0
    safe_until: int = 0
    heals_from: int = 0
    webbed: bool = False
    ready: bool = False
    kills: int = 0
    deaths: int = 0


class Zombie(Live, gc=False):
    """Anything that can be shot. `left` is its way to the tower, and `dx, dy` its last step."""

    id: int
    kind: ZombieId | Literal["boss"]
    x: int
    y: int
    health: int
    full_health: int
    radius: int
    stride: int
    left: int
    route: int = 0
    lane: int = 0
    dx: int = 0
    dy: int = 0
    shield: int = 0
    attacks_at: int = 0
    goal_x: int = 0
    goal_y: int = 0
    prey: int | None = None


class Turret(Live):
    """`level` counts from 1. A turret keeps its index in `state.turrets` for the whole match."""

    owner: int
    x: int
    y: int
    level: int
    next_shot_subtick: int
    jammed_until: int = 0


class Egg(Live):
    """It cannot be shot, and hatches once."""

    id: int
    x: int
    y: int
    laid_at: int
    hatches_at: int


class Hazard(Live):
    """A boss's move on the ground: a warning until `lands_at`, then a patch until `ends_at`.

    A ring runs from `width` out to `reach`, so a disc has width 0. A lane is `width` across and a
    cone `width` in angle. Sight is all that can be seen from the point.
    """

    id: int
    move: MoveId
    shape: Literal["ring", "lane", "cone", "sight"]
    x: int
    y: int
    reach: int
    warned_at: int
    lands_at: int
    ends_at: int
    angle: int = 0
    width: int = 0


class Boss(Live):
    """The boss's mind; its body is `state.zombies[zombie]`. `move` is the one being signalled."""

    zombie: int
    acts_at: int
    second_phase: bool = False
    moves_made: int = 0
    move: MoveId | None = None
    lands_at: int = 0
    repeats: int = 0
    stunned_until: int = 0
    health_at_warning: int = 0
    leap: tuple[int, int] | None = None


class SiegeState(State, kw_only=True):
    """`wave` is the last one begun, 11 being the boss. `next_wave_at` is 0 except in a break."""

    tower_health: int
    players: list[Player]
    zombies: dict[int, Zombie]
    turrets: list[Turret]
    eggs: list[Egg]
    hazards: list[Hazard]
    boss: Boss | None = None
    wave: int = 0
    waves_cleared: int = 0
    wave_began_at: int = 0
    next_wave_at: int = 0
    spawned: int = 0
    clutches_laid: int = 0
    last_id: int = 0
    unpaid_gold_percent: int = 0
