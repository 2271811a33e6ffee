"""Citadel's names for things, in the order in which the rules go through them."""

from typing import Literal, get_args

Troop = Literal["warrior", "archer", "rider", "flyer"]
"""One of `TROOPS`."""
Unit = Literal[Troop, "mage"]
"""One of `UNITS`."""
Resource = Literal["gold", "wood", "stone", "iron", "crystal"]
"""One of `RESOURCES`."""
TowerKind = Literal["simple", "magic"]
"""One of `TOWER_KINDS`."""
Terrain = Literal["forest", "desert", "mountain", "steppe"]
"""One of `TERRAINS`."""
Difficulty = Literal["casual", "normal", "heroic"]
Ending = Literal["held", "retreated", "fell"]

TROOPS: tuple[Troop, ...] = get_args(Troop)
"""The kinds that a city can recruit."""
UNITS: tuple[Unit, ...] = get_args(Unit)
"""The kinds that a raid can bring."""
RESOURCES: tuple[Resource, ...] = get_args(Resource)
"""What a city gathers and spends."""
TOWER_KINDS: tuple[TowerKind, ...] = get_args(TowerKind)
"""The towers that a city can build."""
TERRAINS: tuple[Terrain, ...] = get_args(Terrain)
"""The grounds that cities stand on."""
DIFFICULTIES: tuple[Difficulty, ...] = get_args(Difficulty)
"""The difficulties, easiest first."""
STAGES = tuple(f"citadel-{terrain}" for terrain in TERRAINS)
"""The cities, one for each terrain."""

TOWER_SLOTS = 2
RAIDS_SCOUTED = 2
