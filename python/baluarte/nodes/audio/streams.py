"""Finds a sound's file by its name."""

from godot import AudioStreamOggVorbis, ResourceLoader


def load(folder: str, name: str) -> AudioStreamOggVorbis:
    """`assets/FOLDER/NAME.ogg`, which stays loaded only while a player holds it."""
    path = f"res://assets/{folder}/{name}.ogg"
    stream = ResourceLoader.load(path) if ResourceLoader.exists(path) else None
    if not isinstance(stream, AudioStreamOggVorbis):
        raise LookupError(f"there is no sound named {name!r}: {path} is missing or damaged")
    return stream
