"""The `Sound` autoload, which holds every player."""

from collections.abc import Callable
from functools import partial
from time import monotonic, sleep
from typing import ClassVar, TypeVar

from baluarte.nodes.audio import streams
from baluarte.nodes.audio.buttons import ButtonSounds
from baluarte.nodes.audio.effect_player import EffectPlayer
from baluarte.nodes.audio.music_player import MusicPlayer
from baluarte.nodes.common.lookup import child, children, find, spawn
from baluarte_rules import MODES
from godot import (
    AudioEffectHardLimiter,
    AudioServer,
    AudioStreamPlayer,
    BaseButton,
    Node,
    ResourceLoader,
    exposed,
    is_instance_id_valid,
)

Player = TypeVar("Player", bound=AudioStreamPlayer)

# A sound card that has stopped answering must not keep the game open.
_LONGEST_WAIT_SECONDS = 2.0
_WAIT_PER_FRAME_SECONDS = 0.01
_CEILING_DB = -1.0


@exposed
class Mixer(Node):
    current: ClassVar["Mixer"]

    _effects = child(Node, "Effects")
    _pieces = child(Node, "Music")

    def __init__(self) -> None:
        Mixer.current = self
        self._ready_effects: dict[str, EffectPlayer] = {}
        self._ready_pieces: dict[str, MusicPlayer] = {}
        self._piece: str | None = None
        self._stopped_playback_ids: list[int] = []
        self._after_silence: list[Callable[[], object]] = []
        self._give_up_at_seconds = 0.0
        self._is_silenced = False

    def _enter_tree(self) -> None:
        self.get_tree().node_added.connect(self._notice)

    def _exit_tree(self) -> None:
        self.get_tree().node_added.disconnect(self._notice)

    def _ready(self) -> None:
        self.set_process(False)
        # Not in the bus layout, where an effect makes the editor rewrite project.godot as it opens.
        limiter = AudioEffectHardLimiter()
        limiter.ceiling_db = _CEILING_DB
        AudioServer.add_bus_effect(0, limiter)
        for mode in MODES:
            if ResourceLoader.exists(f"res://scenes/{mode.id}/sounds.tscn"):
                self._take_players(spawn(f"{mode.id}/sounds", Node))

    def _take_players(self, sounds: Node) -> None:
        for group in (self._effects, self._pieces):
            for player in find(sounds, Node, group.name).get_children():
                player.set("owner", None)
                player.reparent(group)
        sounds.free()

    def _notice(self, node: Node) -> None:
        if isinstance(node, BaseButton):
            ButtonSounds(node, self.play).connect()

    def play(self, name: str) -> None:
        player = self.effect(name)
        if not self._is_silenced:
            player.play_if_rested()

    def effect(self, name: str) -> EffectPlayer:
        player = self._ready_effects.get(name)
        if player is None:
            recording = streams.load("audio", name)
            player = self._ready_effects[name] = _player(self._effects, EffectPlayer, name)
            player.take(streams.quick_to_start(recording))
        return player

    def forget_effects(self) -> None:
        self._ready_effects.clear()

    def music(self, name: str | None) -> None:
        if name == self._piece or self._is_silenced:
            return
        if name is not None:
            self._loaded_piece(name).fade_in()
        if self._piece is not None:
            self._ready_pieces[self._piece].fade_out()
        self._piece = name

    def _loaded_piece(self, name: str) -> MusicPlayer:
        piece = streams.load("music", name)
        player = self._ready_pieces.get(name)
        if player is None:
            player = self._ready_pieces[name] = _player(self._pieces, MusicPlayer, name)
            player.faded_out.connect(partial(self._unload, player))
        if player.stream is None:
            player.take(piece)
        return player

    def _unload(self, player: AudioStreamPlayer) -> None:
        self._forget_freed_playbacks()
        if player.has_stream_playback():
            self._stopped_playback_ids.append(player.get_stream_playback().get_instance_id())
        player.stop()
        player.set("stream", None)

    def _forget_freed_playbacks(self) -> None:
        self._stopped_playback_ids = list(filter(is_instance_id_valid, self._stopped_playback_ids))

    def after_silence(self, then: Callable[[], object]) -> None:
        self._is_silenced = True
        for group in (self._effects, self._pieces):
            for player in children(group, AudioStreamPlayer):
                if player.stream is not None:
                    # Only a playback that is sounding can be watched, yet older ones and those
                    # that have just ended linger too. A fresh, mute one outlasts them all.
                    player.volume_linear = 0.0
                    player.play()
                self._unload(player)
        self._after_silence.append(then)
        self._give_up_at_seconds = monotonic() + _LONGEST_WAIT_SECONDS
        self.set_process(True)

    def _process(self, delta: float) -> None:
        # A stopped playback is freed after the audio thread's next mix, on the wall's time.
        self._forget_freed_playbacks()
        if self._stopped_playback_ids and monotonic() < self._give_up_at_seconds:
            # Otherwise --fixed-fps would play minutes of the game meanwhile.
            sleep(_WAIT_PER_FRAME_SECONDS)
            return
        self.set_process(False)
        waiting, self._after_silence = self._after_silence, []
        for then in waiting:
            then()


def _player(group: Node, kind: type[Player], name: str) -> Player:
    """The player with this name; one that the scene lacks is a copy of the group's `Default`."""
    if not group.has_node(name):
        copy = find(group, kind, "Default").duplicate()
        copy.name = name
        group.add_child(copy)
    return find(group, kind, name)
