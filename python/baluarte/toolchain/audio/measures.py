"""Figures that stand in for listening."""

import numpy as np
import pyloudnorm
from scipy import ndimage, signal

from baluarte.toolchain.audio.samples import RATE_HZ, Samples, frames

_MOMENT_SECONDS = 0.4
_NEAR_SEAM_SECONDS = 0.05
_AROUND_A_PEAK_FRAMES = 64


def loudness_lufs(samples: Samples) -> float:
    """Integrated loudness by ITU-R BS.1770, which leaves rests out."""
    return float(pyloudnorm.Meter(RATE_HZ).integrated_loudness(samples))


def loudest_moment_lufs(mono: Samples) -> float:
    """The loudness of the strongest 400 ms, played through both speakers."""
    width = frames(_MOMENT_SECONDS) + 1
    padded = np.pad(mono, (1, width))
    energy = np.cumsum(padded**2)
    start = int(np.argmax(energy[width:] - energy[:-width]))
    return loudness_lufs(np.column_stack([padded[start : start + width]] * 2))


def peak_db(samples: Samples) -> float:
    """The true peak, which may lie between two samples."""
    # Looking between samples is slow, so only the stretches around the loud ones are kept.
    levels = np.abs(samples).reshape(len(samples), -1).max(axis=1)
    is_near = ndimage.maximum_filter1d(levels > levels.max() / 2, _AROUND_A_PEAK_FRAMES)
    return float(20 * np.log10(np.abs(signal.resample_poly(samples[is_near], 4, 1)).max()))


def seam_jump(loop: Samples) -> float:
    """The step from the last frame to the first, over the largest step near it. A click is >1."""
    near = frames(_NEAR_SEAM_SECONDS)
    steps = np.abs(np.diff(np.concatenate([loop[-near:], loop[:near]]), axis=0))
    return float(steps[near - 1].max() / np.delete(steps, near - 1, axis=0).max())
