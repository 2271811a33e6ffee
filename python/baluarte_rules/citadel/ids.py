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
Ware = Literal["wood", "stone", "iron", "crystal"]
"""One of `WARES`."""
Stance = Literal["focus", "brace", "sally"]
"""One of `STANCES`."""
Tactic = Literal["advance", "charge", "batter", "regroup"]
"""One of `TACTICS`."""
Investment = Literal["farms", "mine", "barracks", "infirmary", "forge"]
"""One of `INVESTMENTS`."""
System = Literal["orders", "dilemmas", "investments", "walls", "market", "scouting"]
"""One of `SYSTEMS`."""
MageSupply = Literal["few", "usual", "many"]
"""One of `MAGE_SUPPLIES`."""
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
WARES: tuple[Ware, ...] = get_args(Ware)
"""What the market trades for gold."""
STANCES: tuple[Stance, ...] = get_args(Stance)
"""The orders that the garrison can fight a round under."""
TACTICS: tuple[Tactic, ...] = get_args(Tactic)
"""What the raiders can do in a round."""
INVESTMENTS: tuple[Investment, ...] = get_args(Investment)
"""The works that pay only some seasons after they are begun."""
SYSTEMS: tuple[System, ...] = get_args(System)
"""The parts of the game that open one at a time."""
MAGE_SUPPLIES: tuple[MageSupply, ...] = get_args(MageSupply)
"""How many mages the raiders can call on. Each run draws one."""
DIFFICULTIES: tuple[Difficulty, ...] = get_args(Difficulty)
"""The difficulties, easiest first."""
STAGES = tuple(f"citadel-{terrain}" for terrain in TERRAINS)
"""The cities, one for each terrain."""

TOWER_SLOTS = 2
RAIDS_SCOUTED = 2
