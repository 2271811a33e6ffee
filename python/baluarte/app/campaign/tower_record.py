"""What the tower on a plot has done, from the timeline's notes, so that it rewinds with them."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from baluarte.app.match_stats import Note
from baluarte_rules import Event
from baluarte_rules.campaign import EnemyHit, EnemyKilled, TowerSold


def tower_notes(tick: int, events: Sequence[Event]) -> Iterator[Note]:
    """Each has the plot's number for its subject."""
    amounts: defaultdict[tuple[str, int], int] = defaultdict(int)
    for event in events:
        if isinstance(event, EnemyHit) and event.source.kind == "tower":
            amounts["plot_damage", event.source.site] += event.damage - event.overkill
        elif isinstance(event, EnemyKilled) and event.source.kind == "tower":
            amounts["plot_damage", event.source.site] += event.health_left
            amounts["plot_kills", event.source.site] += 1
        elif isinstance(event, TowerSold):
            amounts["plot_sold", event.plot] = 1
    return (Note(tick, kind, str(plot), amount) for (kind, plot), amount in amounts.items())


class TowerRecord:
    """Through all its forms, since it was built."""

    def __init__(self, plot: int) -> None:
        self.kills = self.damage = 0
        self._subject = str(plot)
        self._read = 0

    def read(self, notes: Sequence[Note], tick: int) -> None:
        """Adds those up to that tick which it has not read yet."""
        while self._read < len(notes) and (note := notes[self._read]).tick <= tick:
            self._read += 1
            if note.subject == self._subject:
                if note.kind == "plot_damage":
                    self.damage += note.amount
                elif note.kind == "plot_kills":
                    self.kills += note.amount
                elif note.kind == "plot_sold":
                    self.kills = self.damage = 0
