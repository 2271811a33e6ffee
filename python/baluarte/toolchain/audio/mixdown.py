"""Turns a score into a stereo loop."""

import zlib

import numpy as np

from baluarte.toolchain.audio import measures, sound_font
from baluarte.toolchain.audio.samples import Samples, band, echoes, frames, gain, mix
from baluarte.toolchain.audio.score import LEAD_IN_SECONDS, Score, performed, written

_PART_LUFS = -26
_CEILING_DB = -1.5


def render(score: Score) -> Samples:
    lines = written(score)
    dry, sent = np.zeros((1, 2)), np.zeros(1)
    for name in dict.fromkeys(each.part for each in lines):
        part = score.parts[name]
        stem = sound_font.play(part.on, performed(score, name, lines, zlib.crc32(name.encode())))
        stem = _panned(stem, part.pan)
        # Instruments are sampled at very different levels, so each is measured and then set.
        stem *= gain(_PART_LUFS + part.db - measures.loudness_lufs(stem))
        dry = mix([(0, dry), (0, stem)])
        sent = mix([(0, sent), (0, part.echo * stem.mean(axis=1))])
    room = np.column_stack([echoes(sent, score.room_seconds, side) for side in (0, 1)])
    loop = folded(band(mix([(0, dry), (0, room)]), 32, 15000), frames(score.seconds))
    # The file starts a moment before the first bar, so that its first attack is whole.
    loop = np.roll(loop, -frames(LEAD_IN_SECONDS - 0.06), axis=0)
    loop *= gain(score.lufs - measures.loudness_lufs(loop))
    return np.asarray(gain(_CEILING_DB) * np.tanh(loop / gain(_CEILING_DB)))


def folded(sound: Samples, loop_frames: int) -> Samples:
    """Lays whatever rings on after the loop's end over its start."""
    turns = range(0, len(sound), loop_frames)
    silence = np.zeros((loop_frames, *sound.shape[1:]))
    return mix([(0, silence), *((0, sound[start : start + loop_frames]) for start in turns)])


def _panned(stem: Samples, pan: float) -> Samples:
    # Some samples lean to one side already.
    levels = np.sqrt((stem**2).mean(axis=0))
    angle = (pan + 1) * np.pi / 4
    return np.asarray(stem * levels.max() / levels * (np.cos(angle), np.sin(angle)))
