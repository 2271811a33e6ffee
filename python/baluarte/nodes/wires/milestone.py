"""Notes how far the ten-round run has got, which opens the first neighbourhood."""

from typing import cast

from baluarte.app.wires import progress
from baluarte.nodes.shell.game import game
from baluarte.nodes.wires.battle import WiresBattle
from godot import Node, exposed


@exposed
class Milestone(Node):
    def _ready(self) -> None:
        self._battle = cast(WiresBattle, self.owner)
        self._battle.round_cleared.connect(self._note)

    def _note(self) -> None:
        rounds = self._battle.match.state.rounds_completed
        if self._battle.session.earns_progress and rounds >= progress.OPENING_ROUND:
            game().update_profile(lambda profile: progress.with_rounds_cleared(profile, rounds))
