"""Reads the lines of notes and chords that scores and recipes are written in."""

import re
from dataclasses import dataclass
from itertools import count, islice

from baluarte.toolchain.errors import ToolchainError

_LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_ACCIDENTALS = {"": 0, "#": 1, "b": -1}
_QUALITIES = {
    "": (0, 4, 7),
    "m": (0, 3, 7),
    "7": (0, 4, 7, 10),
    "m7": (0, 3, 7, 10),
    "maj7": (0, 4, 7, 11),
    "sus4": (0, 5, 7),
    "add9": (0, 4, 7, 14),
    "madd9": (0, 3, 7, 14),
}
# General MIDI's percussion keys.
_DRUMS = {"kick": 36, "stick": 37, "snare": 38, "tom": 45, "tambourine": 54, "cymbal": 57}
_DRUMS |= {"bongo": 60, "slap": 62, "conga": 63, "tumba": 64, "shaker": 82, "block": 76}
_DRUMS |= {"triangle": 81, "sleigh": 83, "belltree": 84}
_STRESSES = {"": 1.0, "!": 1.18, "?": 0.72}
_TOKEN = re.compile(r"([^:!?]+)([!?]?)(?::(\d*\.?\d+))?")


@dataclass(frozen=True)
class Chord:
    root: int
    intervals: tuple[int, ...]

    def holds(self, key: int) -> bool:
        return any((key - self.root - interval) % 12 == 0 for interval in self.intervals)


@dataclass(frozen=True)
class Mark:
    """Sounds written together, such as `C4+E4!:2`. A rest has none."""

    step: float
    steps: float
    sounds: tuple[str, ...]
    stress: float


@dataclass(frozen=True)
class Note:
    at_seconds: float
    seconds: float
    key: int
    velocity: float


def marks(line: str, steps_per_bar: int | None = None) -> list[Mark]:
    """With `steps_per_bar`, each bar between `|` signs must be exactly that long."""
    found: list[Mark] = []
    step = 0.0
    for number, bar in enumerate(line.split("|"), 1):
        for token in bar.split():
            match = _TOKEN.fullmatch(token)
            if not match:
                raise ToolchainError(f"cannot read {token!r}")
            sounds = () if match[1] == "-" else tuple(match[1].split("+"))
            found.append(Mark(step, float(match[3] or 1), sounds, _STRESSES[match[2]]))
            step += found[-1].steps
        if steps_per_bar and abs(step - number * steps_per_bar) > 1e-6:
            raise ToolchainError(f"bar {number} ({bar.strip()}) is not {steps_per_bar} steps long")
    return found


def pitch_class(name: str) -> int:
    if name[:1] not in _LETTERS or name[1:] not in _ACCIDENTALS:
        raise ToolchainError(f"{name!r} is not a note")
    return _LETTERS[name[0]] + _ACCIDENTALS[name[1:]]


def chord(name: str) -> Chord:
    match = re.fullmatch(r"([A-G][#b]?)(.*)", name)
    if not match or match[2] not in _QUALITIES:
        raise ToolchainError(f"{name!r} is not a chord")
    return Chord(pitch_class(match[1]), _QUALITIES[match[2]])


def key(sound: str) -> int:
    """The MIDI key of a note such as `F#4`, or of a drum."""
    if sound in _DRUMS:
        return _DRUMS[sound]
    if not re.fullmatch(r"[A-G][#b]?[0-8]", sound):
        raise ToolchainError(f"{sound!r} is not a note or a drum")
    return pitch_class(sound[:-1]) + 12 * (int(sound[-1]) + 1)


def key_in_chord(sound: str, harmony: Chord, lowest_key: int) -> int:
    """Also reads the chord's Nth tone from `lowest_key` up, and its root, fifth, octave, tenth."""
    if sound.isdecimal() and int(sound) > 0:
        return next(islice(filter(harmony.holds, count(lowest_key)), int(sound) - 1, None))
    above_root = {"r": 0, "f": 7, "o": 12, "t": 12 + harmony.intervals[1]}
    if sound in above_root:
        return lowest_key + (harmony.root - lowest_key) % 12 + above_root[sound]
    return key(sound)
