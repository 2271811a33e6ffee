"""The boss's name and health, and what to do about the move that it is signalling."""

from baluarte.nodes.common import motion
from baluarte.nodes.common.lookup import child
from baluarte.nodes.common.text import number, tr
from baluarte.nodes.hud.battle_part import BattlePart
from baluarte.nodes.hud.info_card import keep_on_screen
from baluarte.nodes.siege.battle import SiegeBattle
from baluarte.nodes.siege.space import portrait, to_pixels
from baluarte_rules.siege import shown_health
from godot import Label, Range, TextureRect, Vector2, exposed

_ABOVE_BOSS = 240
_BELOW_BAR = 100


@exposed
class BossBar(BattlePart[SiegeBattle]):
    _portrait = child(TextureRect, "%Portrait")
    _name = child(Label, "%BossName")
    _health = child(Label, "%BossHealth")
    _bar = child(Range, "%BossBar")
    _move = child(Label, "%Move")

    def refresh(self) -> None:
        match = self.battle.match
        boss, body = match.state.boss, match.boss_body
        if self.changed("shown", body is not None):
            self.visible = body is not None
            self._portrait.texture = portrait(match.setup.boss)
            self._name.text = tr(f"siege.{match.setup.boss}.name")
        if boss is None or body is None:
            return
        if self.changed("health", body.health):
            self._health.text = number(shown_health(body.health))
            self._bar.value = body.health / body.full_health
        if self.changed("move", boss.move):
            self._move.text = tr(f"siege.move.{boss.move}.warning") if boss.move else ""
            motion.bump(self._move)
        if boss.move:
            # Over the boss, where the players are already looking.
            above = self.battle.camera.to_screen * to_pixels(body.x, body.y, _ABOVE_BOSS)
            self._move.reset_size()
            corner = above - self._move.size / 2
            keep_on_screen(self._move, Vector2(corner.x, max(corner.y, _BELOW_BAR)))
