"""One of a stage's enemies, on the page before a battle."""

from baluarte.nodes.campaign import abilities, enemy_looks, wording
from baluarte.nodes.common.lookup import child, find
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
        self._portrait.texture = enemy_looks.portrait(enemy)
        self._name.text = tr(f"enemy.{enemy.id}.name")
        self._health.put(wording.points(enemy.health))
        self._attack.put(wording.attack(enemy))

    def show_habits(self, enemy: EnemyKind, usual_speed: int) -> None:
        """Its traits, and its speed if that is not the usual one."""
        habits = abilities.trait_names(enemy)
        if enemy.speed_per_tick and enemy.speed_per_tick != usual_speed:
            habits.insert(0, f"{tr('stat.speed')} {wording.speed(enemy.speed_per_tick)}")
        label = find(self, Label, "%Habits")
        label.text, label.visible = " · ".join(habits), bool(habits)

    def show_resistances(self, enemy: EnemyKind) -> None:
        for magic in MAGICS:
            text, style = wording.resistance(enemy.resistance[magic])
            find(self, MenuStat, f"%{magic.capitalize()}").put(text, style=style)
