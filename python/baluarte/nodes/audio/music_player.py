"""The player of one looping piece."""

import math

from godot import AudioStreamOggVorbis, AudioStreamPlayer, Tween, export, exposed, signal

_INAUDIBLE = 0.0001


@exposed
class MusicPlayer(AudioStreamPlayer):
    """The volume set in the scene is the one that it fades up to."""

    fade_seconds = export(float, default=1.5)

    faded_out = signal()

    def __init__(self) -> None:
        self._presence = 0.0
        self._fade: Tween | None = None

    def _ready(self) -> None:
        self._full_volume = self.volume_linear

    def take(self, piece: AudioStreamOggVorbis) -> None:
        piece.loop = True
        self.stream = piece

    def fade_in(self) -> None:
        """Starts the piece, or brings it back from where it is if it was fading out."""
        if not self.playing:
            self._set_presence(0.0)
            self.play()
        self._fade_to(1.0)

    def fade_out(self) -> None:
        self._fade_to(0.0).tween_callback(self._tell_faded_out)

    def _tell_faded_out(self) -> None:
        self.faded_out.emit()

    def _fade_to(self, presence: float) -> Tween:
        if self._fade is not None:
            self._fade.kill()
        self._fade = self.create_tween().set_ignore_time_scale()
        seconds = self.fade_seconds * abs(presence - self._presence)
        self._fade.tween_method(self._set_presence, self._presence, presence, seconds)
        return self._fade

    def _set_presence(self, presence: float) -> None:
        self._presence = presence
        # A sine keeps the power of two crossing pieces level.
        self.volume_linear = self._full_volume * max(math.sin(presence * math.pi / 2), _INAUDIBLE)
