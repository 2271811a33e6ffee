"""The odds of the coming raid, worked out a little in each frame."""

from msgspec.structs import replace

from baluarte.nodes.common.lookup import child
from baluarte.nodes.common.text import number, percent, tr
from baluarte.nodes.hud.battle import Battle
from baluarte.nodes.hud.battle_part import BattlePart
from baluarte_rules.citadel import Buy, CitadelMatch, City, Forecast, Invest, Plan, Sell
from godot import Control, Gradient, Label, Range, Time, export, exposed

_FIRST_LOOK_BATTLES = 20
_SHARE_OF_A_SLOW_FRAME = 0.15


def _percent(chance: float) -> int:
    """Rounding must not promise a sure thing, nor deny a slim hope."""
    return min(99, max(1, round(chance * 100))) if 0 < chance < 1 else int(chance * 100)


def _defences(city: City) -> City:
    """Without what has no bearing on this season's raid."""
    return replace(city.copy(), goods={}, bought={}, sold={}, under_way={})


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
    _stake = child(Label, "%Stake")
    _working = child(Control, "%Working")

    def __init__(self) -> None:
        self.considered: Plan | None = None
        """An order that the player is pointing at, whose effect is shown in advance."""
        self._forecasts: dict[Plan | None, Forecast] = {}
        """For the city as it stands, by order, so that a second look costs nothing."""
        self._order: Plan | None = None

    def refresh(self) -> None:
        match, state = self.battle.match, self.battle.match.state
        if state.phase != "planning" and self._forecasts:
            return
        order = self.considered if self.considered and not match.refusal(self.considered) else None
        is_new = self.changed("city", (state.season, _defences(state.city), state.scouted[0]))
        if is_new:
            self._forecasts = {None: match.forecast()}
            self._stake.visible = match.setup.systems is not None
            is_safe = match.can_survive_a_fall
            self._stake.text = "citadel.stake.sack" if is_safe else "citadel.stake.all"
            self._stake.theme_type_variation = "SmallLabel" if is_safe else "SmallWarningLabel"
        if self.changed("order", order) or is_new:
            self._order = order
            if order not in self._forecasts:
                # A second tally of the same raid would differ from the first until both are done.
                is_same = isinstance(order, Buy | Sell | Invest)
                self._forecasts[order] = self._forecasts[None] if is_same else match.forecast(order)
            self._working.show()
            self.set_process(True)

    def shown_percent(self) -> int:
        """The odds of the city as it stands, so that a warning agrees with the table."""
        self.considered = None
        self.refresh()
        forecast = self._forecasts[None]
        forecast.run(max(0, _FIRST_LOOK_BATTLES - forecast.battles))
        self._show(forecast, forecast)
        return _percent(forecast.chance_to_hold)

    def _process(self, delta: float) -> None:
        if not self._forecasts:
            return
        both = self._forecasts[None], self._forecasts[self._order]
        seconds = max(self.milliseconds_a_frame / 1000, delta * _SHARE_OF_A_SLOW_FRAME)
        until = Time.get_ticks_usec() + seconds * 1_000_000
        while (behind := min(both, key=lambda each: each.battles)).battles < self.battles:
            if Time.get_ticks_usec() > until:
                break
            behind.run(1)
        else:
            self._working.hide()
            self.set_process(False)
        if behind.battles >= _FIRST_LOOK_BATTLES:
            self._show(*both)

    def _show(self, now: Forecast, forecast: Forecast) -> None:
        key = "citadel.war_table" if self._order is None else "citadel.war_table.if"
        self._heading.text = tr(key, now=percent(_percent(now.chance_to_hold)))
        chance = forecast.chance_to_hold
        self._chance.text = percent(_percent(chance))
        self._chance.self_modulate = self.colours.sample(chance)
        self._gauge.value = chance
        losses = number(round(forecast.expected_losses))
        self._losses.text = tr("citadel.war_table.losses", count=losses)
