"""A sound of the place, played again and again."""

from baluarte.nodes.audio import sound
from godot import Timer, export, exposed


@exposed
class Ambience(Timer):
    effect = export(str, default="")

    def _ready(self) -> None:
        sound.expect(self.effect)
        self.timeout.connect(lambda: sound.play(self.effect))
