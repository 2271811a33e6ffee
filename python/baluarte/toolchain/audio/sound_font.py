"""Plays notes on sampled instruments, through FluidSynth."""

import os
import shutil
import tempfile
from collections.abc import Sequence
from pathlib import Path

import mido

from baluarte.toolchain import process
from baluarte.toolchain.audio import samples
from baluarte.toolchain.audio.notation import Note
from baluarte.toolchain.errors import ToolchainError

_FONT_VARIABLE = "BALUARTE_SOUND_FONT"
_DEBIAN_FONT = "/usr/share/sounds/sf2/MuseScore_General_Full.sf2"
_ADVICE = "On Debian: `sudo apt install fluidsynth musescore-general-soundfont-lossless`."
# General MIDI programs, counted from 0. Any other is given by its number.
_PROGRAMS = {"celesta": 8, "glockenspiel": 9, "music_box": 10, "vibraphone": 11, "marimba": 12}
_PROGRAMS |= {"tubular_bells": 14, "dulcimer": 15, "guitar": 24, "bass": 32, "violin": 40}
_PROGRAMS |= {"cello": 42, "contrabass": 43, "tremolo": 44, "pizzicato": 45, "harp": 46}
_PROGRAMS |= {"timpani": 47, "strings": 48, "slow_strings": 49, "choir": 52, "oohs": 53}
_PROGRAMS |= {"trumpet": 56, "trombone": 57, "tuba": 58, "horn": 60, "brass": 61, "oboe": 68}
_PROGRAMS |= {"english_horn": 69, "bassoon": 70, "clarinet": 71, "flute": 73, "recorder": 74}
_PROGRAMS |= {"pan_flute": 75, "sitar": 104, "kalimba": 108, "taiko": 116, "drums": 0}
_DRUM_CHANNEL = 9
# At MIDI's default of two beats a second, a tick is then a millisecond.
_TICKS_PER_BEAT = 500
_RELEASE_MS = 3000


def play(instrument: str | int, notes: Sequence[Note]) -> samples.Samples:
    """The notes in dry stereo, with time after them to ring out."""
    if not notes:
        raise ToolchainError(f"{instrument} has no notes to play")
    song = _midi(instrument, notes)
    font = Path(os.environ.get(_FONT_VARIABLE) or _DEBIAN_FONT)
    if shutil.which("fluidsynth") is None:
        raise ToolchainError(f"FluidSynth is missing. {_ADVICE}")
    if not font.is_file():
        raise ToolchainError(
            f"The sound font {font} is missing. {_ADVICE} "
            f"Elsewhere, set {_FONT_VARIABLE} to a copy of MuseScore General."
        )
    with tempfile.TemporaryDirectory() as work:
        midi, wave = Path(work, "part.mid"), Path(work, "part.wav")
        song.save(midi)
        options = f"-niq -R 0 -C 0 -g 0.5 -r {samples.RATE_HZ} -O float"
        options += " -o synth.dynamic-sample-loading=1 -o synth.lock-memory=0"
        process.run(["fluidsynth", *options.split(), "-F", wave, font, midi], "run FluidSynth")
        played = samples.read(wave)
    if abs(played).max() < samples.gain(-70):
        raise ToolchainError(f"{instrument} makes no sound on these notes with {font}")
    return played


def _midi(instrument: str | int, notes: Sequence[Note]) -> mido.MidiFile:
    program = _PROGRAMS.get(instrument) if isinstance(instrument, str) else instrument
    if program not in range(128):
        raise ToolchainError(f"{instrument!r} is not 0 to 127, nor one of {', '.join(_PROGRAMS)}")
    channel = _DRUM_CHANNEL if instrument == "drums" else 0
    events = []
    next_start_ms: dict[int, int] = {}
    for note in sorted(notes, key=lambda note: -note.at_seconds):
        start_ms = round(note.at_seconds * 1000)
        end_ms = start_ms + max(round(note.seconds * 1000), 1)
        # A release that came after the same key's next press would cut that note short.
        end_ms = min(end_ms, next_start_ms.get(note.key, end_ms))
        next_start_ms[note.key] = start_ms
        velocity = min(max(round(note.velocity), 1), 127)
        if end_ms > start_ms:
            events += [(start_ms, velocity, note.key), (end_ms, 0, note.key)]
    track = mido.MidiTrack([mido.Message("program_change", channel=channel, program=program)])
    now_ms = 0
    for at_ms, velocity, key in sorted(events):
        wait_ms, now_ms = at_ms - now_ms, at_ms
        track.append(
            mido.Message("note_on", channel=channel, note=key, velocity=velocity, time=wait_ms)
        )
    track.append(mido.MetaMessage("end_of_track", time=_RELEASE_MS))
    return mido.MidiFile(ticks_per_beat=_TICKS_PER_BEAT, tracks=[track])
