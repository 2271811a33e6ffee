"""Puts the player's settings into effect."""

from baluarte.app.launch import LANGUAGES, Launch
from baluarte.app.settings import Settings
from baluarte.nodes.common import bindings, motion
from baluarte.nodes.common.lookup import art
from baluarte.nodes.common.text import use_language
from godot import OS, AudioServer, DisplayServer, Input, Vector2, Window

_CURSOR_TIP = (2, 2)

_applied_bindings: tuple[dict[str, int], dict[str, str]] = ({}, {})
_has_cursor = False


def apply(settings: Settings, launch: Launch, window: Window) -> None:
    system = OS.get_locale_language()
    language = launch.lang or settings.language or (system if system in LANGUAGES else "en")
    use_language(language)
    window.content_scale_factor = settings.interface_percent / 100
    motion.reduced = settings.reduced_motion
    set_volume("Music", settings.music_percent)
    set_volume("Effects", settings.effects_percent)
    _bind(settings.keys, settings.buttons)
    if DisplayServer.get_name() != "headless":
        _set_cursor()


def window_mode(settings: Settings, launch: Launch) -> str:
    return "windowed" if launch.size or launch.screenshot else settings.window


def set_volume(bus: str, percent: int) -> None:
    index = AudioServer.get_bus_index(bus)
    if index >= 0:
        AudioServer.set_bus_mute(index, percent == 0)
        # Squared, so that the slider's steps sound about even.
        AudioServer.set_bus_volume_linear(index, (max(percent, 1) / 100) ** 2)


def _bind(keys: dict[str, int], buttons: dict[str, str]) -> None:
    global _applied_bindings
    if (keys, buttons) != _applied_bindings:
        _applied_bindings = keys, buttons
        bindings.install(keys, buttons)


def _set_cursor() -> None:
    global _has_cursor
    if not _has_cursor:
        _has_cursor = True
        image = art("ui/cursor").get_image()
        image.clear_mipmaps()
        Input.set_custom_mouse_cursor(image, Input.CURSOR_ARROW, Vector2(*_CURSOR_TIP))
