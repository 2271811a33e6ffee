"""Finds a sound's file by its name."""

from struct import pack

from baluarte.nodes.common import pack_files
from godot import AudioServer, AudioStream, AudioStreamOggVorbis, AudioStreamWAV, ResourceLoader

_LONGEST_UNPACKED_SECONDS = 1.2


def exists(folder: str, name: str) -> bool:
    return pack_files.has_sound(f"{folder}/{name}") or ResourceLoader.exists(_own(folder, name))


def _own(folder: str, name: str) -> str:
    return f"res://assets/{folder}/{name}.ogg"


def load(folder: str, name: str) -> AudioStreamOggVorbis:
    """`FOLDER/NAME.ogg`, of a pack or of assets/. It stays loaded only while a player holds it."""
    if from_pack := pack_files.sound(f"{folder}/{name}"):
        return from_pack
    path = _own(folder, name)
    stream = ResourceLoader.load(path) if ResourceLoader.exists(path) else None
    if not isinstance(stream, AudioStreamOggVorbis):
        raise LookupError(f"there is no sound named {name!r}: {path} is missing or damaged")
    return stream


def quick_to_start(stream: AudioStreamOggVorbis) -> AudioStream:
    """A short effect as plain samples: setting up its decoder at every play costs half a ms."""
    if stream.get_length() > _LONGEST_UNPACKED_SECONDS:
        return stream
    rate = int(AudioServer.get_mix_rate())
    playback = stream.instantiate_playback()
    playback.start()
    frames = playback.mix_audio(1.0, int(stream.get_length() * rate)).to_byte_array()
    # A stereo WAV file of 32-bit floats, which the engine turns into its own samples.
    size = len(frames)
    header = pack(
        "<4sI8sI2H2I2H4sI",
        *(b"RIFF", 36 + size, b"WAVEfmt ", 16, 3, 2, rate, 8 * rate, 8, 32, b"data", size),
    )
    return AudioStreamWAV.load_from_buffer(header + bytes(frames))
