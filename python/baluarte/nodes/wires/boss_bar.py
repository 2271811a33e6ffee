"""A boss bird's health, with a notch wherever it will hop to another line."""

from baluarte.nodes.common.lookup import child, clear
from baluarte.nodes.common.text import out_of, tr
from baluarte.nodes.hud.battle import Battle
from baluarte.nodes.hud.battle_part import BattlePart
from baluarte_rules.wires import BOSSES, WiresMatch
from godot import ColorRect, Control, Label, Range, Vector2, exposed

_NOTCH_PIXELS = 3


@exposed
class WiresBossBar(BattlePart[Battle[WiresMatch]]):
    _name = child(Label, "%BossName")
    _health = child(Range, "%BossHealth")
    _hops = child(Control, "%Hops")

    def refresh(self) -> None:
        match = self.battle.match
        birds = (bird for line in match.state.lines for bird in line.birds)
        boss = next((bird for bird in birds if bird.kind in BOSSES), None)
        if not self.changed("boss", boss and (boss.kind, boss.health)):
            return
        self.visible = boss is not None
        if boss is None:
            return
        name = tr(f"wires.bird.{boss.kind}.name")
        self._name.text = f"{name}  {out_of(boss.health, boss.full_health)}"
        self._health.max_value, self._health.value = boss.full_health, boss.health
        hops = match.setup.birds[boss.kind].hops
        if self.changed("hops", hops):
            clear(self._hops)
            for hop in range(1, hops + 1):
                notch = ColorRect.new()
                notch.anchor_right = notch.anchor_left = hop / (hops + 1)
                notch.anchor_bottom = 1
                notch.custom_minimum_size = Vector2(_NOTCH_PIXELS, 0)
                self._hops.add_child(notch)
