"""The odds of the coming raid, worked out a little in each frame."""

from baluarte.nodes.common.lookup import child
from baluarte.nodes.common.text import number, tr
from baluarte.nodes.hud.battle import Battle
from baluarte.nodes.hud.battle_part import BattlePart
from baluarte_rules.citadel import CitadelMatch, Forecast, Plan
from godot import Control, Gradient, Label, Range, Time, export, exposed

_FIRST_LOOK_BATTLES = 20
_BATTLES_AT_A_TIME = 2
_SHARE_OF_A_SLOW_FRAME = 0.15


def _percent(chance: float) -> int:
    """Rounding must not promise a sure thing, nor deny a slim hope."""
    return min(99, max(1, round(chance * 100))) if 0 < chance < 1 else int(chance * 100)


@exposed
class WarTable(BattlePart[Battle[CitadelMatch]]):
    battles = export(int, default=1000)
    milliseconds_a_frame = export(float, default=4.0)
    colours = export(Gradient)
    """From a hopeless raid to a safe one."""

    _heading = child(Label, "%Heading")
    _chance = child(Label, "%Chance")
    _gauge = child(Range, "%Gauge")
    _losses = child(Label, "%Losses")
    _working = child(Control, "%Working")

    def __init__(self) -> None:
        self.considered: Plan | None = None
        """An order that the player is pointing at, whose effect is shown in advance."""
        self.forecast: Forecast | None = None

    def refresh(self) -> None:
        match = self.battle.match
        if match.state.phase == "fighting":
            return
        order = self.considered if self.considered and not match.refusal(self.considered) else None
        city = match.state.city
        plan = list(city.towers), dict(city.garrison), match.state.scouted[0], order
        if self.changed("plan", plan):
            self.forecast = match.forecast(order)
            self._heading.text = "citadel.war_table.if" if order else "citadel.war_table"
            self._working.show()
            self.set_process(True)

    def shown_percent(self) -> int:
        """The odds of the city as it stands, so that a warning agrees with the table."""
        self.considered = None
        self.refresh()
        forecast = self.forecast or self.battle.match.forecast()
        forecast.run(max(0, _FIRST_LOOK_BATTLES - forecast.battles))
        self._show(forecast)
        return _percent(forecast.chance_to_hold)

    def _process(self, delta: float) -> None:
        forecast = self.forecast
        if forecast is None or forecast.battles >= self.battles:
            self._working.hide()
            self.set_process(False)
            return
        seconds = max(self.milliseconds_a_frame / 1000, delta * _SHARE_OF_A_SLOW_FRAME)
        until = Time.get_ticks_usec() + seconds * 1_000_000
        while forecast.battles < self.battles and Time.get_ticks_usec() < until:
            forecast.run(_BATTLES_AT_A_TIME)
        if forecast.battles >= _FIRST_LOOK_BATTLES:
            self._show(forecast)

    def _show(self, forecast: Forecast) -> None:
        chance = forecast.chance_to_hold
        self._chance.text = tr("number.percent", percent=_percent(chance))
        self._chance.self_modulate = self.colours.sample(chance)
        self._gauge.value = chance
        losses = number(round(forecast.expected_losses))
        self._losses.text = tr("citadel.war_table.losses", count=losses)
