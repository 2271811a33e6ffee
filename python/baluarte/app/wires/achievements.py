"""Wires' achievements, and the notes that only they need."""

from collections import Counter
from collections.abc import Iterator, Sequence

from baluarte.app.achievements import Achievement, Win
from baluarte.app.match_stats import HARM, Note
from baluarte_rules import Event
from baluarte_rules import wires as rules
from baluarte_rules.wires import NEIGHBOURHOODS, STAGE

_SHOCKED = 4


def feat_notes(tick: int, events: Sequence[Event]) -> Iterator[Note]:
    for event in events:
        match event:
            case rules.BirdWounded(cause="shock"):
                yield Note(tick, "bird_shocked")
            case rules.SquirrelRescued():
                yield Note(tick, "squirrel_freed")
            case rules.RescueSprung():
                yield Note(tick, "rescue_sprung")


def _most_shocked_at_once(win: Win) -> int:
    return max(Counter(note.tick for note in win.of("bird_shocked")).values(), default=0)


ACHIEVEMENTS = (
    Achievement("our-tree", "wires/portraits/squirrel_normal", lambda p: p.has_won(STAGE)),
    Achievement("overtime", "wires/icons/round", lambda p: p.stars(STAGE) >= 2),
    Achievement(
        "talk-of-the-town",
        "wires/portraits/bird_big",
        lambda p: all(map(p.has_won, NEIGHBOURHOODS)),
    ),
    Achievement("all-home", "wires/portraits/squirrel_shield", in_win=lambda w: not w.of(HARM)),
    Achievement(
        "live-wire",
        "wires/icons/discharge",
        in_win=lambda w: _most_shocked_at_once(w) >= _SHOCKED,
        amount=_SHOCKED,
    ),
    Achievement(
        "put-me-down",
        "wires/portraits/bird_kidnapper",
        in_win=lambda w: bool(w.of("squirrel_freed")),
    ),
    Achievement("close-call", "wires/icons/shelter", in_win=lambda w: bool(w.of("rescue_sprung"))),
)
