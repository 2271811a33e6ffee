"""The war table: the odds of the coming raid, from what the scouts know."""

from baluarte_rules.citadel.combat import fight, line_up
from baluarte_rules.citadel.scouting import draw_raiders
from baluarte_rules.citadel.state import City, Scouting
from baluarte_rules.citadel.stats import CitadelSetup
from baluarte_rules.kernel.rng import Rng


class Forecast:
    """A tally of imagined raids, which grows a few at a time so that a screen never waits.

    Its dice are its own and always the same, so one plan always gets one answer.
    """

    def __init__(self, setup: CitadelSetup, city: City, report: Scouting) -> None:
        self.battles = 0
        self._setup, self._city, self._report = setup, city.copy(), report
        self._rng = Rng.seeded(0, "citadel-war-table")
        self._held = self._lost = 0

    def run(self, battles: int) -> "Forecast":
        """Imagines that many more."""
        setup, city, rng = self._setup, self._city, self._rng
        for _ in range(battles):
            raiders = draw_raiders(self._report, rng)
            raid = fight(setup, line_up(setup.figures, city.towers, city.garrison, raiders), rng)
            self.battles += 1
            self._held += raid.ending != "fell"
            self._lost += raid.lost
        return self

    @property
    def chance_to_hold(self) -> float:
        """From 0 to 1."""
        return self._held / max(1, self.battles)

    @property
    def expected_losses(self) -> float:
        """In troops."""
        return self._lost / max(1, self.battles)
