"""What a player with no summons sees before a battle: its enemies, and its prize."""

from baluarte.nodes.campaign import looks, wording
from baluarte.nodes.campaign.menus.enemy_card import EnemyCard
from baluarte.nodes.common.lookup import child, icon, spawn
from baluarte.nodes.common.text import tr
from baluarte.nodes.menus.stat import MenuStat
from baluarte.nodes.shell.game import game
from baluarte_rules.campaign import enemy_kinds, summon_kinds, summon_unlocked_by
from godot import Container, HBoxContainer, Label, TextureRect, exposed


@exposed
class FirstBattle(HBoxContainer):
    _enemies = child(Container, "%Cards")
    _portrait = child(TextureRect, "%PrizePortrait")
    _name = child(Label, "%PrizeName")
    _magic = child(MenuStat, "%PrizeMagic")
    _effect = child(Label, "%PrizeEffect")

    def show_stage(self, stage: str) -> None:
        for enemy in enemy_kinds(stage, game().ruleset):
            card = spawn("campaign/menus/large_enemy_card", EnemyCard, self._enemies)
            card.introduce(enemy)
        summon = summon_unlocked_by(stage, game().ruleset)
        assert summon is not None
        prize = summon_kinds(game().ruleset)[summon]
        self._portrait.texture = looks.summon_portrait(prize.id)
        self._name.text = tr(f"summon.{prize.id}.name")
        self._magic.put(f"magic.{prize.magic}.name", icon(prize.magic))
        self._effect.text = wording.effect(prize.magic)
