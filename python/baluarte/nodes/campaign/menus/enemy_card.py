"""One of the first stage's enemies, shown large."""

from baluarte.nodes.campaign import enemy_looks, wording
from baluarte.nodes.common.lookup import child
from baluarte.nodes.common.text import tr
from baluarte.nodes.menus.stat import MenuStat
from baluarte_rules.campaign import EnemyKind
from godot import Label, PanelContainer, TextureRect, exposed


@exposed
class EnemyCard(PanelContainer):
    _portrait = child(TextureRect, "%Portrait")
    _name = child(Label, "%Name")
    _health = child(MenuStat, "%Health")
    _attack = child(MenuStat, "%Attack")

    def introduce(self, enemy: EnemyKind) -> None:
        self.name = enemy.weight
        self._portrait.texture = enemy_looks.portrait(enemy)
        self._name.text = tr(f"enemy.{enemy.id}.name")
        self._health.put(wording.points(enemy.health))
        self._attack.put(wording.attack(enemy))
