"""The mast at which birds change lines."""

from baluarte.nodes.wires.twists.view import TwistView
from baluarte_rules.wires import WiresMatch
from godot import Vector2, exposed


@exposed
class Crosspiece(TwistView):
    def _build(self, match: WiresMatch) -> None:
        self.position = Vector2(self.cables[0].point(self.twist.crossing).x, self.position.y)
