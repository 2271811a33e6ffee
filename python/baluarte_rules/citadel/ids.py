"""Citadel's names for things, in the order in which the rules go through them."""

from typing import Literal, get_args

Troop = Literal["warrior", "archer", "rider", "flyer"]
Unit = Literal[Troop, "mage"]
Resource = Literal["gold", "wood", "stone", "iron", "crystal"]
TowerKind = Literal["simple", "magic"]
Terrain = Literal["forest", "desert", "mountain", "steppe"]
Difficulty = Literal["casual", "normal", "heroic"]
Ending = Literal["held", "retreated", "fell"]

TROOPS: tuple[Troop, ...] = get_args(Troop)
UNITS: tuple[Unit, ...] = get_args(Unit)
RESOURCES: tuple[Resource, ...] = get_args(Resource)
TOWER_KINDS: tuple[TowerKind, ...] = get_args(TowerKind)
TERRAINS: tuple[Terrain, ...] = get_args(Terrain)
DIFFICULTIES: tuple[Difficulty, ...] = get_args(Difficulty)
STAGES = tuple(f"citadel-{terrain}" for terrain in TERRAINS)

TOWER_SLOTS = 2
RAIDS_SCOUTED = 2
