"""Follows one enemy with a card of its health, resistances and effects."""

from baluarte.nodes.audio import sound
from baluarte.nodes.campaign import cards
from baluarte.nodes.campaign.battle import CampaignBattle
from baluarte.nodes.common.lookup import child
from baluarte.nodes.hud.battle_part import BattlePart
from baluarte.nodes.hud.info_card import InfoCard
from godot import Node2D, Rect2, Vector2, exposed


@exposed
class Inspector(BattlePart[CampaignBattle]):
    _card = child(InfoCard, "Card")
    _marker = child(Node2D, "%EnemyMarker")

    def __init__(self) -> None:
        self.enemy: int | None = None

    def inspect(self, enemy: int | None) -> None:
        self.enemy = enemy
        if enemy is not None:
            sound.play("select")
        self.refresh()

    def inspect_next(self) -> None:
        """From the oldest enemy to the youngest, then none."""
        later = (e for e in self.battle.match.state.enemies if self.enemy is None or e > self.enemy)
        self.inspect(next(later, None))

    def forget(self) -> None:
        self.enemy = None

    def refresh(self) -> None:
        match = self.battle.match
        enemy = None if self.enemy is None else match.state.enemies.get(self.enemy)
        if self.changed("enemy", enemy and enemy.id):
            self._marker.visible = enemy is not None
            self._card.present(None)
            self._subject: Rect2 | None = None
        if enemy is None:
            self.enemy = None
            return
        x, y, _, height = self.battle.field.crowd.figure_of(enemy)
        self._marker.position = Vector2(x, y)
        self._marker.scale = Vector2.ONE * (height / 100 + 0.1)
        # The card moves only when its enemy has walked well away, so that it can be read.
        on_screen = self.battle.camera.to_screen * Vector2(x, y)
        if self._subject is None or not self._subject.grow(-40).has_point(on_screen):
            self._subject = Rect2(on_screen, Vector2()).grow(170)
        self._card.present(cards.enemy_card(match, enemy), self._subject)
