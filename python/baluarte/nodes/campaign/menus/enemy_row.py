"""One of a stage's enemies, on the page before a battle."""

from baluarte.nodes.campaign import abilities, enemy_looks, wording
from baluarte.nodes.common.lookup import child, file_name
from baluarte.nodes.common.text import tr
from baluarte.nodes.menus.stat import MenuStat
from baluarte_rules.campaign import MAGICS, EnemyKind
from godot import Button, Label, TextureRect, exposed


def _resistances(enemy: EnemyKind) -> str:
    amounts = {tr(f"magic.{magic}.name").lower(): enemy.resistance[magic] for magic in MAGICS}
    sizes = {name: f"{name} {wording.points(abs(each or 0))}" for name, each in amounts.items()}
    lists = {
        "briefing.weak_to": [sizes[name] for name, each in amounts.items() if each and each < 0],
        "briefing.resists": [sizes[name] for name, each in amounts.items() if each and each > 0],
        "briefing.immune": [name for name, each in amounts.items() if each is None],
    }
    return " ".join(tr(key, magics=", ".join(names)) for key, names in lists.items() if names)


@exposed
class EnemyRow(Button):
    _portrait = child(TextureRect, "%Portrait")
    _name = child(Label, "%Name")
    _habits = child(Label, "%Habits")
    _health = child(MenuStat, "%Health")

    def introduce(self, enemy: EnemyKind, usual_speed: int, is_guest: bool) -> None:
        self.name = f"enemy_{file_name(enemy.id)}"
        self._portrait.texture = enemy_looks.portrait(enemy)
        self._name.text = tr(f"enemy.{enemy.id}.name")
        self._health.put(wording.points(enemy.health))
        habits = [tr("briefing.guest")] * is_guest + abilities.trait_names(enemy)
        if enemy.speed_per_tick and enemy.speed_per_tick != usual_speed:
            habits.append(f"{tr('stat.speed')} {wording.speed(enemy.speed_per_tick)}")
        self._habits.text, self._habits.visible = " · ".join(habits), bool(habits)
        attack = tr("briefing.attack", attack=wording.attack(enemy))
        self.explanation = f"{abilities.of_enemy(enemy)} {attack} {_resistances(enemy)}".strip()
