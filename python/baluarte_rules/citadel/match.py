"""A run of seasons. Planning takes no ticks; a raid takes one a round, and one at either end."""

from typing import cast

from baluarte_rules.citadel import combat, economy, planning, scouting
from baluarte_rules.citadel.commands import CitadelCommand, Improve, Plan, StartRaid
from baluarte_rules.citadel.content import setup_problems, stage_setup
from baluarte_rules.citadel.events import (
    Planned,
    RaidArrived,
    RaidEnded,
    RoundFought,
    SeasonBegan,
)
from baluarte_rules.citadel.forecast import Forecast
from baluarte_rules.citadel.ids import RESOURCES, TOWER_SLOTS, TROOPS
from baluarte_rules.citadel.state import CitadelState, City, Goods, Raid
from baluarte_rules.citadel.stats import CitadelSetup
from baluarte_rules.kernel.contract import Command
from baluarte_rules.kernel.errors import Problem
from baluarte_rules.kernel.match import Match, Summary
from baluarte_rules.kernel.rng import Rng


class CitadelMatch(Match[CitadelSetup, CitadelState]):
    """One run. It has no clock: its `seconds` merely count ticks."""

    mode = "citadel"
    rules_version = 1
    ticks_per_second = 1
    _setup_type = CitadelSetup
    _command_type = CitadelCommand

    @property
    def is_waiting(self) -> bool:
        """True while the player plans."""
        return self.state.phase == "planning"

    @property
    def is_last_season(self) -> bool:
        """Whether holding this season's raid wins the run."""
        return self.state.season == len(self.setup.figures.seasons)

    @property
    def stars(self) -> int:
        """1 to 3 once the run is won, by the share of all recruits that lived; else 0."""
        figures, alive = self.setup.figures, sum(self.state.city.garrison.values())
        marks = 0, figures.two_star_survivors_percent, figures.three_star_survivors_percent
        stars = sum(100 * alive >= mark * (alive + self.state.lost) for mark in marks)
        return stars if self.outcome == "won" else 0

    @property
    def score(self) -> int:
        """The raiders slain, and the garrison that is still alive."""
        return self.state.slain + sum(self.state.city.garrison.values())

    def price(self, order: Plan) -> Goods:
        """What an order would cost, affordable or not. A refund is negative."""
        return planning.price(self.setup.figures, self.state.city, order)

    def forecast(self, after: Plan | None = None) -> Forecast:
        """A war table for the city as it stands, or as an order that is not refused leaves it."""
        city = self.state.city.copy()
        if after is not None and self.refusal(after) is None:
            planning.perform(self.setup.figures, city, after)
        return Forecast(self.setup, city, self.state.scouted[0])

    def summary(self) -> Summary:
        """Adds `seasons_held`, `survivors`, `kills`, `towers` and `stars`."""
        state = self.state
        towers = [f"{tower.kind}-{tower.level}" for tower in state.city.towers if tower]
        return super().summary() | {
            "seasons_held": state.seasons_held,
            "survivors": sum(state.city.garrison.values()),
            "kills": state.slain,
            "towers": " ".join(towers) or "none",
            "stars": self.stars,
        }

    def _problems(self, setup: CitadelSetup) -> list[Problem]:
        return setup_problems(setup)

    def _redraw_hidden(self) -> None:
        if self.state.phase == "mustering":  # The raiders are drawn, and have yet to arrive.
            self._muster()

    def _first_state(self) -> CitadelState:
        figures = self.setup.figures
        city = City(
            goods=economy.goods(figures.starting_goods),
            towers=[None] * TOWER_SLOTS,
            garrison=dict.fromkeys(TROOPS, 0),
            recruits=dict.fromkeys(TROOPS, 0),
            improvements=dict.fromkeys(RESOURCES, 0),
        )
        economy.collect(city, economy.income(figures, 1, city.improvements))
        return CitadelState(
            rng=Rng.seeded(self.setup.seed, "citadel"),
            season=1,
            phase="planning",
            city=city,
            scouted=scouting.scout_ahead(self.setup, 1),
        )

    def _refusal(self, command: Command, player: int) -> str | None:
        if not self.is_waiting:
            return "raid-under-way"
        match command:
            case StartRaid():
                return None
            case Improve() if self.is_last_season:
                return "last-season"
        return planning.refusal(self.setup.figures, self.state.city, cast(Plan, command))

    def _perform(self, command: Command, player: int) -> None:
        state = self.state
        if isinstance(command, Plan):
            planning.perform(self.setup.figures, state.city, command)
            self._events.append(Planned(command))
        else:
            self._muster()

    def _muster(self) -> None:
        state, city = self.state, self.state.city
        raiders = scouting.draw_raiders(state.scouted[0], state.rng)
        state.raid = combat.line_up(self.setup.figures, city.towers, city.garrison, raiders)
        state.phase = "mustering"

    def _play_out_tick(self) -> None:
        state, raid = self.state, cast(Raid, self.state.raid)
        if state.phase == "mustering":
            state.phase = "fighting"
            self._events.append(RaidArrived(state.season))
        elif raid.ending is None:
            terms = combat.fight_round(self.setup, raid, state.rng)
            self._events.append(RoundFought(len(raid.rounds), terms))
        else:
            self._end_raid(raid)

    def _begin_tick(self) -> None:
        """Nothing falls due by the clock."""

    def _end_raid(self, raid: Raid) -> None:
        state, city = self.state, self.state.city
        plunder = economy.plunder(self.setup.figures, raid)
        economy.collect(city, plunder)
        city.garrison = dict(raid.garrison_left)
        city.recruits, city.improved = dict.fromkeys(TROOPS, 0), None
        state.lost += raid.lost
        state.slain += raid.slain
        self._events.append(RaidEnded(state.season, raid, plunder))
        if raid.ending == "fell":
            state.outcome = "lost"
            return
        state.seasons_held += 1
        if self.is_last_season:
            state.outcome = "won"
            return
        state.season += 1
        state.phase = "planning"
        state.scouted = scouting.scout_ahead(self.setup, state.season, state.scouted[1:])
        income = economy.income(self.setup.figures, state.season, city.improvements)
        economy.collect(city, income)
        self._events.append(SeasonBegan(state.season, income))


def start(stage: str, seed: int = 1, difficulty: str = "normal") -> CitadelMatch:
    """Begin a run, at the planning of its first season."""
    return CitadelMatch(stage_setup(stage, seed, difficulty))
