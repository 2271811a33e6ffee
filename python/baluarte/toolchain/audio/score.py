"""A piece's score, and the notes that a player would make of it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from typing import Annotated

import msgspec
import numpy as np

from baluarte.toolchain.audio import notation
from baluarte.toolchain.audio.layers import Seconds, Share
from baluarte.toolchain.errors import ToolchainError

LEAD_IN_SECONDS = 0.25
"""Played before the first bar, so that a note can come early."""

_TIMING_SPREAD_SECONDS = 0.006
_VELOCITY_SPREAD = 0.04


class Part(msgspec.Struct, forbid_unknown_fields=True):
    on: str | int
    db: float = 0.0
    """Its loudness while it plays, against the other parts'."""
    pan: Annotated[float, msgspec.Meta(ge=-1, le=1)] = 0.0
    echo: Share = 0.45
    lowest: str = "C3"
    octaves: Annotated[int, msgspec.Meta(ge=-2, le=2)] = 0
    hold: Annotated[float, msgspec.Meta(gt=0)] = 0.98
    """How long a note lasts, over its written length."""
    early_seconds: Annotated[float, msgspec.Meta(ge=0, le=0.2)] = 0.0
    strum_seconds: Share = 0.0


class Section(msgspec.Struct, forbid_unknown_fields=True):
    chords: str
    dynamics: Annotated[list[Share], msgspec.Meta(min_length=1)]
    tunes: dict[str, str] = {}
    backing: dict[str, str] = {}


class Score(msgspec.Struct, forbid_unknown_fields=True):
    scale: str
    step_seconds: Seconds
    steps_per_bar: Annotated[int, msgspec.Meta(ge=1)]
    steps_per_beat: Annotated[int, msgspec.Meta(ge=1)]
    room_seconds: Seconds
    parts: dict[str, Part]
    sections: Annotated[dict[str, Section], msgspec.Meta(min_length=1)]
    phrases: dict[str, str] = {}
    lufs: Annotated[float, msgspec.Meta(ge=-60, le=-10)] = -20.0

    @property
    def seconds(self) -> float:
        return sum(map(self.steps_in, self.sections.values())) * self.step_seconds

    def steps_in(self, section: Section) -> int:
        return (self.expanded(section.chords).count("|") + 1) * self.steps_per_bar

    def expanded(self, line: str) -> str:
        """With each `$name` replaced by that phrase."""
        try:
            return re.sub(r"\$(\w+)", lambda match: self.phrases[match[1]], line)
        except KeyError as error:
            raise ToolchainError(f"there is no phrase {error}") from error


@dataclass(frozen=True)
class Written:
    part: str
    step: float
    steps: float
    keys: tuple[int, ...]
    strength: float
    chord: notation.Chord
    is_tune: bool


def written(score: Score) -> list[Written]:
    """Everything in the score, with its chord tones worked out and its short lines repeated."""
    found: list[Written] = []
    first_step = 0
    for name, section in score.sections.items():
        for part, line in (*section.tunes.items(), *section.backing.items()):
            try:
                found += _line(score, section, first_step, part, line)
            except ToolchainError as error:
                raise ToolchainError(f"section {name}, part {part}: {error}") from error
        first_step += score.steps_in(section)
    if not found:
        raise ToolchainError("the score has no notes")
    return found


def _line(score: Score, section: Section, first: int, name: str, line: str) -> Iterator[Written]:
    if name not in score.parts:
        raise ToolchainError("it is not among the score's parts")
    part, length = score.parts[name], score.steps_in(section)
    bars = [list(map(notation.chord, b.split())) for b in score.expanded(section.chords).split("|")]
    if not all(bars):
        raise ToolchainError("a bar has no chord")
    marks = notation.marks(score.expanded(line), score.steps_per_bar)
    period = round(marks[-1].step + marks[-1].steps)
    if length % period:
        raise ToolchainError(f"{period // score.steps_per_bar} bars do not repeat into {len(bars)}")
    changes = [
        ((number + index / len(bar)) * score.steps_per_bar, chord)
        for number, bar in enumerate(bars)
        for index, chord in enumerate(bar)
    ]
    lowest, shift, is_tune = notation.key(part.lowest), 12 * part.octaves, name in section.tunes
    swell = np.linspace(0, length, len(section.dynamics)), section.dynamics
    for start, mark in product(range(0, length, period), (mark for mark in marks if mark.sounds)):
        begin, end = start + mark.step, start + mark.step + mark.steps
        # A held chord tone is played anew when a change of chord moves it.
        attacks: list[tuple[float, tuple[int, ...], notation.Chord]] = []
        opening = [chord for step, chord in changes if step <= begin][-1]
        for step, chord in [(begin, opening), *(each for each in changes if begin < each[0] < end)]:
            keys = tuple(notation.key_in_chord(s, chord, lowest) + shift for s in mark.sounds)
            if not attacks or keys != attacks[-1][1]:
                attacks.append((step, keys, chord))
        ends = [*(step for step, _, _ in attacks[1:]), end]
        for (step, keys, chord), until in zip(attacks, ends, strict=True):
            strength = mark.stress * float(np.interp(step, *swell))
            yield Written(name, first + step, until - step, keys, strength, chord, is_tune)


def performed(score: Score, name: str, lines: list[Written], seed: int) -> list[notation.Note]:
    """One part's notes as a person plays them: leaning on beats and high notes, never exact."""
    part, random = score.parts[name], np.random.default_rng(seed)
    own = [each for each in lines if each.part == name]
    middle_key = np.median([each.keys[-1] for each in own])
    notes = []
    for each in own:
        lean = 1 + 0.05 * (each.step % score.steps_per_bar == 0)
        lean -= 0.07 * (each.step % score.steps_per_beat != 0)
        lean += 0.008 * (each.keys[-1] - middle_key) * each.is_tune
        at = LEAD_IN_SECONDS + each.step * score.step_seconds - part.early_seconds
        for index, key in enumerate(each.keys):
            late = index * part.strum_seconds + random.normal(0, _TIMING_SPREAD_SECONDS)
            velocity = 105 * each.strength * lean * random.normal(1, _VELOCITY_SPREAD)
            seconds = each.steps * score.step_seconds * part.hold
            notes.append(notation.Note(at + late, seconds, key, float(velocity)))
    return notes
