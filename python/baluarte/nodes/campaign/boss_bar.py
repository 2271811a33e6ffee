"""A boss's health by phases, and its move: what it does, when, and how to stop it."""

import math

from baluarte.app.campaign.boss_watch import BossView, bosses_of, is_overtime
from baluarte.nodes.campaign import enemy_looks, move_words
from baluarte.nodes.campaign.battle import CampaignBattle
from baluarte.nodes.common import motion
from baluarte.nodes.common.lookup import child, children
from baluarte.nodes.common.text import number, tr
from baluarte.nodes.hud.battle_part import BattlePart
from baluarte.nodes.hud.making_way import MakingWay
from baluarte_rules.campaign import TICKS_PER_SECOND, shown_health
from godot import Control, Label, ProgressBar, TextureRect, exposed


@exposed
class BossBar(BattlePart[CampaignBattle]):
    follows_every_step = True

    _panel = child(Control, "Panel")
    _portrait = child(TextureRect, "%Portrait")
    _name = child(Label, "%BossName")
    _health = child(Label, "%BossHealth")
    _phases = child(Control, "%Phases")
    _move = child(Label, "%Move")
    _stagger = child(Label, "%Stagger")
    _advice = child(Label, "%Advice")
    _overtime = child(Label, "%Overtime")

    def _ready(self) -> None:
        self._way = MakingWay(self._panel)
        self._panel.minimum_size_changed.connect(self._settle)
        self.battle.camera.refitted.connect(self._settle)

    def refresh(self) -> None:
        match = self.battle.match
        bosses = bosses_of(match)
        boss = min(bosses, key=lambda each: each.signal is None, default=None)
        if self.changed("boss", boss and (boss.enemy.id, boss.phase)):
            self.visible = boss is not None
            if boss:
                self._introduce(boss)
        if boss is None:
            return
        if self.changed("health", (boss.enemy.id, shown_health(boss.enemy.health))):
            self._show_health(boss)
        signal, move = boss.signal, move_words.name(boss.move)
        seconds = signal and math.ceil(signal.ticks_left / TICKS_PER_SECOND)
        damage = signal and shown_health(signal.to_stagger)
        if self.changed("signal", (move, boss.phase, seconds, damage)):
            phase = tr("boss.phase", number=boss.phase + 1, phases=len(boss.moves))
            self._move.text = tr("boss.move_in", move=move, seconds=seconds) if signal else move
            self._move.theme_type_variation = "WarningLabel" if signal else "SmallNumberLabel"
            self._stagger.text = tr("boss.to_stagger", damage=damage) if signal else phase
        if self.changed("overtime", is_overtime(match)):
            self._overtime.visible = is_overtime(match)

    def _introduce(self, boss: BossView) -> None:
        self._portrait.texture = enemy_looks.portrait(boss.kind)
        self._name.text = tr(f"enemy.{boss.kind.id}.name")
        self._advice.text = f"{move_words.text(boss.move)} {move_words.answers(boss.move)}"
        self._settle()
        motion.bump(self._portrait)

    def _show_health(self, boss: BossView) -> None:
        health, count = boss.enemy.health, len(boss.moves)
        self._health.text = number(shown_health(health))
        phases_left = health * count / self.battle.match.full_health(boss.enemy)
        for index, bar in enumerate(children(self._phases, ProgressBar)):
            bar.visible, bar.value = index < count, phases_left - index

    def _settle(self) -> None:
        if self.visible:
            self._way.place()
