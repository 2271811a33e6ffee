"""A bot that plays as a practised person does, looking at the board twice a second."""

from collections.abc import Iterator
from dataclasses import dataclass

from baluarte_rules.kernel.contract import Command
from baluarte_rules.wires.bots.simple import tiles_before_the_birds
from baluarte_rules.wires.commands import Hire, Place, Remove, Retire, Shelter, StartRound, Upgrade
from baluarte_rules.wires.ids import TICKS_PER_SECOND, SquirrelId, middle_of
from baluarte_rules.wires.match import WiresMatch

_LOOK_TICKS = TICKS_PER_SECOND // 2
# Tile and squirrel, in the order of buying: throwers first, then those who stand before them.
_FORMATION: tuple[tuple[int, SquirrelId], ...] = (
    (7, "normal"),
    (6, "normal"),
    (8, "boxer"),
    (5, "flying"),
    (9, "shield"),
    (4, "flying"),
    (3, "charmer"),
    (2, "flying"),
    (1, "flying"),
    (0, "flying"),
)
_ROOM_FOR_BIRDS = 65


@dataclass
class Expert:
    seed: int
    player: int
    minds_weight: bool = True
    only_normal: bool = False
    retires: bool = True

    def commands(self, match: WiresMatch) -> Iterator[Command]:
        if match.tick % _LOOK_TICKS:
            return
        discharge = match.state.discharge
        is_late = discharge and discharge.strikes_at - match.tick <= TICKS_PER_SECOND
        if is_late and match.warned_line is not None:
            yield Shelter(match.warned_line)
        if self.minds_weight:
            for line in match.open_lines:
                yield from self._lighten(match, line)
        purchase = self._next_purchase(match)
        if purchase and match.refusal(purchase) is None:
            yield purchase
        elif not match.is_in_round:
            yield Retire() if match.is_won and self.retires else StartRound()

    def _lighten(self, match: WiresMatch, line: int) -> Iterator[Command]:
        """Gives up one squirrel rather than all, before a landing or a peck breaks the line."""
        setup, cable = match.setup, match.state.lines[line]
        soon = match.tick + _LOOK_TICKS
        coming = 0
        for bird in cable.birds:
            kind = setup.birds[bird.kind]
            if bird.doing != "hovering":
                coming += kind.peck_weight
            elif bird.busy_until <= soon:
                coming += kind.weight
        standing = [each for each in cable.tiles if each and each.carried_by is None]
        for squirrel in sorted(standing, key=lambda s: (setup.squirrels[s.kind].cost, s.tile)):
            burden = match.burden(line)
            if burden.load + coming <= burden.limit:
                return
            yield Remove(line, squirrel.tile)

    def _next_purchase(self, match: WiresMatch) -> Command | None:
        """What it buys next, or saves for."""
        lines = [n for n in match.open_lines if match.state.lines[n].restrung_at is None]
        lines.sort(key=lambda n: (match.burden(n).squirrels, -len(match.state.lines[n].birds)))
        for line in lines:
            if rescue := self._last_ditch(match, line):
                return rescue
        is_bare = any(not any(match.state.lines[n].tiles) for n in lines)
        if len(match.state.workers) < match.setup.worker.most and not is_bare:
            return Hire()
        for line in lines:
            if place := self._reinforcement(match, line):
                return place
        for upgrade in ("weight", "regeneration"):
            for line in lines:
                order = Upgrade(line, upgrade)
                is_useful = upgrade == "weight" or match.state.lines[line].pecked
                if is_useful and match.refusal(order) in (None, "too-few-acorns"):
                    return order
        return None

    def _last_ditch(self, match: WiresMatch, line: int) -> Place | None:
        """A squirrel in the way of birds that outnumber those left before them."""
        cable = match.state.lines[line]
        if not cable.birds:
            return None
        nearest = min(bird.distance for bird in cable.birds)
        guards = sum(1 for each in cable.tiles if each and middle_of(each.tile) <= nearest)
        tiles = tiles_before_the_birds(match, line)
        if guards or not tiles or nearest > middle_of(len(cable.tiles) // 2):
            return None
        order = Place(line, tiles[len(tiles) // 4], "normal")
        return order if match.refusal(order) in (None, "too-few-acorns") else None

    def _reinforcement(self, match: WiresMatch, line: int) -> Place | None:
        burden, free = match.burden(line), tiles_before_the_birds(match, line)
        room = burden.limit - burden.squirrels - max(_ROOM_FOR_BIRDS, burden.birds + burden.landing)
        spare = () if self.minds_weight else tuple((tile, _FORMATION[0][1]) for tile in free)
        for tile, wanted in _FORMATION + spare:
            squirrel: SquirrelId = "normal" if self.only_normal else wanted
            if not self.minds_weight and match.setup.squirrels[squirrel].level > match.level:
                squirrel = "normal"
            kind = match.setup.squirrels[squirrel]
            fits = kind.weight <= room or not self.minds_weight
            if tile in free and kind.level <= match.level and fits:
                return Place(line, tile, squirrel, even_if_it_breaks=not self.minds_weight)
        return None
