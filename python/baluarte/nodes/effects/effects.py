"""Short-lived sights on the field, which clear themselves away."""

from functools import partial

from baluarte.nodes.common import preparing
from baluarte.nodes.common.lookup import find, spawn
from baluarte.nodes.effects import clock, pose_table
from baluarte.nodes.effects.effect_batch import EffectBatch
from baluarte.nodes.effects.pool import Pool
from godot import AnimationPlayer, Engine, Label, Node2D, Tween, Vector2, export, exposed

_SLOWEST_FRAMES_A_SECOND = 20


@exposed
class Effects(Node2D):
    most_at_once = export(int, default=70)
    """At high speeds more would only cost time."""
    most_at_full_rate = export(int, default=6)
    """Any more are animated at each step of the rules, not at each frame."""

    def __init__(self) -> None:
        self._pool = Pool(self)
        self._players: dict[Node2D, tuple[AnimationPlayer, str, Vector2]] = {}
        self._guests: set[Node2D] = set()
        self._batches: dict[tuple[str, str], EffectBatch | None] = {}
        self._running_batches: set[EffectBatch] = set()
        self._seconds = 0.0
        clock.set_to(0)

    def _process(self, delta: float) -> None:
        self.advance(delta)

    def advance(self, seconds: float) -> None:
        self._seconds += seconds
        clock.set_to(self._seconds)
        for batch in tuple(self._running_batches):
            if not batch.show(self._seconds):
                self._running_batches.remove(batch)

    @property
    def has_room(self) -> bool:
        return len(self._pool.in_use) + len(self._guests) < self.most_at_once

    def expect(self, scene: str, animation: str = "") -> None:
        """Makes its batch behind the curtain, and not at its first showing."""
        preparing.later(self, partial(self._make_batch, scene, animation))

    def _make_batch(self, scene: str, animation: str) -> None:
        if (scene, animation) not in self._batches:
            poses = pose_table.of(scene, animation, self)
            self._batches[scene, animation] = EffectBatch(self, poses) if poses else None

    def play(self, name: str, at: Vector2, size: float = 1.0) -> None:
        """Shows `scenes/effects/NAME.tscn` until the animation that it autoplays ends."""
        self.show_scene(f"effects/{name}", at, size)

    def show_scene(self, scene: str, at: Vector2, size: float, animation: str = "") -> None:
        """As `perform`, for a caller that has no use for the node."""
        self._make_batch(scene, animation)
        batch = self._batches[scene, animation]
        if batch is None:
            self.perform(scene, at, Vector2(size, size), animation)
        elif len(batch) < self.most_at_once:
            batch.start(at, size, self._seconds)
            self._running_batches.add(batch)

    def perform(
        self, scene: str, at: Vector2, scale: Vector2, animation: str = ""
    ) -> Node2D | None:
        """Shows any scene until that animation, or else the one it autoplays, ends."""
        if not self.has_room:
            return None
        effect, is_new = self._pool.take(scene)
        effect.set_position(at)
        if is_new:
            player = find(effect, AnimationPlayer, "AnimationPlayer")
            player.animation_finished.connect(lambda _name: self._pool.give_back(effect))
            self._players[effect] = player, animation or player.autoplay, effect.scale
        player, remembered, own_scale = self._players[effect]
        effect.set_scale(own_scale * scale)
        player.set_callback_mode_process(self._affordable_pace())
        if animation or not is_new:
            player.play(remembered)
            player.seek(0, True)
        return effect

    def _affordable_pace(self) -> int:
        is_busy = len(self._pool.in_use) > self.most_at_full_rate
        if is_busy and Engine.get_physics_ticks_per_second() >= _SLOWEST_FRAMES_A_SECOND:
            return AnimationPlayer.ANIMATION_CALLBACK_MODE_PROCESS_PHYSICS
        return AnimationPlayer.ANIMATION_CALLBACK_MODE_PROCESS_IDLE

    def keep_until_finished(self, effect: Node2D) -> None:
        self._host(effect)
        player = find(effect, AnimationPlayer, "AnimationPlayer")
        player.animation_finished.connect(lambda _name: self._dismiss(effect))

    def say(self, text: str, at: Vector2) -> None:
        """Words that rise and fade."""
        words = spawn("effects/floating_text", Node2D)
        self._host(words)
        words.position = at
        find(words, Label, "Text").text = text
        tween = words.create_tween()
        rise = tween.tween_property(words, "position", at + Vector2(0, -46), 1.0)
        rise.set_ease(Tween.EASE_OUT).set_trans(Tween.TRANS_CUBIC)
        tween.tween_property(words, "modulate:a", 0.0, 0.3)
        tween.tween_callback(lambda: self._dismiss(words))

    def clear(self) -> None:
        while self._running_batches:
            self._running_batches.pop().stop()
        for effect in list(self._pool.in_use):
            self._pool.give_back(effect)
        for guest in list(self._guests):
            self._dismiss(guest)

    def _host(self, guest: Node2D) -> None:
        self._guests.add(guest)
        self.add_child(guest)

    def _dismiss(self, guest: Node2D) -> None:
        self._guests.discard(guest)
        guest.queue_free()
