"""One of a stage's enemies, on the page before a battle."""

from baluarte.nodes.campaign import wording
from baluarte.nodes.common.lookup import art, child, find
from baluarte.nodes.common.text import tr
from baluarte.nodes.menus.stat import MenuStat
from baluarte_rules.campaign import MAGICS, EnemyKind
from godot import Label, PanelContainer, TextureRect, exposed


@exposed
class EnemyCard(PanelContainer):
    _portrait = child(TextureRect, "%Portrait")
    _name = child(Label, "%Name")
    _health = child(MenuStat, "%Health")
    _attack = child(MenuStat, "%Attack")

    def introduce(self, enemy: EnemyKind) -> None:
        self.name = enemy.weight
        self._portrait.texture = art(f"portraits/enemy_{enemy.id}")
        self._name.text = tr(f"enemy.{enemy.id}.name")
        self._health.put(wording.points(enemy.health))
        self._attack.put(wording.attack(enemy))

    def show_resistances(self, enemy: EnemyKind) -> None:
        for magic in MAGICS:
            text, style = wording.resistance(enemy.resistance[magic])
            find(self, MenuStat, f"%{magic.capitalize()}").put(text, style=style)
