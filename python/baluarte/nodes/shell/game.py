"""The autoload that outlives every screen: the stored data, and the way from screen to screen."""

import gc
from collections.abc import Callable
from pathlib import Path
from typing import Any, ClassVar

from msgspec.structs import replace

from baluarte.app import files, pack_texts, packs
from baluarte.app.launch import Launch
from baluarte.app.library import Library
from baluarte.app.profile import Profile, open_profile
from baluarte.app.session import Request
from baluarte.app.settings import Settings, open_settings
from baluarte.app.store import Store, Trouble
from baluarte.nodes.audio import sound
from baluarte.nodes.common import motion, pack_files, preparing, texture_detail
from baluarte.nodes.common.dialog import Dialog
from baluarte.nodes.common.layers import CURTAIN_LAYER, STILL_LAYER
from baluarte.nodes.common.lookup import child, file_name, has_scene, unload
from baluarte.nodes.common.text import say, tr, use_pack_texts
from baluarte.nodes.shell import preferences
from baluarte_rules import mode_of
from godot import OK, ColorRect, DisplayServer, Node, exposed, signal

_FADE_SECONDS = 0.18
_SHOWN_LAYERS = 2**32 - 1 - STILL_LAYER


def game() -> "Game":
    return Game.current


@exposed
class Game(Node):
    current: ClassVar["Game"]

    settings_changed = signal()
    packs_changed = signal()
    quitting = signal()
    """The last chance to save."""

    _curtain = child(ColorRect, "%Curtain")

    def __init__(self) -> None:
        Game.current = self
        self.launch = Launch()
        self.request: Request | None = None
        """The battle that is being opened or played."""
        self._profile = open_profile(files.home())
        self._settings = open_settings(files.home())
        self.library = Library(files.home())
        self.ruleset, self.broken_packs = packs.load(())
        self._next_scene: str | None = None
        self._is_hidden = False
        self._is_quitting = self._is_gone = self._is_opening = False
        self._notice: Dialog | None = None

    def _ready(self) -> None:
        preparing.worker = self
        self.get_tree().auto_accept_quit = False
        self.get_viewport().canvas_cull_mask = _SHOWN_LAYERS
        self.get_tree().scene_changed.connect(texture_detail.restore_all)
        self.get_window().close_requested.connect(self.quit)
        self.get_tree().scene_changed.connect(self._collect_after_battles)
        self.quitting.connect(self._profile.retry)
        self.quitting.connect(self._settings.retry)
        self.call_deferred("_name_window")
        self.apply_settings()
        self.call_deferred("_tell_troubles")
        self.get_tree().scene_changed.connect(self._pace_scenery)
        self.settings_changed.connect(self._pace_scenery)
        self.call_deferred("_pace_scenery")

    def _collect_after_battles(self) -> None:
        # A battle's objects refer to each other, and would otherwise linger for several more.
        if self.request is not None:
            gc.collect()

    def _pace_scenery(self) -> None:
        motion.pace_scenery(self.get_tree())

    def _notification(self, what: int) -> None:
        if what == self.NOTIFICATION_TRANSLATION_CHANGED:
            self.call_deferred("_name_window")

    def _name_window(self) -> None:
        # Through Window.title, a debug build of the engine adds "(DEBUG)".
        DisplayServer.window_set_title(self.get_window().title)

    @property
    def is_changing_scene(self) -> bool:
        return self._next_scene is not None

    def is_settled(self) -> bool:
        """Whether the screen last asked for is open, with all its preparing done."""
        return not (self.is_changing_scene or self._is_opening or preparing.is_under_way())

    @property
    def profile(self) -> Profile:
        return self._profile.value

    @property
    def settings(self) -> Settings:
        return self._settings.value

    @property
    def is_attended(self) -> bool:
        """False when the game runs for a program, which nobody could answer a dialog for."""
        return not (self.launch.headless or self.launch.screenshot)

    def update_profile(self, change: Callable[[Profile], Profile]) -> None:
        self._profile.update(change)
        self._tell_troubles()

    def update_settings(self, change: Callable[[Settings], Settings]) -> None:
        self._settings.update(change)
        self.apply_settings()
        self._tell_troubles()

    def start_afresh(self) -> Path | None:
        """Resets the profile. Returns the copy that is kept, or None if nothing could be done."""
        copy = self._profile.start_afresh()
        self._tell_troubles()
        return copy

    def apply_settings(self) -> None:
        preferences.apply(self.settings, self.launch, self.get_window())
        self.settings_changed.emit()

    def load_packs(self) -> None:
        """A bot plays with the command line's packs alone, as it does in `simulate`."""
        names = () if self.launch.bot else self.settings.packs
        paths = (*packs.switched_on(files.home(), names), *self.launch.pack)
        self.ruleset, self.broken_packs = packs.load(paths, pack_files.undecodable)
        contents = [pack.files for pack in self.ruleset.packs]
        pack_files.use(contents)
        use_pack_texts(pack_texts.merged(contents))
        unload()
        sound.forget_effects()
        self.packs_changed.emit()

    def switch_pack(self, path: Path, is_on: bool) -> None:
        def change(settings: Settings) -> Settings:
            name = packs.setting_of(path)
            others = tuple(each for each in settings.packs if each != name)
            return replace(settings, packs=(*others, name) if is_on else others)

        self.update_settings(change)
        self.load_packs()

    def _tell_troubles(self) -> None:
        stores: tuple[Store[Any], ...] = (self._profile, self._settings)
        for store in stores:
            for trouble in store.take_troubles():
                self.tell(trouble)

    def tell(self, trouble: Trouble) -> None:
        if self.is_attended and not self._is_gone:
            detail = say(trouble.cause) if trouble.cause else trouble.detail
            text = tr(f"trouble.{trouble.kind}", path=trouble.path, detail=detail)
            self._notice = Dialog.tell(self, "trouble.title", text)

    def play(self, request: Request) -> None:
        """Opens the stage's own scene, or else its mode's `any_stage`."""
        self.request = request
        mode = (
            request.recording.mode if request.recording else mode_of(request.stage, self.ruleset).id
        )
        own = f"{mode}/stages/{request.stage}"
        self.go(own if has_scene(own) else f"{mode}/any_stage")

    def go(self, scene: str) -> None:
        """Fades to `scenes/SCENE.tscn`."""
        already_fading, self._next_scene = self._next_scene, scene
        if already_fading:
            return
        seconds = self._fade_seconds
        tween = self.create_tween()
        tween.tween_property(
            self._curtain, "modulate:a", 1.0, seconds * (1 - self._curtain.modulate.a)
        )
        tween.tween_callback(
            lambda: preparing.load_parts(self, self._next_path, self._change_scene)
        )

    @property
    def _next_path(self) -> str:
        return f"res://scenes/{file_name(self._next_scene or '')}.tscn"

    @property
    def _fade_seconds(self) -> float:
        return _FADE_SECONDS if self.is_attended and not self.settings.reduced_motion else 0

    def _process(self, _delta: float) -> None:
        # Drawing all that lies behind the curtain would slow a weak machine down.
        is_hidden = preparing.is_under_way() and self._curtain.modulate.a == 1
        if is_hidden != self._is_hidden:
            self._is_hidden = is_hidden
            self.get_viewport().canvas_cull_mask = CURTAIN_LAYER if is_hidden else _SHOWN_LAYERS
        if preparing.is_under_way():
            preparing.work()
            self._pace_scenery()
        elif self._is_opening and self.get_tree().current_scene is not None:
            self._is_opening = False
            if not self.is_changing_scene:
                self.create_tween().tween_property(
                    self._curtain, "modulate:a", 0.0, self._fade_seconds
                )
        elif not self._is_opening:
            self.set_process(False)

    def _change_scene(self) -> None:
        path, self._next_scene = self._next_path, None
        self.get_tree().paused, self._is_opening = False, True
        self.set_process(True)
        current = self.get_tree().current_scene
        if current is not None and current.scene_file_path != path:
            unload()
        if self.get_tree().change_scene_to_file(path) != OK:
            raise LookupError(f"{path} is missing or damaged")

    def quit(self, status: int = 0) -> None:
        """If a last save fails, waits until the player has read so or asks to quit again."""
        if not self._is_quitting:
            self._is_quitting, self._notice = True, None
            self.quitting.emit()
            if self._notice is not None and not (status or self.launch.json):
                self._notice.closed.connect(self.quit)
                return
        if not self._is_gone:
            self._is_gone = True
            preparing.abandon()
            sound.after_silence(lambda: self.get_tree().quit(status))
