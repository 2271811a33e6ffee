"""The time by which shaders play effects and rigs. The battle's `Effects` keeps it going."""

from godot import RenderingServer

BEATS_A_SECOND = 120

seconds = 0.0


def set_to(now_seconds: float) -> None:
    global seconds
    seconds = now_seconds
    RenderingServer.global_shader_parameter_set("effect_clock", seconds * BEATS_A_SECOND)
