"""Lays out a board of Wires in a line or two."""

from pathlib import Path

from msgspec.structs import replace

from baluarte_rules import decode_recording, wires
from baluarte_rules.wires import TICKS_PER_SECOND, TILE, Arrival, Bird, Place, StartRound

NEVER = 10**6
_FIXTURE = Path(__file__).parents[2] / "fixtures/wires-expert-v1.baluarte"
RELEASED = decode_recording(_FIXTURE.read_bytes()).setup
"""The first release's figures, which no retuning moves."""


class Scenario:
    """A round under way with everything unlocked, and only the birds and warnings asked for."""

    def __init__(self, level=10, money=10_000, setup=RELEASED, **changed):
        for name, figures in changed.items():
            table, _, kind = name.partition("__")
            entries = getattr(setup, table)
            kind = kind.replace("_", "-")
            setup = replace(setup, **{table: entries | {kind: replace(entries[kind], **figures)}})
        self.match = wires.WiresMatch(setup)
        self.setup, self.state, self.events = setup, self.match.state, []
        self.state.rounds_completed, self.state.money = level - 1, money
        self.do(StartRound())
        self.state.arrivals = [Arrival(NEVER, 0, "normal")]
        self.state.next_warning_at = NEVER

    def do(self, command):
        assert self.match.apply(command) is None
        self.events += self.match.take_events()

    def refusal(self, command):
        """The reason, having checked that the refusal changed nothing."""
        before = self.match.hash()
        reason = self.match.apply(command)
        assert reason in wires.REFUSALS and self.match.hash() == before
        return reason

    def squirrel(self, kind, tile, line=0):
        self.do(Place(line, tile, kind))
        return self.state.lines[line].tiles[tile]

    def bird(self, kind="normal", tiles=12, line=0, health=None, doing="walking"):
        self.state.last_id += 1
        health = health or self.setup.birds[kind].health
        place = round(tiles * TILE)
        bird = Bird(self.state.last_id, kind, line, place, health, health, doing, 0, [])
        self.state.lines[line].birds.append(bird)
        return bird

    def warn(self):
        self.state.next_warning_at = 0
        self.run(ticks=1)
        self.state.next_warning_at = NEVER
        return self.match.warned_line

    def run(self, seconds=0, ticks=0):
        for _ in range(ticks + round(seconds * TICKS_PER_SECOND)):
            self.events += self.match.step()

    def until(self, kind, seconds=300):
        """Runs to the next event of a kind."""
        seen = len(self.seen(kind))
        for _ in range(seconds * TICKS_PER_SECOND):
            self.run(ticks=1)
            if len(self.seen(kind)) > seen:
                return self.seen(kind)[seen]
        raise AssertionError(f"no {kind.__name__} in {seconds} s")

    def seen(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def losses(self):
        return [event.how for event in self.seen(wires.SquirrelLost)]
