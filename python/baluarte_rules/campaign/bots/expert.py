"""A practised player: one who has played the stage before and remembers its waves."""

from collections.abc import Iterator

from baluarte_rules.campaign.bots import tactics
from baluarte_rules.campaign.bots.cover import Cover
from baluarte_rules.campaign.bots.forecast import Forecast, forecast_for
from baluarte_rules.campaign.bots.purchases import Purchase, Purchases, fitting_of
from baluarte_rules.campaign.bots.spells import spell_orders
from baluarte_rules.campaign.bots.style import Style
from baluarte_rules.campaign.commands import Build, CallWave, Sell
from baluarte_rules.campaign.generating import wave_of
from baluarte_rules.campaign.match import CampaignMatch
from baluarte_rules.campaign.state import Enemy
from baluarte_rules.campaign.stats import CampaignSetup, Wave
from baluarte_rules.campaign.units import TICKS_PER_SECOND, squared_distance
from baluarte_rules.kernel.contract import Command

_ALARM_TICKS = 6 * TICKS_PER_SECOND
_WAVES_AHEAD = 7
_FEW = 2
PRACTISED = Style()


class Expert:
    """Plans from the stage's geometry and figures, so it copes with a map that has changed.

    What it keeps between ticks is only what it could work out again from the match.
    """

    def __init__(self, seed: int, player: int, style: Style = PRACTISED) -> None:
        self.seed, self.player, self.style = seed, player, style
        self._plans: tuple[CampaignSetup, int, Forecast, Purchases] | None = None
        self._cover: Cover | None = None

    def commands(self, match: CampaignMatch) -> Iterator[Command]:
        if match.tick % self.style.think_ticks:
            return
        forecast, purchases = self._plans_for(match)
        tables, cover, alarming = forecast.tables, self._cover_of(match, forecast), _alarming(match)
        yield from tactics.device_orders(match, tables, cover)
        if alarming and (order := _tower_for_core(match, alarming)):
            yield order
        elif purchase := self._purchase(match, purchases.ranking(match), bool(alarming)):
            if purchase.sells_first:
                yield Sell(purchase.plot)
            yield purchase.order
        elif self._is_ready_for_a_wave(match):
            yield CallWave()
        yield from tactics.priorities(match, tables, self.style, bool(alarming))
        if self.style.is_practised and tables.guard_forms:
            yield from tactics.rallies(match, tables, cover)
        yield from spell_orders(match, tables, cover, self.style)

    def _waves_in_mind(self, match: CampaignMatch) -> list[tuple[Wave, int]]:
        """Each with how much it counts. The latest is partly beaten already."""
        started, weight = match.state.waves_started, 100
        weights = {started: 60}
        for number in range(started + 1, started + 1 + _WAVES_AHEAD):
            weights[number], weight = weight, weight * self.style.later_waves_percent // 100
        return [(wave, each) for n, each in weights.items() if (wave := wave_of(match.setup, n))]

    def _plans_for(self, match: CampaignMatch) -> tuple[Forecast, Purchases]:
        plans, started = self._plans, match.state.waves_started
        if plans is None or plans[0] is not match.setup or plans[1] != started:
            forecast = forecast_for(match.setup)
            purchases = Purchases(forecast, self.style, self.seed, self._waves_in_mind(match))
            plans = self._plans = match.setup, started, forecast, purchases
            self._cover = None
        return plans[2:]

    def _cover_of(self, match: CampaignMatch, forecast: Forecast) -> Cover:
        fittings = [
            (t.form, t.abilities) if t and t.form else fitting_of(t) for t in match.state.towers
        ]
        if self._cover is None or self._cover.fittings != fittings:
            self._cover = Cover(forecast, fittings)
        return self._cover

    def _purchase(
        self, match: CampaignMatch, ranking: list[Purchase], is_alarmed: bool
    ) -> Purchase | None:
        """The best purchase, saving up for it once the battle is on."""
        state = match.state
        building = [tower for tower in state.towers if tower and tower.construction]
        has_room = sum(bool(tower.form) for tower in building) < self.style.most_evolving
        may_evolve = not state.enemies or (has_room and not is_alarmed)
        is_last_wave = state.waves_started == len(match.setup.waves)
        for each in ranking:
            tower = state.towers[each.plot]
            if tower and (tower.construction or (isinstance(each.order, Build) and not may_evolve)):
                continue
            if tower and is_last_wave and _has_work(match, each):
                continue
            if each.sells_first:
                reason = "not-enough-xp" if each.cost > state.xp else None
            else:
                reason = match.refusal(each.order)
            if reason is None:
                return each
            if reason == "not-enough-xp" and (state.waves_started or building):
                return None
            if reason == "under-rubble" and not state.waves_started:
                return None
        return None

    def _is_ready_for_a_wave(self, match: CampaignMatch) -> bool:
        state = match.state
        if state.enemies or (state.waves_started and not self.style.calls_waves):
            return False
        is_building = any(tower and tower.construction for tower in state.towers) or any(
            device.rubble and match.tick < timers.working_until
            for device, timers in zip(match.setup.devices, state.devices, strict=True)
        )
        return not is_building and match.refusal(CallWave()) is None


def _has_work(match: CampaignMatch, purchase: Purchase) -> bool:
    """Whether evolving would leave a tower silent for long while several enemies go by."""
    if not isinstance(purchase.order, Build):
        return False
    site, old = match.setup.geometry.plots[purchase.plot], match.figures_of(purchase.plot)
    ticks = match.setup.forms[purchase.order.form].build_ticks
    if ticks <= _ALARM_TICKS:
        return False
    walk = ticks * match.setup.speed_per_tick
    spans = [track.spans_within(site, old.range if old else 0) for track in match.tracks]
    passing = sum(
        any(near - walk <= enemy.distance <= far for near, far in spans[enemy.route])
        for enemy in match.state.enemies.values()
    )
    return passing > _FEW


def _alarming(match: CampaignMatch) -> Enemy | None:
    """An enemy that is at the core or about to be."""
    lines = [track.length - _ALARM_TICKS * match.setup.speed_per_tick for track in match.tracks]
    return next((e for e in match.state.enemies.values() if e.distance >= lines[e.route]), None)


def _tower_for_core(match: CampaignMatch, enemy: Enemy) -> Build | None:
    """A new tower that reaches where an enemy is about to stand and attack."""
    end = match.tracks[enemy.route].points[-1]
    for plot, site in enumerate(match.setup.geometry.plots):
        for form in [] if match.state.towers[plot] else match.options(plot):
            is_plain = not (form.attack or form.inflicts)
            in_range = is_plain and squared_distance(site, end) <= form.range**2
            if in_range and match.refusal(Build(plot, form.id)) is None:
                return Build(plot, form.id)
    return None
