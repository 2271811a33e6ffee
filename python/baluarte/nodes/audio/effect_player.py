"""The player of one effect."""

from time import monotonic

from godot import AudioStream, AudioStreamPlayer, AudioStreamRandomizer, export, exposed


@exposed
class EffectPlayer(AudioStreamPlayer):
    """`max_polyphony` is how many copies sound at once; one more ends the oldest."""

    pitch_spread_semitones = export(float, default=1.0)
    shortest_gap_seconds = export(float, default=0.08)

    def __init__(self) -> None:
        self._free_at_seconds = 0.0

    def take(self, recording: AudioStream) -> None:
        # Changing the player's own pitch would bend the copies that are still sounding.
        varied = AudioStreamRandomizer.new()
        varied.add_stream(0, recording)
        varied.random_pitch = 2 ** (self.pitch_spread_semitones / 12)
        self.stream = varied

    def play_if_rested(self) -> None:
        # The ear keeps the wall's time, whatever the speed of the game.
        now_seconds = monotonic()
        if now_seconds >= self._free_at_seconds:
            self._free_at_seconds = now_seconds + self.shortest_gap_seconds
            self.play()
