"""Icicles under each cable, as long as its ice is heavy."""

from baluarte.nodes.common.lookup import children
from baluarte.nodes.wires.twists.view import TwistView
from baluarte_rules.wires import WiresMatch
from godot import Line2D, PackedVector2Array, export, exposed


@exposed
class Ice(TwistView):
    thinnest_pixels = export(float, default=36.0)
    thickest_pixels = export(float, default=140.0)

    def _build(self, match: WiresMatch) -> None:
        self._coats = children(self, Line2D)

    def _show(self, match: WiresMatch) -> None:
        growth = (self.thickest_pixels - self.thinnest_pixels) / max(1, self.twist.most_ice)
        for coat, cable, line in zip(self._coats, self.cables, match.state.lines, strict=True):
            coat.visible = line.ice > 0 and line.restrung_at is None
            coat.width = self.thinnest_pixels + growth * line.ice
            coat.points = PackedVector2Array(cable.stretch(0, cable.length))
