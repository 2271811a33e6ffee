"""What a mode tells the timeline and the debrief. Text is by key: the views translate it."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple, Protocol

from msgspec import Struct

from baluarte_rules import Event

WAVE, PURCHASE, HARM = "wave", "purchase", "harm"
MARKS = (WAVE, PURCHASE, HARM)
"""The kinds of note that the timeline shows. A mode may use any others for itself."""

Place = tuple[float, float]
"""On the field, each from 0 to 1."""


class Note(Struct, frozen=True, gc=False):
    tick: int
    kind: str
    subject: str = ""
    amount: int = 0
    place: Place | None = None


class Phrase(NamedTuple):
    """A text key and what fills it. A value may be another phrase."""

    key: str
    values: Mapping[str, "int | float | str | Phrase"] = {}


class Chart(NamedTuple):
    title: str
    points: Sequence[tuple[int, float]]
    """A tick and a value."""
    end: Phrase | None = None
    """Names the last point, in place of its time."""


class Bar(NamedTuple):
    label: Phrase
    picture: str
    """Under assets/art/."""
    value: float
    stand_ins: tuple[str, ...] = ()
    """For a picture that may be missing."""


class Bars(NamedTuple):
    title: str
    rows: Sequence[Bar]
    has_own_scale: bool = False
    """For a group that counts something other than the rest do."""


class FieldMap(NamedTuple):
    routes: Sequence[Sequence[Place]]
    deaths: Sequence[Place]
    breaches: Sequence[Place]
    defences: Sequence[Place] = ()


class Debrief(NamedTuple):
    findings: Sequence[Phrase]
    """At most three sentences, on what cost the most."""
    charts: Sequence[Chart] = ()
    bars: Sequence[Bars] = ()
    facts: Sequence[Phrase] = ()
    field: FieldMap | None = None
    turning_tick: int = 0
    """A moment before a lost match went wrong."""


class MatchStats(Protocol):
    """Keeps no state, since notes are taken again after a rewind."""

    def observe(self, match: Any, events: Sequence[Event]) -> Iterable[Note]:
        """Called after each tick, and after each order that a person gives."""

    def debrief(self, match: Any, notes: Sequence[Note]) -> Debrief: ...
