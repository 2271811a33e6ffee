"""Citadel: plan a city's two towers and garrison, then see each raid fought in rounds.

match = start("citadel-forest", seed=1)
reason = match.apply(Build(slot=0, kind="simple"))  # None, or one of REFUSALS
odds = match.forecast().run(1000).chance_to_hold
match.apply(StartRaid())
while not match.is_waiting and match.outcome is None:
    events = match.step()
"""

from baluarte_rules.citadel.combat import attack_range, magic_bonus
from baluarte_rules.citadel.commands import (
    REFUSALS,
    Build,
    Demolish,
    Dismiss,
    Improve,
    Plan,
    Recruit,
    StartRaid,
    Upgrade,
)
from baluarte_rules.citadel.content import current_figures, stage_setup, terrain_of
from baluarte_rules.citadel.economy import income, lacking, plunder, tower_cost
from baluarte_rules.citadel.events import (
    Planned,
    RaidArrived,
    RaidEnded,
    RoundFought,
    SeasonBegan,
)
from baluarte_rules.citadel.forecast import Forecast
from baluarte_rules.citadel.ids import (
    DIFFICULTIES,
    RESOURCES,
    STAGES,
    TERRAINS,
    TOWER_KINDS,
    TROOPS,
    UNITS,
    Resource,
    Terrain,
    TowerKind,
    Troop,
    Unit,
)
from baluarte_rules.citadel.match import CitadelMatch, start
from baluarte_rules.citadel.state import (
    Army,
    Blow,
    CitadelState,
    City,
    Goods,
    Raid,
    Round,
    Scouting,
    Tower,
)
from baluarte_rules.citadel.stats import CitadelSetup, Figures

__all__ = [
    "DIFFICULTIES",
    "REFUSALS",
    "RESOURCES",
    "STAGES",
    "TERRAINS",
    "TOWER_KINDS",
    "TROOPS",
    "UNITS",
    "Army",
    "Blow",
    "Build",
    "CitadelMatch",
    "CitadelSetup",
    "CitadelState",
    "City",
    "Demolish",
    "Dismiss",
    "Figures",
    "Forecast",
    "Goods",
    "Improve",
    "Plan",
    "Planned",
    "Raid",
    "RaidArrived",
    "RaidEnded",
    "Recruit",
    "Resource",
    "Round",
    "RoundFought",
    "Scouting",
    "SeasonBegan",
    "StartRaid",
    "Terrain",
    "Tower",
    "TowerKind",
    "Troop",
    "Unit",
    "Upgrade",
    "attack_range",
    "current_figures",
    "income",
    "lacking",
    "magic_bonus",
    "plunder",
    "stage_setup",
    "start",
    "terrain_of",
    "tower_cost",
]
