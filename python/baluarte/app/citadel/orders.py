"""What each order would make of a raid's next round."""

from statistics import fmean

from baluarte.app.citadel.pages import Offer
from baluarte.app.match_stats import Phrase
from baluarte_rules.citadel import CitadelMatch, Raid, Stance, Systems, Tactic
from baluarte_rules.citadel.combat import fight_round
from baluarte_rules.citadel.stances import modifiers
from baluarte_rules.kernel.rng import Rng

_ROUNDS_IMAGINED = 12


def stance_offer(match: CitadelMatch, raid: Raid, stance: Stance) -> Offer:
    """It looks one round ahead and no further, which leaves the raid to the player."""
    # Dice of its own, so that it cannot tell what the real ones will be.
    rng = Rng.seeded(0, "citadel-orders")
    imagined = [raid.copy() for _ in range(_ROUNDS_IMAGINED)]
    rounds = [fight_round(match.setup, each, rng, stance) for each in imagined]
    toll = {
        "slain": round(fmean(each.slain for each in imagined)) - raid.slain,
        "lost": round(fmean(each.lost for each in imagined)) - raid.lost,
    }
    lines = [Phrase("citadel.stance.toll", toll)]
    if mages := raid.raiders_left.get("mage"):
        left = round(fmean(each.raiders_left["mage"] for each in rounds))
        lines.append(Phrase("citadel.stance.mages", {"count": mages - left}))
    if raid.wall:
        damage = round(fmean(each.wall_lost for each in rounds))
        lines.append(
            Phrase("citadel.stance.wall", {"percent": 100 * damage // match.wall_strength})
        )
    name = "hold" if stance == "focus" and not mages else stance
    return Offer(stance, Phrase(f"citadel.stance.{name}"), lines, f"citadel/icons/{stance}")


def stance_text(match: CitadelMatch, raid: Raid, stance: Stance) -> Phrase:
    """Its factors, with the raiders' tactic, the city's rule and morale counted in."""
    terms = modifiers(match.setup, raid, stance)
    figures = {
        "dealt": terms.garrison_attack / 100,
        "taken": terms.raiders_attack / 100,
        "cover": terms.wall_cover,
    }
    return Phrase(
        "citadel.stance.factors_at_wall" if raid.wall else "citadel.stance.factors", figures
    )


def tactic_text(systems: Systems, tactic: Tactic) -> Phrase:
    figures = systems.tactics[tactic]
    factors = {"attack": figures.attack_percent / 100, "wall": figures.wall_damage_percent / 100}
    batters = figures.wall_damage_percent != 100
    return Phrase("citadel.tactic.at_wall" if batters else "citadel.tactic.text", factors)
