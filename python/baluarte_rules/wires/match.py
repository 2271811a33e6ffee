"""A run of Wires: the order of a tick, and what the HUD asks."""

from collections import Counter
from collections.abc import Iterable

from msgspec import Struct, structs

from baluarte_rules.kernel.contract import Command
from baluarte_rules.kernel.errors import Problem
from baluarte_rules.kernel.match import Match, Summary
from baluarte_rules.kernel.rng import Rng
from baluarte_rules.wires import (
    actions,
    birds,
    discharges,
    flocks,
    orders,
    rounds,
    squirrels,
    twists,
    weight,
)
from baluarte_rules.wires.board import Board
from baluarte_rules.wires.catalog import run_setup
from baluarte_rules.wires.commands import WiresCommand
from baluarte_rules.wires.ids import BIRDS, BOSSES, STAGE, TICKS_PER_SECOND, BirdId, SquirrelId
from baluarte_rules.wires.state import Line, WiresState
from baluarte_rules.wires.stats import Flocks, WiresSetup
from baluarte_rules.wires.validation import setup_problems


class Burden(Struct, frozen=True):
    """A line's weights. `landing` is that of the birds in the air above it."""

    squirrels: int
    birds: int
    landing: int
    limit: int
    unpecked_limit: int
    ice: int = 0

    @property
    def load(self) -> int:
        """What the cable bears now."""
        return self.squirrels + self.birds + self.ice


class WiresMatch(Match[WiresSetup, WiresState]):
    """One run."""

    mode = "wires"
    rules_version = 1
    ticks_per_second = TICKS_PER_SECOND
    _setup_type = WiresSetup
    _command_type = WiresCommand

    @property
    def level(self) -> int:
        """The number of the round under way, or else of the next. It decides what is unlocked."""
        return self._board().level

    @property
    def open_lines(self) -> list[int]:
        """The lines that are unlocked."""
        return self._board().open_lines

    @property
    def is_in_round(self) -> bool:
        """False while the run waits for `StartRound`."""
        return self.state.round_started_at is not None

    @property
    def is_won(self) -> bool:
        """Whether the last round has been cleared. The outcome follows when the run ends."""
        return rounds.is_won(self.setup, self.state)

    @property
    def earning_seconds_left(self) -> float:
        """Until the round's last bird is due and the workers stop."""
        arrivals = self.state.arrivals
        return (arrivals[-1].tick - self.tick) / TICKS_PER_SECOND if arrivals else 0

    @property
    def warned_line(self) -> int | None:
        """The line whose warning can be answered now."""
        now = self.state.discharge
        return now.line if now and discharges.awaits_answer(self.state, now.line) else None

    @property
    def stars(self) -> int:
        """0 to 3. In the ten-round run, a win earns one and each endless round another."""
        return rounds.stars(self.setup, self.state)

    @property
    def worker_cost(self) -> int:
        """Of the next one."""
        return orders.worker_cost(self._board())

    @property
    def gust(self) -> int:
        """1 while wind blows towards the tree, -1 while it blows towards the pole, or 0."""
        return twists.gust(self._board())

    def startle_ticks(self, line: int) -> int:
        """How long before its discharge a line may shelter, and still have its birds shocked."""
        return discharges.startle_ticks(self._board(), line)

    def flocks_for(self, line: int) -> list[Flocks]:
        """All that the round under way, or else the next, is known to send to a line."""
        return [f for f in rounds.round_at(self.setup, self.level).flocks if f.line == line]

    def is_sheltering(self, line: int) -> bool:
        """Whether a line's squirrels are in the tree."""
        return self._board().is_sheltering(line)

    def is_live(self, line: int) -> bool:
        """Whether a discharge is running through a line."""
        return discharges.is_live(self.state, line)

    def burden(self, line: int) -> Burden:
        """What a line bears, is about to, and can."""
        setup, cable = self.setup, self.state.lines[line]
        return Burden(
            squirrels=weight.of_squirrels(setup, cable),
            birds=weight.of_landed_birds(setup, cable),
            landing=weight.of_hovering_birds(setup, cable),
            limit=weight.limit(setup, cable),
            unpecked_limit=weight.full_limit(setup, cable),
            ice=weight.of_ice(cable),
        )

    def birds_left(self, line: int | None = None) -> dict[BirdId, int]:
        """Of the round under way, or else all of the next, by kind; or those known for one line."""
        counts: Counter[BirdId] = Counter()
        flocks = rounds.round_at(self.setup, self.level).flocks
        if self.is_in_round:
            is_foretold = line is None or all(each.line is not None for each in flocks)
            arrivals = self.state.arrivals if is_foretold else []
            counts.update(each.bird for each in arrivals if line in (None, each.line))
            present = (bird for each in self.state.lines for bird in each.birds)
            counts.update(bird.kind for bird in present if line in (None, bird.line))
        else:
            for each in flocks:
                counts[each.bird] += each.size * each.count * (line in (None, each.line))
        return {bird: counts[bird] for bird in (*BIRDS, *BOSSES) if counts[bird]}

    def summary(self) -> Summary:
        """Adds `rounds`, `kills`, `earned`, `squirrels_lost`, `breaks`, `stars` and `acorns`."""
        state = self.state
        return super().summary() | {
            "rounds": state.rounds_completed,
            "kills": state.kills,
            "earned": state.earned,
            "squirrels_lost": state.squirrels_lost,
            "breaks": state.breaks,
            "stars": self.stars,
            "acorns": state.money,
        }

    def _board(self) -> Board:
        return Board(self.setup, self.state, self._events)

    def _problems(self, setup: WiresSetup) -> list[Problem]:
        return setup_problems(setup)

    def _redraw_hidden(self) -> None:
        board = self._board()
        discharges.redraw_gap(board)
        if self.is_in_round:
            flocks.redeal(board, rounds.round_at(self.setup, self.level))

    def _hashed_state(self) -> WiresState:
        return structs.replace(self.state, flocks=[], gap_began_at=0)

    def _first_state(self) -> WiresState:
        lines, twist = self.setup.lines, self.setup.twist
        tiles = (twist and twist.tiles) or [lines.tiles] * len(lines.levels)
        return WiresState(
            rng=Rng.seeded(self.setup.seed, "wires"),
            money=self.setup.start_money,
            workers=[0],
            lines=[Line([None] * each, [], []) for each in tiles],
            shots=[],
            arrivals=[],
        )

    def _refusal(self, command: Command, player: int) -> str | None:
        return orders.refusal(self._board(), command)

    def _perform(self, command: Command, player: int) -> None:
        orders.perform(self._board(), command)

    def _play_out_tick(self) -> None:
        board = self._board()
        rounds.run_workers(board)
        for line in range(len(self.state.lines)):
            birds.move_birds(board, line)

    def _begin_tick(self) -> None:
        board, lines = self._board(), range(len(self.state.lines))
        for line in lines:
            weight.mend_over_time(board, line)
        if not self.is_in_round:
            return
        rounds.bring_birds(board)
        squirrels.land_shots(board)
        if self.setup.actions:
            actions.land_acorns(board, self.setup.actions)
        discharges.run_discharges(board)
        twists.gather_ice(board)
        for line in lines:
            if self.state.lines[line].ice:
                weight.break_if_overloaded(board, line)
            weight.land_birds(board, line)
        for line in lines:
            squirrels.attack(board, line)
        if self.setup.actions:
            actions.spring_rescues(board, self.setup.actions)
        rounds.judge_round(board)


def start(seed: int = 1, stage: str = STAGE, party: Iterable[SquirrelId] = ()) -> WiresMatch:
    """Begin the ten-round run or a neighbourhood, with today's figures. See `run_setup`."""
    return WiresMatch(run_setup(seed, stage, party))


def first_level_of(setup: WiresSetup, bird: BirdId) -> int | None:
    """The level at which a bird first comes, if it ever does."""
    levels = enumerate(setup.rounds, 1)
    return next((n for n, each in levels if any(f.bird == bird for f in each.flocks)), None)
