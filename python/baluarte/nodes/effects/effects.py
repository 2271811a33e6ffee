"""Short-lived sights on the field, which clear themselves away."""

from baluarte.nodes.wiring import clear, find, spawn
from godot import AnimationPlayer, Label, Node2D, Tween, Vector2, export, exposed


@exposed
class Effects(Node2D):
    most_at_once = export(int, default=70)
    """At high speeds more would only cost time."""

    @property
    def has_room(self) -> bool:
        return self.get_child_count() < self.most_at_once

    def play(self, name: str, at: Vector2, size: float = 1.0) -> None:
        """Shows `scenes/effects/NAME.tscn` until its animation ends."""
        if self.has_room:
            effect = spawn(f"effects/{name}", Node2D)
            effect.position = at
            if size != 1.0:
                effect.scale = Vector2(size, size)
            self.keep_until_finished(effect)

    def keep_until_finished(self, effect: Node2D) -> None:
        self.add_child(effect)
        player = find(effect, AnimationPlayer, "AnimationPlayer")
        player.animation_finished.connect(lambda _name: effect.queue_free())

    def say(self, text: str, at: Vector2) -> None:
        """Words that rise and fade."""
        words = spawn("effects/floating_text", Node2D, self)
        words.position = at
        find(words, Label, "Text").text = text
        tween = words.create_tween()
        rise = tween.tween_property(words, "position", at + Vector2(0, -46), 1.0)
        rise.set_ease(Tween.EASE_OUT).set_trans(Tween.TRANS_CUBIC)
        tween.tween_property(words, "modulate:a", 0.0, 0.3)
        tween.tween_callback(words.queue_free)

    def clear(self) -> None:
        clear(self)
