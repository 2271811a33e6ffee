"""All that changes in a siege. Times are ticks, unless a name says otherwise."""

from typing import Literal

from msgspec import field

from baluarte_rules.kernel.contract import Live, State
from baluarte_rules.siege.ids import GunId, LaterTurretId, MoveId, ShopGunId, TurretId, ZombieId


class Player(Live):
    """One seat. `move`, `aim`, `fire` and `assist` are its last `Hold`; `facing` is an angle.

    `guns` holds the level of each gun bought, and `stowed` the rounds in those not in hand.
    `fed` is the damage that the boss has fed on.
    """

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
    drawn: ShopGunId | None = None
    guns: dict[ShopGunId, int] = field(default_factory=dict)
    stowed: dict[GunId, int] = field(default_factory=dict)
    grenades: int = 0
    throw_ready_at: int = 0
    dodges_until: int = 0
    dodge_move: int = 0
    dodge_ready_at: int = 0
    ability_until: int = 0
    ability_ready_at: int = 0
    is_helped: bool = False
    is_winded: bool = False
    fed: int = 0

    @property
    def gun(self) -> GunId:
        """The gun in hand."""
        return self.drawn or "pistol"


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
    is_warded: bool = False
    slowed_until: int = 0
    slow_percent: int = 0
    halts_until: int = 0
    stunned_until: int = 0
    burns_until: int = 0
    burn: int = 0
    burnt_by: int = 0
    leaps_until: int = 0
    rests_until: int = 0
    spits: int = 0


class Turret(Live):
    """`level` counts from 1. A turret keeps its index in `state.turrets` for the whole match.

    It is silent while it has `work_left`, the ticks that it needs to go up unaided.
    """

    owner: int
    x: int
    y: int
    level: int
    next_shot_subtick: int
    jammed_until: int = 0
    later_kind: LaterTurretId | None = None
    work_left: int = 0
    damage: int = 0
    is_wrecked: bool = False
    hastened_until: int = 0

    @property
    def kind(self) -> TurretId:
        """`rapid`, `mortar` or `frost`."""
        return self.later_kind or "rapid"


class Barricade(Live):
    """It stands across a road that runs at `angle`, and holds once it has no `work_left`."""

    id: int
    owner: int
    x: int
    y: int
    angle: int
    health: int
    work_left: int


class Shell(Live):
    """Something lobbed, in flight. Spit has no `owner`, and harms only turrets."""

    id: int
    kind: Literal["mortar", "grenade", "spit"]
    from_x: int
    from_y: int
    x: int
    y: int
    thrown_at: int
    lands_at: int
    radius: int
    damage: int
    owner: int | None = None


class Surge(Live):
    """Part of a wave, announced before it leaves the portal. `routes` index `land.tracks`."""

    routes: tuple[int, ...]
    begins_at: int


class Egg(Live):
    """It hatches once, unless players destroy it. With no `full_health` it cannot be shot."""

    id: int
    x: int
    y: int
    laid_at: int
    hatches_at: int
    health: int = 0
    full_health: int = 0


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
    barricades: list[Barricade] = field(default_factory=list)
    shells: list[Shell] = field(default_factory=list)
    surges: list[Surge] = field(default_factory=list)
