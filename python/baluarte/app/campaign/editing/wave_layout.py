"""Lays a stage's waves out as a timeline: a row for each wave, and a bar for each group."""

from collections.abc import Sequence
from typing import NamedTuple

from baluarte_rules.campaign import TICKS_PER_SECOND
from baluarte_rules.campaign.schemas import GroupEntry, WaveEntry


class Bar(NamedTuple):
    wave: int
    number: int
    lane: int
    """From the top of the whole timeline."""
    group: GroupEntry

    @property
    def end(self) -> float:
        return _end_of(self.group)

    @property
    def caption(self) -> str:
        route = "" if self.group.route == "main" else f" ({self.group.route})"
        return f"{self.group.count} {self.group.enemy}{route}"


class WaveRow(NamedTuple):
    lanes: range
    start: float
    """Seconds into the battle, if no wave is called early."""
    last_spawn: float
    rest: float
    bars: list[Bar]


def laid_out(waves: Sequence[WaveEntry], shortest: float) -> list[WaveRow]:
    """Bars share a lane if they can. Each is taken to be at least `shortest` seconds long."""
    rows: list[WaveRow] = []
    top, start = 0, 0.0
    for place, wave in enumerate(waves):
        ends: list[float] = []
        bars = []
        for number, group in sorted(enumerate(wave.groups), key=lambda each: each[1].at):
            lane = next((n for n, end in enumerate(ends) if end < group.at), len(ends))
            ends[lane : lane + 1] = [max(_end_of(group), group.at + shortest)]
            bars.append(Bar(place, number, top + lane, group))
        last, rest = (
            max(bar.end for bar in bars),
            wave.rest_seconds if place + 1 < len(waves) else 0,
        )
        rows.append(WaveRow(range(top, top + len(ends)), start, last, rest, bars))
        top, start = top + len(ends), start + last + rest + 1 / TICKS_PER_SECOND
    return rows


def dragged(group: GroupEntry, seconds: float, *, by_end: bool) -> tuple[str, float]:
    """The key that a drag of this length changes, and its new value."""
    if by_end and group.count > 1:
        key, value, steps = "spacing", group.spacing + seconds / (group.count - 1), TICKS_PER_SECOND
    else:
        key, value, steps = "at", group.at + seconds, 2
    value = max(0, round(value * steps)) / steps
    return key, int(value) if value.is_integer() else value


def _end_of(group: GroupEntry) -> float:
    return group.at + (group.count - 1) * group.spacing
