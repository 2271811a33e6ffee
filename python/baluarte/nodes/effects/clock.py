"""The time by which shaders move things, through clock.gdshaderinc. `Effects` keeps it going.

They work everything else out from it, so that a frame sends them only one number.
"""

from godot import RenderingServer, Vector4

BEATS_A_SECOND = 120
BEATS_ON_CLOCK = 2048
"""A batch keeps its times as half floats, which count exactly only this far."""

seconds = 0.0


def set_to(now_seconds: float) -> None:
    global seconds
    seconds = now_seconds
    RenderingServer.global_shader_parameter_set("effect_clock", seconds * BEATS_A_SECOND)


class ShownStep:
    """The step of the rules from which the picture glides towards the next."""

    def __init__(self, tick: int, ticks: int, blend: float, steps_per_second: int) -> None:
        """`blend` is how far it has got by now."""
        self.tick, self._ticks, self._rate = tick, ticks, steps_per_second
        self._began = seconds - blend / steps_per_second
        beats = self._began * BEATS_A_SECOND, BEATS_A_SECOND / steps_per_second
        step = Vector4(*beats, tick % BEATS_ON_CLOCK, ticks)
        RenderingServer.global_shader_parameter_set("shown_step", step)

    @property
    def blend(self) -> float:
        return min((seconds - self._began) * self._rate, 1.0)

    @property
    def moment(self) -> float:
        """The tick that this frame shows, with its fraction."""
        return self.tick + self.blend * self._ticks
