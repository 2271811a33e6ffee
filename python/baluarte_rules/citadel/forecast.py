"""The war table: the odds of a raid, from what the player knows."""

from baluarte_rules.citadel import combat, scouting
from baluarte_rules.citadel.ids import Stance
from baluarte_rules.citadel.state import City, Raid, Scouting
from baluarte_rules.citadel.stats import CitadelSetup
from baluarte_rules.kernel.rng import Rng

# Steps of the golden ratio and of the root of 2 cover a range evenly after any number of them,
# so a few dozen raids already give nearly the odds of a thousand.
_TROOPS_STEP, _MAGES_STEP = 618_033, 414_213


class Forecast:
    """A tally of imagined raids, which grows a few at a time so that a screen never waits.

    Its dice are its own and always the same, so one plan always gets one answer.
    """

    def __init__(
        self, setup: CitadelSetup, city: City, report: Scouting, is_warlords: bool = False
    ) -> None:
        self.battles = 0
        self._setup, self._city, self._report = setup, city.copy(), report
        self._is_warlords = is_warlords
        self._rng = Rng.seeded(0, "citadel-war-table")
        self._held = self._lost = 0

    def run(self, battles: int) -> "Forecast":
        """Imagines that many more."""
        for _ in range(battles):
            self.battles += 1
            raid = self._imagine()
            self._held += raid.ending != "fell"
            self._lost += raid.lost
        return self

    @property
    def chance_to_hold(self) -> float:
        """From 0 to 1."""
        return self._held / max(1, self.battles)

    @property
    def expected_losses(self) -> float:
        """In troops, counting the wounded who will come back."""
        return self._lost / max(1, self.battles)

    def _imagine(self) -> Raid:
        setup, city, rng = self._setup, self._city, self._rng
        if setup.systems:
            places = (self.battles * step % scouting.PLACES for step in (_TROOPS_STEP, _MAGES_STEP))
            raiders = scouting.raiders_at(self._report, *places)
        else:
            raiders = scouting.draw_raiders(setup, self._report, rng)
        raid = combat.muster(setup, city, raiders, self._is_warlords, rng)
        return combat.fight(setup, raid, rng, city.stance)


class MidRaidForecast(Forecast):
    """The rest of a raid under way: one round under `first`, then the city's standing order."""

    def __init__(self, setup: CitadelSetup, city: City, raid: Raid, first: Stance | None) -> None:
        super().__init__(setup, city, {})
        self._raid, self._first = raid.copy(), first

    def _imagine(self) -> Raid:
        raid = self._raid.copy()
        if raid.ending is None:
            combat.fight_round(self._setup, raid, self._rng, self._first)
        return combat.fight(self._setup, raid, self._rng, self._city.stance)
