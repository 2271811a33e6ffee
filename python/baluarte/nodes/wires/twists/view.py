"""What the twists' views share."""

from typing import cast

from baluarte.nodes.wires.battle import WiresBattle
from baluarte_rules.wires import Twist, WiresMatch
from godot import Node2D


class TwistView(Node2D):
    """Draws from the match's state alone, so a rewind needs no care."""

    def _ready(self) -> None:
        self.battle = cast(WiresBattle, self.owner)
        self.cables = self.battle.field.cables
        self.twist = cast(Twist, self.battle.match.setup.twist)
        self._build(self.battle.match)

    def _process(self, _delta: float) -> None:
        if not self.battle.session.is_loading:
            self._show(self.battle.match)

    def _build(self, match: WiresMatch) -> None:
        """Places what the setup fixes."""

    def _show(self, match: WiresMatch) -> None:
        """Draws one frame."""
