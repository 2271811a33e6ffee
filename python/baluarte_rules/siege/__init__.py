"""Siege: up to four players hold a tower against ten waves and a boss. See docs/siege.md.

    match = start("siege-yard", seed=1, difficulty="normal", perks=[Perks(), Perks(damage=2)])
    reason = match.apply(Hold(move=9, aim=128, fire=True), 1)  # None, or one of REFUSALS
    events = match.step()

In the state and in events, points are in sixteenths of a pixel (`UNIT`), health in hundredths
(`HEALTH_SCALE`), angles in 4096ths of a turn (`TURN`) and times in ticks.
"""

from baluarte_rules.siege.arms import Arms, Weapon, arms_of
from baluarte_rules.siege.commands import (
    REFUSALS,
    Build,
    Hold,
    Ready,
    Reload,
    Relocate,
    SiegeCommand,
    Upgrade,
)
from baluarte_rules.siege.events import (
    BossChanged,
    EggHatched,
    EggLaid,
    Exploded,
    HazardLanded,
    MoveSignalled,
    PlayerHurt,
    PlayerReturned,
    Reloaded,
    ReloadStarted,
    ShieldBroke,
    ShotFired,
    SiegeEnded,
    TowerDamaged,
    TurretChanged,
    WaveCleared,
    WaveStarted,
    ZombieKilled,
)
from baluarte_rules.siege.files import Requirement, baked_geometry, current_figures, requirements
from baluarte_rules.siege.geometry import Geometry, geometry_from, geometry_to_toml
from baluarte_rules.siege.ids import (
    BOSSES,
    DIFFICULTIES,
    MAX_LEVEL,
    PERKS,
    STAGES,
    WAVES,
    ZOMBIES,
    BossId,
    Difficulty,
    StageId,
)
from baluarte_rules.siege.levels import Record, usual_perks
from baluarte_rules.siege.match import SiegeMatch, start, walked
from baluarte_rules.siege.mode import start_for_bot
from baluarte_rules.siege.state import Boss, Egg, Hazard, Player, SiegeState, Turret, Zombie
from baluarte_rules.siege.stats import Figures, Perks, SiegeSetup
from baluarte_rules.siege.units import (
    AIM_STEPS,
    HEALTH_SCALE,
    STEP_TICKS,
    TICKS_PER_SECOND,
    TURN,
    UNIT,
    aim_towards,
    move_towards,
    shown_health,
)

__all__ = [
    "AIM_STEPS",
    "BOSSES",
    "DIFFICULTIES",
    "HEALTH_SCALE",
    "MAX_LEVEL",
    "PERKS",
    "REFUSALS",
    "STAGES",
    "STEP_TICKS",
    "TICKS_PER_SECOND",
    "TURN",
    "UNIT",
    "WAVES",
    "ZOMBIES",
    "Arms",
    "Boss",
    "BossChanged",
    "BossId",
    "Build",
    "Difficulty",
    "Egg",
    "EggHatched",
    "EggLaid",
    "Exploded",
    "Figures",
    "Geometry",
    "Hazard",
    "HazardLanded",
    "Hold",
    "MoveSignalled",
    "Perks",
    "Player",
    "PlayerHurt",
    "PlayerReturned",
    "Ready",
    "Record",
    "Reload",
    "ReloadStarted",
    "Reloaded",
    "Relocate",
    "Requirement",
    "ShieldBroke",
    "ShotFired",
    "SiegeCommand",
    "SiegeEnded",
    "SiegeMatch",
    "SiegeSetup",
    "SiegeState",
    "StageId",
    "TowerDamaged",
    "Turret",
    "TurretChanged",
    "Upgrade",
    "WaveCleared",
    "WaveStarted",
    "Weapon",
    "Zombie",
    "ZombieKilled",
    "aim_towards",
    "arms_of",
    "baked_geometry",
    "current_figures",
    "geometry_from",
    "geometry_to_toml",
    "move_towards",
    "requirements",
    "shown_health",
    "start",
    "start_for_bot",
    "usual_perks",
    "walked",
]
