"""How heavy the towers' fire is along each road."""

from baluarte_rules.campaign.bots.forecast import Fitting, Forecast
from baluarte_rules.campaign.state import Enemy
from baluarte_rules.campaign.units import HEALTH_SCALE, TICKS_PER_SECOND, Point

STEP = 200
_SPLASH_COUNTS = 2


class Cover:
    """`fire[route][distance // STEP]` is damage a second, in whole points."""

    def __init__(self, forecast: Forecast, fittings: list[Fitting | None]) -> None:
        self.fittings = fittings
        self._tracks = tracks = forecast.tables.tracks
        self.fire = [[0] * (1 + track.length // STEP) for track in tracks]
        for site, fitting in zip(forecast.setup.geometry.plots, fittings, strict=True):
            if fitting is None or fitting[0] in forecast.tables.guard_forms:
                continue
            form = forecast.tables.armament(*fitting).form
            rate = form.damage * TICKS_PER_SECOND // (form.cadence_ticks * HEALTH_SCALE)
            for track, fire in zip(tracks, self.fire, strict=True):
                for near, far in track.spans_within(site, form.range):
                    for step in range(near // STEP, 1 + far // STEP):
                        fire[step] += rate * (_SPLASH_COUNTS if form.splash_radius else 1)
        self.heaviest = [max(1, *fire) for fire in self.fire]
        self.rallies: dict[int, Point | None] = {}  # by plot, once worked out

    def percent_on(self, enemy: Enemy) -> int:
        """Against the heaviest on its route."""
        return 100 * self.fire[enemy.route][enemy.distance // STEP] // self.heaviest[enemy.route]
