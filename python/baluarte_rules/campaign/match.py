"""A campaign battle: the order of a tick, and what the HUD asks."""

from collections import Counter
from collections.abc import Iterable

from msgspec import Struct, structs

from baluarte_rules.campaign import construction, devices, guarding, plans, summoning, waves
from baluarte_rules.campaign.battlefield import Battlefield
from baluarte_rules.campaign.bosses import run_bosses
from baluarte_rules.campaign.bursting import burst_spells
from baluarte_rules.campaign.casting import cast_spells
from baluarte_rules.campaign.commands import (
    Build,
    CampaignCommand,
    Cancel,
    Learn,
    Pin,
    Plan,
    Rally,
    Repeat,
    Sell,
    SetTargeting,
    Summon,
    Use,
)
from baluarte_rules.campaign.generating import wave_of
from baluarte_rules.campaign.geometry import Geometry
from baluarte_rules.campaign.ids import Magic
from baluarte_rules.campaign.presences import run_presences
from baluarte_rules.campaign.progression import Progress
from baluarte_rules.campaign.ruleset import Ruleset
from baluarte_rules.campaign.shooting import fire_towers, land_shots
from baluarte_rules.campaign.stages import stage_setup
from baluarte_rules.campaign.state import CampaignState, DeviceState, Enemy, PlainEnemy
from baluarte_rules.campaign.stats import CampaignSetup, Form
from baluarte_rules.campaign.tables import Tables
from baluarte_rules.campaign.talents import Ability
from baluarte_rules.campaign.units import TICKS_PER_SECOND, Point, shown_health
from baluarte_rules.campaign.validation import setup_problems
from baluarte_rules.campaign.walking import walk_and_attack
from baluarte_rules.kernel.contract import Command
from baluarte_rules.kernel.errors import Problem
from baluarte_rules.kernel.match import Match, Summary
from baluarte_rules.kernel.rng import Rng


class WavePreview(Struct, frozen=True):
    """The wave to come. `seconds` is None for the first, which waits to be called."""

    number: int
    seconds: float | None
    can_call: bool
    counts: dict[str, int]  # by enemy id, lightest first
    routes: tuple[int, ...]  # indexes of `match.tracks`
    health_percent: int = 100
    bounty: int = 0  # for calling it now


class CampaignMatch(Match[CampaignSetup, CampaignState]):
    """One battle. `tracks` holds the routes as look-up tables, in the geometry's order."""

    mode = "campaign"
    rules_version = 1
    ticks_per_second = TICKS_PER_SECOND
    _setup_type = CampaignSetup
    _command_type = CampaignCommand

    def __init__(self, setup: CampaignSetup) -> None:
        super().__init__(setup)
        self._tables = Tables(setup)
        self.tracks = self._tables.tracks

    @property
    def seconds_left(self) -> float:
        """The battle's clock, which stands full until the first wave is called. 0 in Endless."""
        ends = self.state.clock_ends_tick
        left = waves.clock_ticks(self.setup) if ends is None else max(0, ends - self.tick)
        return left / TICKS_PER_SECOND

    @property
    def lock_seconds_left(self) -> float:
        """Until the next summon is allowed."""
        return max(0, self.state.locked_until - self.tick) / TICKS_PER_SECOND

    @property
    def is_altered(self) -> bool:
        """Whether a pack has changed the game's own entries, so that it earns no progress."""
        return self.setup.is_altered

    @property
    def stars(self) -> int:
        """1 to 3 once the battle is won, else 0."""
        return waves.stars(self.setup, self.state)

    @property
    def score(self) -> int | None:
        """The waves beaten in Endless, the points in the Daily battle, and otherwise None."""
        return waves.score(self.setup, self.state)

    def next_wave(self) -> WavePreview | None:
        """None once the last wave has started."""
        started = self.state.waves_started
        wave = wave_of(self.setup, started + 1)
        if wave is None:
            return None
        groups = wave.groups
        counts: Counter[str] = Counter()
        for group in sorted(groups, key=lambda group: group.kind):
            counts[self.setup.enemies[group.kind].id] += group.count
        ticks = waves.ticks_to_next_wave(self.setup, self.state)
        return WavePreview(
            number=started + 1,
            seconds=None if ticks is None else ticks / TICKS_PER_SECOND,
            can_call=self.outcome is None and not waves.call_refusal(self.setup, self.state),
            counts=dict(counts),
            routes=tuple(sorted({group.route for group in groups})),
            health_percent=wave.health_percent,
            bounty=waves.bounty_for(self.setup, ticks or 0),
        )

    def options(self, plot: int) -> list[Form]:
        """The forms that a plot can take next, affordable or not; none during construction."""
        return construction.next_forms(self.setup, self.state.towers[plot])

    def steps_to(self, plot: int, form: str) -> list[Form]:
        """The forms that a `Plan` would buy in turn; none if the plot cannot come to that form."""
        return plans.steps_to(self.setup, self.state.towers[plot], form)

    def abilities(self, plot: int) -> dict[str, Ability]:
        """Those that the tower on a plot can still `Learn`, affordable or not."""
        return construction.next_abilities(self._field(), self.state.towers[plot])

    def figures_of(self, plot: int) -> Form | None:
        """A finished tower's figures now, with its abilities and the presences near it."""
        tower = self.state.towers[plot]
        return self._field().armament_of(plot, tower).form if tower and tower.form else None

    def magic_near(self, plot: int) -> Magic | None:
        """The magic that a conduit on a plot would shoot now."""
        return self._field().magic_near(plot)

    def nearest_circle(self, plot: int) -> int | None:
        """The circle that a conduit on a plot draws on; None if the stage has no circles."""
        return self._tables.nearest_circles[plot]

    def seconds_silenced(self, plot: int) -> float:
        """How much longer the tower on a plot is kept from its work by a saboteur or a boss."""
        tower = self.state.towers[plot]
        if tower is None or self.tick >= tower.silenced_until:
            return 0
        is_spared = self._field().armament_of(plot, tower).ignores_silence
        return 0 if is_spared else (tower.silenced_until - self.tick) / TICKS_PER_SECOND

    def is_under_rubble(self, plot: int) -> bool:
        """Whether rubble keeps a plot from being built on."""
        return devices.is_under_rubble(self._field(), plot)

    def cancel_refund(self, plot: int) -> int:
        """The XP that `Cancel` would pay."""
        return construction.cancel_refund(self.setup, self.state.towers[plot])

    def sell_refund(self, plot: int) -> int:
        """The XP that `Sell` would pay, the refund of any construction included."""
        price = construction.sale_price(self.setup, self.state.towers[plot])
        return price + self.cancel_refund(plot)

    def place_of(self, enemy: Enemy) -> Point:
        """Where an enemy stands."""
        return self.tracks[enemy.route].points[enemy.distance]

    def full_health(self, enemy: Enemy) -> int:
        """The health that an enemy set out with."""
        return enemy.grown_health or self.setup.enemies[enemy.kind].health

    def can_be_targeted(self, enemy: Enemy) -> bool:
        """False while it is out of reach of towers and spells, as a burrower is underground."""
        return self._field().can_be_targeted(enemy)

    def effects_on(self, enemy: Enemy) -> dict[str, float]:
        """The seconds left of each effect that is on an enemy now."""
        timers = {
            "blown": enemy.blown_until,
            "slowed": enemy.slowed_until if self.tick >= enemy.blown_until else 0,
            "frozen": enemy.frozen_until,
            "burning": enemy.burning_until,
            "paralysed": enemy.paralysed_until,
            "weakened": enemy.weakened_until,
            "tarred": enemy.tarred_until,
            "hastened": enemy.hastened_until,
            "blocked": enemy.blocked_until,
            "warded": enemy.warded_until,
            "stripped": enemy.stripped_until,
            "seared": enemy.seared_until,
        }
        return {
            name: (until - self.tick) / TICKS_PER_SECOND
            for name, until in timers.items()
            if self.tick < until
        }

    def summary(self) -> Summary:
        """Adds `core_health` in whole points, `stars`, `kills`, and `score` if it has one."""
        summary = super().summary() | {
            "core_health": shown_health(self.state.core_health),
            "stars": self.stars,
            "kills": self.state.kills,
        }
        return summary if self.score is None else summary | {"score": self.score}

    def _field(self) -> Battlefield:
        return Battlefield(self.setup, self.state, self._tables, self._events)

    def _problems(self, setup: CampaignSetup) -> list[Problem]:
        return setup_problems(setup)

    def _redraw_hidden(self) -> None:
        setup, state = self.setup, self.state
        state.bag = state.rng.shuffled(sorted(state.bag))
        if setup.endless:
            seen = (wave_of(setup, number) for number in range(1, state.waves_started + 2))
            self.setup = structs.replace(setup, seen_waves=tuple(filter(None, seen)))

    def _hashed_state(self) -> CampaignState:
        # A struct of over 15 fields has a longer header, even when they are left out.
        # `narrowed` would read each enemy's fields again, and a battle is hashed at every save.
        plain = len(PlainEnemy.__struct_fields__)
        enemies = {
            id_: enemy if any(values[plain:]) else PlainEnemy(*values[:plain])
            for id_, enemy in self.state.enemies.items()
            for values in [structs.astuple(enemy)]
        }
        return structs.replace(self.state, enemies=enemies)

    def _first_state(self) -> CampaignState:
        setup = self.setup
        state = CampaignState(
            rng=Rng.seeded(setup.seed, "campaign"),
            xp=setup.start_xp,
            core_health=setup.core_health,
            towers=[None] * len(setup.geometry.plots),
            casters=[None] * len(setup.geometry.circles),
            enemies={},
            shots=[],
            spells=[],
            bar=[],
            bag=[],
            devices=[DeviceState() for _ in setup.devices],
        )
        summoning.fill_bar(setup, state)
        return state

    def _refusal(self, command: Command, player: int) -> str | None:
        field = self._field()
        match command:
            case Build() | Cancel() | Sell() | SetTargeting() | Learn():
                return construction.refusal(field, command)
            case Summon() | Pin():
                return summoning.refusal(field, command)
            case Plan():
                return plans.refusal(field, command)
            case Rally():
                return guarding.refusal(field, command)
            case Use():
                return devices.refusal(field, command)
            case Repeat():
                return None if self.setup.summons else "no-summons"
        return waves.call_refusal(self.setup, self.state)

    def _perform(self, command: Command, player: int) -> None:
        field = self._field()
        match command:
            case Build() | Cancel() | Sell() | SetTargeting() | Learn():
                construction.perform(field, command)
            case Summon() | Pin():
                summoning.perform(field, command)
            case Plan():
                plans.perform(field, command)
            case Rally():
                guarding.perform(field, command)
            case Use():
                devices.perform(field, command)
            case Repeat():
                summoning.set_repeating(field, command.is_on)
            case _:
                waves.start_wave(field)

    def _play_out_tick(self) -> None:
        walk_and_attack(self._field())

    def _begin_tick(self) -> None:
        field, tables = self._field(), self._tables
        waves.run_waves(field)
        if tables.forks:
            devices.run_switches(field)
        if tables.ticking or tables.pulsing:
            field.run_traits()
        if tables.bosses:
            run_bosses(field)
        if tables.presences:
            run_presences(field)
        if self.state.spells:
            burst_spells(field)
        land_shots(field)
        construction.finish_constructions(field)
        if self.state.plans:
            plans.follow_plans(field)
        if tables.guard_forms:
            guarding.run_guards(field)
        fire_towers(field)
        summoning.dismiss_summons(field)
        if self.state.repeats:
            summoning.repeat_summons(field)
        cast_spells(field)
        waves.decide_outcome(field)


def start(
    stage: str,
    seed: int = 1,
    difficulty: str = "normal",
    summons: Iterable[str] = (),
    geometry: Geometry | None = None,
    ruleset: Ruleset | None = None,
    talents: Iterable[str] = (),
    progress: Progress | None = None,
) -> CampaignMatch:
    """Begin a battle with up to three summons and any talents. `stage_setup` has the details."""
    return CampaignMatch(
        stage_setup(stage, seed, difficulty, summons, geometry, ruleset, talents, progress)
    )
