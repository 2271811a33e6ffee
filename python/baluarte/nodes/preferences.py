"""Puts the player's settings into effect."""

from baluarte.app.launch import LANGUAGES, Launch
from baluarte.app.settings import Settings
from baluarte.nodes import motion
from godot import OS, TranslationServer, Window


def apply(settings: Settings, launch: Launch, window: Window) -> None:
    system = OS.get_locale_language()
    language = launch.lang or settings.language or (system if system in LANGUAGES else "en")
    TranslationServer.set_locale(language)
    window.content_scale_factor = settings.interface_percent / 100
    motion.reduced = settings.reduced_motion
