"""A bot that plays as a practised person does, and its lesser selves. See `Habits`."""

from collections.abc import Iterator
from dataclasses import dataclass

from baluarte_rules.kernel.contract import Command
from baluarte_rules.kernel.rng import Rng
from baluarte_rules.wires.bots.arranging import rearrangement, reinforcement
from baluarte_rules.wires.bots.formations import need_of
from baluarte_rules.wires.bots.habits import Habits
from baluarte_rules.wires.bots.shopping import next_purchase
from baluarte_rules.wires.commands import Move, Remove, Retire, Shelter, StartRound, Surge, Throw
from baluarte_rules.wires.ids import TICKS_PER_SECOND, TILE, middle_of
from baluarte_rules.wires.match import WiresMatch
from baluarte_rules.wires.state import Bird

_SPARE_ACORNS = 60  # With more than this and nothing to buy, it throws freely.


@dataclass
class Expert:
    seed: int
    player: int
    habits: Habits

    @property
    def _look_ticks(self) -> int:
        return TICKS_PER_SECOND if self.habits.is_hurried else TICKS_PER_SECOND // 2

    def commands(self, match: WiresMatch) -> Iterator[Command]:
        if match.tick % self._look_ticks:
            return
        yield from self._shelters(match)
        if match.is_in_round and self.habits.minds_weight:
            for line in match.open_lines:
                yield from self._lighten(match, line)
        if match.is_in_round and match.tick % TICKS_PER_SECOND:
            return  # It watches the birds more often than it thinks of its plans.
        needs = {line: need_of(match, line, self.habits) for line in match.open_lines}
        if match.setup.actions and self.habits.minds_weight:
            if not match.is_in_round and (move := rearrangement(match, needs)):
                yield move
                return
            if (
                match.is_in_round
                and not self.habits.formation
                and (move := reinforcement(match, needs))
            ):
                yield move
        purchase = next_purchase(match, needs, self.habits)
        if purchase and match.refusal(purchase) is None:
            yield purchase
        elif not match.is_in_round:
            yield Retire() if match.is_won and self.habits.retires else StartRound()
        if match.is_in_round and match.setup.actions:
            yield from self._throw(match, is_saving=purchase is not None)
            yield from self._surge(match)

    def _shelters(self, match: WiresMatch) -> Iterator[Command]:
        discharge, line = match.state.discharge, match.warned_line
        if self.habits.presses_blindly:
            if match.tick % TICKS_PER_SECOND == 0:
                yield from map(Shelter, match.open_lines)
        elif discharge and line is not None:
            luck = Rng.seeded(self.seed, f"warning at {discharge.warned_at}")
            has_seen = match.tick - discharge.warned_at >= TICKS_PER_SECOND
            is_late = discharge.strikes_at - match.tick <= self._look_ticks
            is_due = has_seen if self.habits.is_hurried else is_late
            if is_due and not luck.chance(self.habits.misses_percent):
                yield Shelter(line)
        elif not self.habits.is_hurried:
            for each in match.open_lines:
                landing = self._landing(match, each)
                if any(match.setup.birds[bird.kind].stun_ticks for bird in landing):
                    yield Shelter(each)

    def _landing(self, match: WiresMatch, line: int) -> list[Bird]:
        """The birds that will have landed before it looks again."""
        soon, birds = match.tick + self._look_ticks, match.state.lines[line].birds
        return [bird for bird in birds if bird.doing == "hovering" and bird.busy_until <= soon]

    def _lighten(self, match: WiresMatch, line: int) -> Iterator[Command]:
        """Moves or gives up one squirrel rather than lose all, before the line breaks."""
        setup, cable = match.setup, match.state.lines[line]
        if not cable.birds and not cable.ice:
            return
        coming = sum(setup.birds[bird.kind].weight for bird in self._landing(match, line))
        coming += sum(setup.birds[bird.kind].peck_weight for bird in cable.birds) + 2 * bool(
            cable.ice
        )
        standing = [each for each in cable.tiles if each and each.carried_by is None]
        for squirrel in sorted(standing, key=lambda s: (setup.squirrels[s.kind].cost, s.tile)):
            burden = match.burden(line)
            if burden.load + coming <= burden.limit:
                return
            weight = setup.squirrels[squirrel.kind].weight
            refuges = (
                Move(line, squirrel.tile, other, tile)
                for other in match.open_lines
                if not self.habits.is_hurried and other != line
                if (there := match.burden(other)).load + there.landing + weight + 20 <= there.limit
                for tile in range(squirrel.tile, -1, -1)
            )
            yield next((m for m in refuges if not match.refusal(m)), Remove(line, squirrel.tile))

    def _throw(self, match: WiresMatch, is_saving: bool) -> Iterator[Command]:
        """At a bird that nothing stands before, or else where an acorn does most."""
        figures, state = match.setup.actions, match.state
        if figures is None or state.tick < state.throw_ready_at or state.money < figures.throw_cost:
            return
        best, least = None, figures.throw_damage * (3 if is_saving else 1)
        if not is_saving and state.money < _SPARE_ACORNS:
            least *= 2
        for number, line in enumerate(state.lines):
            landed = [bird for bird in line.birds if bird.doing != "hovering"]
            last = min((middle_of(each.tile) for each in line.tiles if each), default=6 * TILE)
            for bird in landed:
                pace = match.setup.birds[bird.kind].ticks_per_tile
                lead = TILE * figures.throw_flight_ticks // pace * (bird.doing == "walking")
                near = [
                    b for b in landed if abs(b.distance - bird.distance) <= figures.throw_radius
                ]
                worth = sum(min(each.health, figures.throw_damage) for each in near)
                worth += 1000 * (bird.distance < last) + 4 * line.ice * (
                    match.burden(number).load > 120
                )
                if worth >= least:
                    best, least = Throw(number, max(0, bird.distance - lead)), worth + 1
        if best:
            yield best

    def _surge(self, match: WiresMatch) -> Iterator[Command]:
        twist = match.setup.twist
        if twist and twist.surge_ticks and not self.habits.is_hurried:
            shock = match.setup.discharge.shock_damage
            for number, line in enumerate(match.state.lines):
                worth = sum(min(shock, bird.health) for bird in line.birds)
                if worth >= 2 * shock and not match.refusal(Surge(number)):
                    yield Surge(number)
