"""Siege's part in advice. Moving and shooting are left to the player's hands."""

from baluarte.app.advice.adviser import Adviser, Step, clock, region
from baluarte.app.match_stats import Phrase
from baluarte_rules import Command, siege
from baluarte_rules.siege import UNIT, SiegeMatch

_FIELD = (1920, 1080)


class SiegeAdviser(Adviser):
    tries = 10
    steering_orders = (siege.Hold, siege.Reload, siege.Dodge, siege.Equip)
    needed_orders = (siege.Ready,)
    loose_fields = ("x", "y")

    def margin(self, match: SiegeMatch) -> float:
        full = match.setup.figures.tower_health[match.setup.stage]
        return siege.shown_health(match.state.tower_health) / full

    def headway(self, match: SiegeMatch) -> int:
        return sum(player.kills for player in match.state.players)

    def moment(self, match: SiegeMatch) -> Phrase:
        key = "advice.back_before_siege_wave" if match.is_break else "advice.back_to_siege_wave"
        return Phrase(key, {"time": clock(match), "wave": match.state.wave + match.is_break})

    def step(self, match: SiegeMatch, command: Command) -> Step:
        match command:
            case siege.Build(x, y, kind):
                name = Phrase(f"advice.siege.{kind}")
                step = _at("advice.step.build", x, y, "turret", form=name)
                return step._replace(subject=name, is_purchase=True)
            case siege.Upgrade(number):
                turret, name = match.state.turrets[number], Phrase("advice.siege.upgrade")
                step = _at(
                    "advice.step.raise_turret", turret.x // UNIT, turret.y // UNIT, "upgrade"
                )
                return step._replace(subject=name, is_purchase=True)
            case siege.Relocate(_, x, y):
                return _at("advice.step.carry", x, y, "move")._replace(is_purchase=True)
            case siege.Buy(item):
                name = Phrase(f"advice.siege.{item}")
                words = Phrase("advice.step.buy", {"item": name})
                return Step(words, name, ("siege/icons/gold",), is_purchase=True)
            case siege.Throw(x, y):
                return _at("advice.step.throw_grenade", x, y, "crosshair")
            case siege.UseAbility():
                return Step(Phrase("advice.step.ability"))
            case siege.Ready():
                return Step(Phrase("advice.step.ready"), None, ("icons/wave",))
        return super().step(match, command)


def _at(key: str, x: int, y: int, icon: str, **values: Phrase) -> Step:
    """A site is a place in pixels."""
    words = Phrase(key, {"where": region((x / _FIELD[0], y / _FIELD[1])), **values})
    return Step(words, None, (f"siege/icons/{icon}",), (x, y))
