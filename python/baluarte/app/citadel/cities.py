"""A city's own rule, in words, with the figures that it is played by."""

from baluarte.app.match_stats import Phrase
from baluarte_rules.citadel import CityFigures


def rule_text(city: CityFigures) -> Phrase:
    figures = {
        "regrowth": city.wall_regrowth_percent,
        "depth": city.market_depth_percent / 100,
        "rounds": city.most_rounds,
        "pool": city.pool_percent,
        "sally": city.sally_attack_percent - 100,
        "plunder": city.plunder_percent / 100,
        "wall": city.wall_health_percent,
    }
    return Phrase(f"citadel.rule.{city.rule}.text", figures)
