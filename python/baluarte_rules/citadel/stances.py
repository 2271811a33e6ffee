"""What the garrison's order and the raiders' tactic make of a round, and who chooses them."""

from typing import NamedTuple

from baluarte_rules.citadel.ids import Stance, Tactic
from baluarte_rules.citadel.state import Raid
from baluarte_rules.citadel.stats import CitadelSetup
from baluarte_rules.kernel.rng import Rng


class Modifiers(NamedTuple):
    """All in percent. The defaults are a round with no orders, as under rules version 1."""

    garrison_attack: int = 100
    raiders_attack: int = 100
    at_mages: int = 0
    wall_cover: int = 0
    wall_damage: int = 100


def modifiers(setup: CitadelSetup, raid: Raid, stance: Stance | None) -> Modifiers:
    systems, city = setup.systems, setup.city
    if not (systems and city and stance and raid.tactic):
        return Modifiers()
    ours, theirs = systems.stances[stance], systems.tactics[raid.tactic]
    ground = city.sally_attack_percent if stance == "sally" else 100
    warlord = city.warlord.wall_damage_percent if raid.is_warlords else 100
    return Modifiers(
        ours.attack_percent * ground * max(0, 100 + raid.attack_percent) // 10_000,
        ours.taken_percent * theirs.attack_percent // 100,
        ours.at_mages_percent,
        ours.wall_cover_percent,
        max(1, theirs.wall_damage_percent * warlord // 100),
    )


def next_tactic(setup: CitadelSetup, raid: Raid, rng: Rng) -> Tactic | None:
    """A warlord keeps to a pattern that a player can learn."""
    if not (setup.systems and setup.city) or raid.ending:
        return None
    if raid.is_warlords:
        pattern = setup.city.warlord.tactics
        return pattern[len(raid.rounds) % len(pattern)]
    return rng.choice(setup.systems.usual_tactics)


def captains_stance(raid: Raid) -> Stance | None:
    """A rule of thumb. It weighs no numbers, which leaves a player room to do better."""
    if raid.tactic is None:
        return None
    if raid.tactic == "charge":
        return "brace"
    if raid.raiders_left.get("mage") and any(t and t.kind == "simple" for t in raid.towers):
        return "focus"
    return "focus" if raid.tactic == "advance" and raid.wall else "sally"
