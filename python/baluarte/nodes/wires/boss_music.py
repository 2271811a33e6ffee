"""Plays the bosses' piece for as long as one is on the lines."""

from typing import cast

from baluarte.nodes.audio import sound
from baluarte.nodes.wires.battle import WiresBattle
from baluarte_rules.wires import BOSSES
from godot import Node, exposed


@exposed
class WiresBossMusic(Node):
    def _ready(self) -> None:
        self._battle = cast(WiresBattle, self.owner)
        self._had_boss = False

    def _process(self, _delta: float) -> None:
        battle = self._battle
        if battle.session.is_loading or battle.match.outcome:
            return
        has_boss = any(b.kind in BOSSES for line in battle.match.state.lines for b in line.birds)
        if has_boss != self._had_boss:
            self._had_boss = has_boss
            sound.music("wires_boss" if has_boss else battle.music)
