"""What every mechanic works on, and the questions that they all ask."""

from dataclasses import dataclass

from baluarte_rules.kernel.contract import Event
from baluarte_rules.wires.events import Loss, SquirrelLost
from baluarte_rules.wires.ids import TILE
from baluarte_rules.wires.state import Bird, Squirrel, WiresState
from baluarte_rules.wires.stats import WiresSetup


@dataclass(slots=True)
class Board:
    setup: WiresSetup
    state: WiresState
    events: list[Event]

    @property
    def level(self) -> int:
        return self.state.rounds_completed + 1

    @property
    def open_lines(self) -> list[int]:
        return [line for line, level in enumerate(self.setup.lines.levels) if level <= self.level]

    def new_id(self) -> int:
        self.state.last_id += 1
        return self.state.last_id

    def length_of(self, line: int) -> int:
        return len(self.state.lines[line].tiles) * TILE

    def landed(self, line: int) -> list[Bird]:
        return [bird for bird in self.state.lines[line].birds if bird.doing != "hovering"]

    def is_sheltering(self, line: int) -> bool:
        if self.setup.actions:
            return self.state.tick < self.state.lines[line].sheltered_until
        discharge = self.state.discharge
        return discharge is not None and discharge.line == line and discharge.is_answered

    def standing(self, line: int) -> list[Squirrel]:
        """The squirrels that are on the cable now, from the tree outwards."""
        if self.is_sheltering(line):
            return []
        tiles, now = self.state.lines[line].tiles, self.state.tick
        return [
            each for each in tiles if each and each.carried_by is None and now >= each.away_until
        ]

    def lose(self, line: int, squirrel: Squirrel, how: Loss) -> None:
        self.state.lines[line].tiles[squirrel.tile] = None
        self.state.squirrels_lost += how != "removed"
        self.events.append(SquirrelLost(line, squirrel, how))
