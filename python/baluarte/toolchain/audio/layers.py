"""The kinds of sound that a recipe piles up. A list of `hz` is a path to glide along."""

import math
from typing import Annotated, Literal

import msgspec
import numpy as np
from numpy.random import Generator
from scipy import signal

from baluarte.toolchain.audio import notation, sound_font
from baluarte.toolchain.audio.samples import RATE_HZ, Samples, band, frames, mix, times

Hz = Annotated[float, msgspec.Meta(ge=20, le=12000)]
Glide = Annotated[list[Hz], msgspec.Meta(min_length=1)]
Seconds = Annotated[float, msgspec.Meta(ge=0.005, le=20)]
Share = Annotated[float, msgspec.Meta(ge=0, le=1)]
Material = Literal["wood", "stone", "skin", "metal", "glass", "bell"]

# How each body rings: its modes as ratios of the lowest, how fast they weaken, and the mallet.
_BODIES: dict[Material, tuple[tuple[float, ...], float, float]] = {
    "wood": ((1, 1.58, 2.57, 3.9, 5.4), 1.1, 0.35),
    "stone": ((1, 1.31, 1.83, 2.41, 3.17, 4.3), 0.6, 0.9),
    "skin": ((1, 1.59, 2.14, 2.3, 2.65, 2.92, 3.5), 1.2, 0.3),
    "metal": ((1, 1.48, 2.09, 2.76, 3.93, 5.4), 0.7, 0.15),
    "glass": ((1, 2.32, 4.25, 6.63), 1.1, 0.1),
    "bell": ((1, 2, 2.4, 3, 4.01, 5.33), 0.9, 0.05),
}
_FORMANTS_HZ = {"a": (760, 1150), "e": (480, 1900), "o": (470, 820), "u": (320, 720)}
_HIGHEST_HZ = 14000


class Layer(
    msgspec.Struct, kw_only=True, forbid_unknown_fields=True, tag_field="kind", tag=str.lower
):
    at: list[Annotated[float, msgspec.Meta(ge=0, le=20)]] = msgspec.field(
        default_factory=lambda: [0.0]
    )
    db: float = 0.0
    """Of its peak, against the other layers'."""

    def render(self, random: Generator) -> Samples:
        raise NotImplementedError


class Strike(Layer):
    """A struck body: decaying modes, and the noise of the blow."""

    of: Material
    hz: Hz
    seconds: Seconds

    def render(self, random: Generator) -> Samples:
        ratios, weakening, mallet = _BODIES[self.of]
        clock, hz = times(self.seconds), self.hz * random.uniform(0.99, 1.01)
        blow = band(random.normal(size=len(clock)), hz * 0.7, min(hz * 6, _HIGHEST_HZ))
        sound: Samples = mallet * blow / np.abs(blow).max() * np.exp(-clock * 25 / self.seconds)
        for ratio in (ratio for ratio in ratios if ratio * hz < _HIGHEST_HZ):
            decay = np.exp(-clock * 6 * ratio**0.6 / self.seconds)
            strength = random.uniform(0.7, 1) / ratio**weakening
            sound += strength * decay * np.sin(math.tau * hz * ratio * clock)
        return sound * np.minimum(clock / 0.0006, 1) * (1 - (clock / self.seconds) ** 4)


class Scatter(Layer):
    """Many small strikes that thin out: rubble, coins, sparks, shards."""

    of: Material
    hz: tuple[Hz, Hz]
    count: Annotated[int, msgspec.Meta(ge=1)]
    seconds: Seconds
    ring_seconds: Seconds = 0.06

    def render(self, random: Generator) -> Samples:
        placed = []
        for index in range(self.count):
            late = ((index + random.random()) / self.count) ** 1.5
            hz = self.hz[0] * (self.hz[1] / self.hz[0]) ** random.random()
            strike = Strike(self.of, hz, self.ring_seconds).render(random)
            placed.append((late * self.seconds, strike * random.uniform(0.4, 1) * (1 - 0.8 * late)))
        return mix(placed)


class Pluck(Layer):
    """A Karplus-Strong string."""

    hz: Hz
    seconds: Seconds

    def render(self, random: Generator) -> Samples:
        period, length = round(RATE_HZ / self.hz), frames(self.seconds)
        pull = band(random.normal(size=length) * (np.arange(length) < period), 60, self.hz * 9)
        feedback = np.zeros(period + 2)
        feedback[0], feedback[-2:] = 1, -0.5 * 10 ** (-2 / (self.hz * self.seconds))
        string = np.asarray(signal.lfilter([1.0], feedback, pull), dtype=np.float64)
        return string * np.linspace(1, 0, length)


class _Shaped(Layer):
    """Swells for the share `rise` of its time and dies away, trembling at `flutter_hz`."""

    hz: Glide
    seconds: Seconds
    rise: Share = 0.02
    flutter_hz: float = 0.0

    def _glide_hz(self) -> Samples:
        along = np.linspace(0, len(self.hz) - 1, frames(self.seconds))
        return np.asarray(np.exp(np.interp(along, np.arange(len(self.hz)), np.log(self.hz))))

    def _envelope(self, random: Generator, steepness: float) -> Samples:
        along = np.linspace(0, 1, frames(self.seconds))
        rise = min(max(self.rise, 0.001), 0.98)
        shape = np.minimum((along / rise) ** 1.5, ((1 - along) / (1 - rise)) ** steepness)
        tremble = random.uniform(0.15, 1, 2 + int(2 * self.flutter_hz * self.seconds))
        if self.flutter_hz:
            shape *= np.interp(along, np.linspace(0, 1, len(tremble)), tremble)
        return np.asarray(shape)


class Air(_Shaped):
    """Noise through a moving resonance, which whistles when `q` is high."""

    q: Annotated[float, msgspec.Meta(ge=0.3, le=60)] = 1.2

    def render(self, random: Generator) -> Samples:
        tunings = np.tan(np.pi * self._glide_hz() / RATE_HZ)
        noise = band(random.normal(size=len(tunings)), 25, min(max(self.hz) * 2, _HIGHEST_HZ))
        passed, band_state, low_state = [], 0.0, 0.0
        # A state-variable filter, because it stays stable while it is retuned.
        for sample, tuning in zip(noise.tolist(), tunings.tolist(), strict=True):
            out = (band_state + tuning * (sample - low_state)) / (
                1 + tuning * (tuning + 1 / self.q)
            )
            band_state, low_state = 2 * out - band_state, low_state + 2 * tuning * out
            passed.append(out)
        return np.asarray(np.array(passed) / np.sqrt(tunings) * self._envelope(random, 2.5))


class Thump(_Shaped):
    """A gliding tone, saturated so that small speakers carry it."""

    def render(self, random: Generator) -> Samples:
        phase = np.cumsum(self._glide_hz()) * math.tau / RATE_HZ
        wave = (np.sin(phase) + 0.3 * np.sin(2 * phase)) * self._envelope(random, 3.5)
        return np.asarray(np.tanh(1.8 * wave))


class Throat(_Shaped):
    """A creature's call: unsteady vocal cords through the resonances of a vowel."""

    vowel: Literal["a", "e", "o", "u"] = "o"

    def render(self, random: Generator) -> Samples:
        hz = self._glide_hz()
        waver = band(random.normal(size=len(hz)), 8, 60)
        phase = np.cumsum(hz * (1 + 0.025 * waver / waver.std())) * math.tau / RATE_HZ
        cords = 0.15 * random.normal(size=len(hz))
        for harmonic in range(1, 2 + int(4000 / hz.max())):
            cords += np.sin(harmonic * phase) / harmonic
        first, second = (band(cords, at * 0.85, at * 1.18) for at in _FORMANTS_HZ[self.vowel])
        return (first + 0.7 * second + 0.25 * band(cords, 60, 400)) * self._envelope(random, 1.3)


class Notes(Layer):
    """A phrase on a sound-font instrument."""

    on: str | int
    line: str
    step_seconds: Seconds = 0.1

    def render(self, random: Generator) -> Samples:
        step = self.step_seconds
        notes = [
            notation.Note(mark.step * step, mark.steps * step, notation.key(name), 92 * mark.stress)
            for mark in notation.marks(self.line)
            for name in mark.sounds
        ]
        return np.asarray(sound_font.play(self.on, notes).mean(axis=1))


AnyLayer = Strike | Scatter | Pluck | Air | Thump | Throat | Notes
