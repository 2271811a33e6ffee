"""The bots that play badly on purpose."""

from collections.abc import Iterator
from dataclasses import dataclass

from baluarte_rules.kernel.contract import Command
from baluarte_rules.kernel.rng import Rng
from baluarte_rules.wires.commands import Hire, Place, Retire, Shelter, StartRound
from baluarte_rules.wires.ids import TICKS_PER_SECOND, middle_of
from baluarte_rules.wires.match import WiresMatch


def tiles_before_the_birds(match: WiresMatch, line: int) -> list[int]:
    """The free tiles that no bird on the line has passed, from the tree outwards."""
    cable = match.state.lines[line]
    nearest = min((bird.distance for bird in cable.birds), default=middle_of(len(cable.tiles)))
    return [n for n, taken in enumerate(cable.tiles) if not taken and middle_of(n) <= nearest]


@dataclass
class Idle:
    """Only starts rounds."""

    seed: int
    player: int

    def commands(self, match: WiresMatch) -> Iterator[Command]:
        if not match.is_in_round:
            yield StartRound()


@dataclass
class Novice:
    """Piles up normal squirrels whatever they weigh, and misses half the warnings."""

    seed: int
    player: int

    def commands(self, match: WiresMatch) -> Iterator[Command]:
        if match.tick % TICKS_PER_SECOND:
            return
        state, discharge = match.state, match.state.discharge
        if discharge and match.warned_line is not None:
            has_noticed = Rng.seeded(self.seed, f"novice:{discharge.warned_at}").chance(50)
            if has_noticed and match.tick >= discharge.warned_at + TICKS_PER_SECOND:
                yield Shelter(discharge.line)
        is_defended = all(any(state.lines[line].tiles) for line in match.open_lines)
        if is_defended and len(state.workers) < match.setup.worker.most:
            if match.refusal(Hire()) is None:
                yield Hire()
        else:
            yield from self._place(match)
        if not match.is_in_round:
            yield Retire() if match.is_won else StartRound()

    def _place(self, match: WiresMatch) -> Iterator[Command]:
        def need(line: int) -> tuple[int, int]:
            burden = match.burden(line)
            return burden.squirrels, -burden.birds

        for line in sorted(match.open_lines, key=need):
            tiles = tiles_before_the_birds(match, line)
            if tiles and sum(map(bool, match.state.lines[line].tiles)) < 2 * match.level - 1:
                order = Place(line, tiles[len(tiles) // 3], "normal", even_if_it_breaks=True)
                if match.refusal(order) is None:
                    yield order
                    return
