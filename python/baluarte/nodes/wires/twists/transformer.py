"""The transformer's lamps fill as it charges, and it arcs when it is ready."""

from baluarte.nodes.audio import sound
from baluarte.nodes.common import motion
from baluarte.nodes.common.lookup import child
from baluarte.nodes.wires.twists.view import TwistView
from baluarte_rules.wires import WiresMatch
from godot import Range, Sprite2D, exposed

_FLICKER_TICKS = 4


@exposed
class Transformer(TwistView):
    _charge = child(Range, "Charge")
    _arcs = child(Sprite2D, "Arcs")

    def _show(self, match: WiresMatch) -> None:
        left = max(0, match.state.surge_ready_at - match.tick)
        if not (left or self._arcs.visible or self.battle.session.paused):
            sound.play("wires_hum")
        self._charge.value = 1 - left / self.twist.surge_ticks
        self._arcs.visible = not left
        self._arcs.flip_h = not motion.reduced and match.tick // _FLICKER_TICKS % 2 == 1
