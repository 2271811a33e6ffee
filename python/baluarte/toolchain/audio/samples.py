"""Arrays of samples, the room that they sound in, and their files."""

from functools import lru_cache
from pathlib import Path

import numpy as np
import soundfile
from numpy.typing import NDArray
from scipy import signal

RATE_HZ = 44100

Samples = NDArray[np.float64]
"""Mono, or a row of left and right for each frame."""

_WRITTEN_AT_ONCE = 16384
# Walls soak up high notes sooner: (from Hz, to Hz, share of the room's decay time).
_ROOM_BANDS = ((120, 700, 1.0), (700, 2800, 0.8), (2800, 8000, 0.45))
_FIRST_ECHO_SECONDS = 0.018


def frames(seconds: float) -> int:
    return round(seconds * RATE_HZ)


def times(seconds: float) -> Samples:
    return np.arange(frames(seconds), dtype=np.float64) / RATE_HZ


def gain(db: float) -> float:
    return float(10 ** (db / 20))


def band(samples: Samples, low_hz: float, high_hz: float) -> Samples:
    return np.asarray(signal.sosfilt(_band_filter(low_hz, high_hz), samples, axis=0), np.float64)


@lru_cache(maxsize=256)
def _band_filter(low_hz: float, high_hz: float) -> Samples:
    return np.asarray(signal.butter(2, (low_hz, high_hz), "bandpass", fs=RATE_HZ, output="sos"))


def mix(placed: list[tuple[float, Samples]]) -> Samples:
    """The sum of sounds, each starting at its own second."""
    length = max(frames(at) + len(samples) for at, samples in placed)
    total = np.zeros((length, *placed[0][1].shape[1:]))
    for at, samples in placed:
        total[frames(at) : frames(at) + len(samples)] += samples
    return total


def echoes(mono: Samples, decay_seconds: float, seed: int) -> Samples:
    """What a room sends back, at about the power that it was given."""
    random, clock = np.random.default_rng(seed), times(decay_seconds)
    response = np.zeros(len(clock))
    for low_hz, high_hz, share in _ROOM_BANDS:
        decay = 10 ** (-3 * clock / (decay_seconds * share))
        response += band(random.normal(size=len(clock)), low_hz, high_hz) * decay
    response *= np.clip(clock / _FIRST_ECHO_SECONDS - 1, 0, 1)
    response /= 2 * np.linalg.norm(response)
    return np.asarray(signal.oaconvolve(mono, response), dtype=np.float64)


def read(path: Path) -> Samples:
    return np.asarray(soundfile.read(path)[0], dtype=np.float64)


def write_ogg(path: Path, samples: Samples, quality: float) -> None:
    """`quality` is from 0 to 1. The file is replaced only once the new one is whole."""
    draft = path.with_name(f".{path.name}.new")
    with soundfile.SoundFile(
        draft, "w", RATE_HZ, samples.ndim, format="OGG", compression_level=1 - quality
    ) as file:
        # libsndfile's Vorbis encoder overflows its stack when given a long sound at once.
        for start in range(0, len(samples), _WRITTEN_AT_ONCE):
            file.write(samples[start : start + _WRITTEN_AT_ONCE])
    draft.replace(path)
