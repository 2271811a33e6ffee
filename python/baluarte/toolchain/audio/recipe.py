"""An effect's recipe, and how it becomes samples."""

import zlib
from typing import Annotated

import msgspec
import numpy as np

from baluarte.toolchain.audio import measures
from baluarte.toolchain.audio.layers import AnyLayer, Seconds, Share
from baluarte.toolchain.audio.samples import Samples, band, echoes, frames, gain, mix

_CEILING_DB = -2.5
_SILENCE_DB = -48
_ONSET_DB = -40
_FADE_IN_FRAMES = 16


class Recipe(msgspec.Struct, forbid_unknown_fields=True):
    lufs: Annotated[float, msgspec.Meta(ge=-60, le=-10)]
    """Of its loudest moment."""
    layers: Annotated[list[AnyLayer], msgspec.Meta(min_length=1)]
    echo: Share = 0.2
    room_seconds: Seconds = 0.5
    longest_seconds: Seconds = 6.0


def render(name: str, recipe: Recipe) -> Samples:
    """The effect in mono. Its name seeds the noise, so every run gives the same sound."""
    seed = zlib.crc32(name.encode())
    placed = []
    for index, layer in enumerate(recipe.layers):
        random = np.random.default_rng((seed, index))
        for at_seconds in layer.at:
            sound = layer.render(random)
            placed.append((at_seconds, sound * gain(layer.db) / np.abs(sound).max()))
    dry = band(mix(placed), 35, 12000)
    wet = mix([(0, dry), (0, recipe.echo * echoes(dry, recipe.room_seconds, seed))])
    sound = _trimmed(wet, recipe.longest_seconds)
    sound *= gain(recipe.lufs - measures.loudest_moment_lufs(sound))
    return np.asarray(gain(_CEILING_DB) * np.tanh(sound / gain(_CEILING_DB)))


def _trimmed(sound: Samples, longest_seconds: float) -> Samples:
    level = np.abs(sound) / np.abs(sound).max()
    start = np.flatnonzero(level > gain(_ONSET_DB))[0]
    end = np.flatnonzero(level > gain(_SILENCE_DB))[-1]
    kept = sound[start:end][: frames(longest_seconds)]
    # A ring that is cut short is damped slowly, so that it does not sound switched off.
    fade_share = 0.6 if end - start > len(kept) else 0.2
    fade_out = np.minimum(1, np.linspace(1, 0, len(kept)) / fade_share) ** 2
    faded = kept * fade_out * np.minimum(1, np.arange(len(kept)) / _FADE_IN_FRAMES)
    # The encoder smears a sharp attack backwards, and needs somewhere to do it.
    return np.pad(faded, frames(0.003))
