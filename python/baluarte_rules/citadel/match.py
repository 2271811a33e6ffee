"""A run of seasons. Planning takes no ticks; a raid takes one a round, and one at either end."""

from typing import cast

from msgspec import structs, to_builtins

from baluarte_rules.citadel import (
    combat,
    dilemmas,
    economy,
    investments,
    market,
    planning,
    recruiting,
    scouting,
    seasons,
    stances,
    walls,
)
from baluarte_rules.citadel.commands import (
    Answer,
    CitadelCommand,
    Plan,
    Scout,
    SetStance,
    StartRaid,
)
from baluarte_rules.citadel.content import RULES_VERSION, setup_problems, stage_setup
from baluarte_rules.citadel.events import Planned, RaidArrived, RoundFought, Scouted, StanceSet
from baluarte_rules.citadel.forecast import Forecast, MidRaidForecast
from baluarte_rules.citadel.ids import RESOURCES, TOWER_SLOTS, TROOPS, Stance, System, Troop, Ware
from baluarte_rules.citadel.state import Army, CitadelState, City, Goods, Raid
from baluarte_rules.citadel.stats import CitadelSetup
from baluarte_rules.citadel.system_stats import Effect, Warlord
from baluarte_rules.kernel.contract import Command
from baluarte_rules.kernel.errors import Problem
from baluarte_rules.kernel.match import Match, Summary
from baluarte_rules.kernel.rng import Rng


class CitadelMatch(Match[CitadelSetup, CitadelState]):
    """One run. It has no clock: its `seconds` merely count ticks."""

    mode = "citadel"
    rules_version = RULES_VERSION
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
        """0 until the run is won; then 1 to 3 by the share of troops that lived, or 2 if sacked."""
        figures, alive = self.setup.figures, sum(self.state.city.garrison.values())
        marks = 0, figures.two_star_survivors_percent, figures.three_star_survivors_percent
        stars = sum(100 * alive >= mark * (alive + self.state.lost) for mark in marks)
        return min(stars, 2 if self.state.sacked else 3) if self.outcome == "won" else 0

    @property
    def score(self) -> int:
        """The raiders slain, and the garrison that is still alive."""
        return self.state.slain + sum(self.state.city.garrison.values())

    @property
    def warlord(self) -> Warlord | None:
        """The one who leads this season's raid, if any does."""
        city = self.setup.city
        return city.warlord if city and self.state.notices[0].warlord else None

    @property
    def can_survive_a_fall(self) -> bool:
        """Whether losing this season's raid would mean a sack, and not the end of the run."""
        return seasons.can_survive_a_fall(self.setup, self.state)

    @property
    def wall_strength(self) -> int:
        """The wall's health when it is whole."""
        return walls.strength(self.setup, self.state.city.wall_level)

    @property
    def scouting_price(self) -> Goods:
        """What the next `Scout` would cost; empty if the scouts can learn no more."""
        return planning.price(self.setup, self.state, Scout())

    def is_open(self, system: System) -> bool:
        """Whether a system has come into this run yet."""
        return planning.is_open(self.setup, self.state.season, system)

    def price(self, order: Plan) -> Goods:
        """What an order would cost, affordable or not. What it brings in is negative."""
        return planning.price(self.setup, self.state, order)

    def most_recruits(self, kind: Troop) -> int:
        """How many more of a kind the city's gold would buy."""
        city = self.state.city
        return recruiting.most_recruits(self.setup, city, kind, city.goods["gold"])

    def most_repair(self) -> int:
        """How much of the wall's damage the city can pay to mend."""
        return walls.most_repair(self.setup, self.state.city)

    def most_to_buy(self, ware: Ware) -> int:
        """How much of a ware the city's gold would buy."""
        return market.most_to_buy(self.setup, self.state, ware) if self.is_open("market") else 0

    def income(self) -> Goods:
        """All that the next season brings, as things stand. In the last season, its own."""
        city, season = self.state.city.copy(), self._season_after(1)
        investments.mature(city, season)
        return economy.whole_income(self.setup, season, city)

    def goods_of(self, effect: Effect, seasons_ahead: int = 0) -> Goods:
        """What a dilemma's effect would give, or take if negative."""
        return dilemmas.goods_of(self.setup, self._season_after(seasons_ahead), effect)

    def troops_of(self, effect: Effect, seasons_ahead: int = 0) -> Army:
        """Who would join the garrison by a dilemma's effect."""
        return dilemmas.troops_of(self.setup, self._season_after(seasons_ahead), effect)

    def captains_stance(self) -> Stance | None:
        """The order that the captain would give for the next round; None if there is none."""
        raid = self.state.raid
        return stances.captains_stance(raid) if raid and self.state.phase == "fighting" else None

    def forecast(self, after: Plan | SetStance | None = None) -> Forecast:
        """A war table for the city as it stands, or as an order that is not refused leaves it.

        In mid-raid it imagines the rest, with a `SetStance` for one round and then the captain.
        """
        state = self.state.draft()
        city, first = state.city, state.city.stance
        is_under_way = self.setup.systems is not None and state.phase == "fighting"
        if after is not None and self.refusal(after) is None:
            if isinstance(after, SetStance):
                first, city.stance = after.stance, None if is_under_way else after.stance
            elif isinstance(after, Plan):
                planning.perform(self.setup, state, after)
        if is_under_way:
            return MidRaidForecast(self.setup, city, cast(Raid, state.raid), first)
        if choices := dilemmas.choices(self.setup, state):  # as starting the raid would
            planning.perform(self.setup, state, Answer(len(choices) - 1))
        return Forecast(self.setup, city, state.scouted[0], self.warlord is not None)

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

    def _hashed_state(self) -> CitadelState:
        if self.setup.systems:
            return self.state
        # The city has grown past 15 fields, which a struct's encoding shows and a dict's does not.
        return structs.replace(self.state, city=to_builtins(self.state.city))

    def _season_after(self, ahead: int) -> int:
        return min(self.state.season + ahead, len(self.setup.figures.seasons))

    def _first_state(self) -> CitadelState:
        city = City(
            goods=economy.goods(self.setup.figures.starting_goods),
            towers=[None] * TOWER_SLOTS,
            garrison=dict.fromkeys(TROOPS, 0),
            recruits=dict.fromkeys(TROOPS, 0),
            improvements=dict.fromkeys(RESOURCES, 0),
        )
        rng = Rng.seeded(self.setup.seed, "citadel")
        state = CitadelState(rng=rng, season=0, phase="planning", city=city, scouted=[])
        state.mage_supply = scouting.draw_mage_supply(self.setup)
        seasons.begin_next(self.setup, state)
        return state

    def _refusal(self, command: Command, player: int) -> str | None:
        if isinstance(command, SetStance):
            return None if self.is_open("orders") else "not-open-yet"
        if not self.is_waiting:
            return "raid-under-way"
        if isinstance(command, StartRaid):
            return None
        return planning.refusal(self.setup, self.state, cast(Plan | Scout, command))

    def _perform(self, command: Command, player: int) -> None:
        if isinstance(command, SetStance):
            self.state.city.stance = command.stance
            self._events.append(StanceSet(command.stance))
        elif isinstance(command, Plan | Scout):
            planning.perform(self.setup, self.state, command)
            self._events.append(Scouted() if isinstance(command, Scout) else Planned(command))
        else:
            if choices := dilemmas.choices(self.setup, self.state):
                self._perform(Answer(len(choices) - 1), player)
            self._muster()

    def _muster(self) -> None:
        setup, state = self.setup, self.state
        raiders = scouting.draw_raiders(setup, state.scouted[0], state.rng)
        state.raid = combat.muster(setup, state.city, raiders, self.warlord is not None, state.rng)
        state.phase = "mustering"

    def _play_out_tick(self) -> None:
        state, raid = self.state, cast(Raid, self.state.raid)
        if state.phase == "mustering":
            state.phase = "fighting"
            self._events.append(RaidArrived(state.season))
        elif raid.ending is None:
            terms = combat.fight_round(self.setup, raid, state.rng, state.city.stance)
            self._events.append(RoundFought(len(raid.rounds), terms))
        else:
            self._events += seasons.end_raid(self.setup, state, raid)
            if state.outcome is None:
                self._events += seasons.begin_next(self.setup, state)

    def _begin_tick(self) -> None:
        """Nothing falls due by the clock."""


def start(stage: str, seed: int = 1, difficulty: str = "normal") -> CitadelMatch:
    """Begin a run, at the planning of its first season."""
    return CitadelMatch(stage_setup(stage, seed, difficulty))
