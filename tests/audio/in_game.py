"""Runs inside the engine: uses the real `Sound` autoload, and prints what it saw as JSON."""

import json
import time

from baluarte.nodes.audio import sound
from godot import (
    OS,
    AudioServer,
    Button,
    InputEventAction,
    InputEventMouseMotion,
    Node,
    ResourceLoader,
    Vector2,
    exposed,
)

LONGEST_WAIT_SECONDS = 10


def wait_until(condition):
    give_up_at = time.monotonic() + LONGEST_WAIT_SECONDS
    while not condition() and time.monotonic() < give_up_at:
        time.sleep(0.005)
        yield
    return bool(condition())


def error_of(call, name):
    try:
        call(name)
    except LookupError as error:
        return str(error)
    return None


@exposed
class InGame(Node):
    def _ready(self):
        self.process_mode = self.PROCESS_MODE_ALWAYS
        self.get_tree().paused = True
        self.seen = {}
        self.steps = getattr(self, OS.get_cmdline_user_args()[0])()

    def _process(self, delta):
        if next(self.steps, "over") == "over":
            self.set_process(False)
            print(json.dumps(self.seen))
            sound.after_silence(self.get_tree().quit)
            sound.play("victory")
            sound.music("desert")

    def player(self, path):
        return self.get_node(f"/root/Sound/{path}")

    def last_started(self, name):
        player = self.player(f"Effects/{name}")
        return player.has_stream_playback() and player.get_stream_playback().get_instance_id()

    def sounds(self, name, action):
        self.player(f"Effects/{name}").stop()
        action()
        return bool(self.last_started(name))

    def din(self):
        for player in self.player("Effects").get_children():
            if player.name != "Default":
                sound.play(player.name)
        sound.music("menu")
        yield
        sound.music("ice")

    def effects(self):
        self.seen["unknown"] = error_of(sound.play, "kazoo")
        self.player("Effects/shot_a").shortest_gap_seconds = 60
        started = set()
        for _ in range(40):
            sound.play("shot_a")
            started.add(self.last_started("shot_a"))
        self.seen["started_of_forty"] = len(started - {False})
        self.seen["pitch_scale"] = self.player("Effects/shot_a").stream.random_pitch
        self.player("Effects/victory").free()
        sound.play("victory")
        self.seen["bus_without_a_player"] = self.player("Effects/victory").bus
        self.seen["is_heard"] = yield from self.heard_on("Effects")
        self.seen["master_effect"] = AudioServer.get_bus_effect(0, 0).get_class()

    def heard_on(self, bus):
        index = AudioServer.get_bus_index(bus)
        return wait_until(lambda: AudioServer.get_bus_peak_volume_left_db(index, 0) > -45)

    def music(self):
        menu, forest = self.player("Music/menu"), self.player("Music/forest")
        self.seen["loaded_unasked"] = ResourceLoader.has_cached("res://assets/music/menu.ogg")
        full_volume = menu.volume_linear
        sound.music("menu")
        playback_id = menu.get_stream_playback().get_instance_id()
        self.seen["unknown"] = error_of(sound.music, "polka")
        self.seen["fades_in"] = yield from wait_until(lambda: menu.volume_linear >= full_volume)
        self.seen["is_heard"] = yield from self.heard_on("Music")
        for name in ("menu", None, "menu"):
            sound.music(name)
            yield
        self.seen["carries_on"] = menu.get_stream_playback().get_instance_id() == playback_id
        menu.seek(menu.stream.get_length() - 0.2)
        self.seen["loops"] = yield from wait_until(lambda: 0.1 < menu.get_playback_position() < 9)
        sound.music("forest")
        yield from wait_until(lambda: forest.volume_linear > 0.1)
        self.seen["overlaps"] = menu.playing and 0.1 < menu.volume_linear < full_volume
        self.seen["unloads"] = yield from wait_until(
            lambda: not ResourceLoader.has_cached("res://assets/music/menu.ogg")
        )
        sound.music(None)
        self.seen["falls_silent"] = yield from wait_until(lambda: not forest.playing)

    def buttons(self):
        for name in ("click", "hover"):
            self.player(f"Effects/{name}").shortest_gap_seconds = 0
        button = Button.new()
        button.size = Vector2(100, 100)
        self.add_child(button)
        self.remove_child(button)
        self.add_child(button)
        yield
        self.seen["connections"] = len(button.get_signal_connection_list("pressed"))
        self.seen["hidden_focus"] = self.sounds("hover", lambda: button.grab_focus(hide_focus=True))
        button.release_focus()
        self.seen["focus"] = self.sounds("hover", button.grab_focus)
        self.seen["press"] = self.sounds("click", self.accept)
        button.set_meta("silent", True)
        self.seen["silent_press"] = self.sounds("click", self.accept)
        self.seen["hover"] = self.sounds("hover", self.point)
        button.disabled = True
        self.seen["disabled_hover"] = self.sounds("hover", self.point)
        button.free()

    def accept(self):
        for pressed in (True, False):
            event = InputEventAction.new()
            event.action, event.pressed = "ui_accept", pressed
            self.get_viewport().push_input(event)

    def point(self):
        for position in (Vector2(500, 500), Vector2(20, 20)):
            event = InputEventMouseMotion.new()
            event.position = position
            self.get_viewport().push_input(event, True)
