"""Finds a sound's file by its name."""

from array import array

from baluarte.nodes.common import pack_files
from godot import AudioServer, AudioStream, AudioStreamOggVorbis, AudioStreamWAV, ResourceLoader

_LONGEST_UNPACKED_SECONDS = 1.2
_FULL_SCALE = 32767.0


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
    # No effect reaches full scale, but one that an artist drops in might.
    levels = array("f", bytes(frames))
    gain = _FULL_SCALE / max(1.0, max(levels, default=0), -min(levels, default=0))
    samples = AudioStreamWAV.new()
    samples.format, samples.stereo, samples.mix_rate = AudioStreamWAV.FORMAT_16_BITS, True, rate
    samples.set("data", array("h", map(int, map(gain.__mul__, levels))).tobytes())
    return samples
