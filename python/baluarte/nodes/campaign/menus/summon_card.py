"""A summon to take or leave, with what it does to the stage's enemies."""

from collections.abc import Sequence

from baluarte.nodes.campaign import enemy_looks, looks, wording
from baluarte.nodes.common.lookup import child, children, icon
from baluarte.nodes.common.text import tr
from baluarte.nodes.menus.stat import MenuStat
from baluarte_rules.campaign import EnemyKind, SummonKind
from godot import Button, Color, Control, Label, TextureRect, exposed

_FADED = (0.72, 0.68, 0.72, 0.6)


@exposed
class SummonCard(Button):
    _portrait = child(TextureRect, "%Portrait")
    _name = child(Label, "%Name")
    _magic = child(MenuStat, "%Magic")
    _times = child(Control, "%Times")
    _stay = child(MenuStat, "%Stay")
    _lock = child(MenuStat, "%Lock")
    _damage = child(Control, "%Damage")
    _cells = child(Control, "%Damage/Cells")
    _locked = child(Control, "%Locked")
    _earn = child(Label, "%Earn")

    def show_summon(self, summon: SummonKind) -> None:
        self._introduce(summon)
        self._stay.put(wording.seconds(summon.stay_ticks))
        self._lock.put(wording.seconds(summon.lock_ticks))

    def show_damage(self, enemies: Sequence[EnemyKind]) -> None:
        """To three enemies at most."""
        cells = children(self._cells, MenuStat)
        for place, cell in enumerate(cells):
            cell.visible = place < len(enemies)
        for cell, enemy in zip(cells, enemies, strict=False):
            text, style = wording.spell_damage(self._summon, enemy)
            cell.put(text, enemy_looks.portrait(enemy), style)

    def show_locked(self, summon: SummonKind, is_this_stages_prize: bool) -> None:
        self._introduce(summon)
        self.theme_type_variation = "LockedCardButton"
        self._times.hide()
        self._damage.hide()
        self._locked.show()
        if is_this_stages_prize:
            self._earn.text = "briefing.win_here"
            self._earn.theme_type_variation = "GoodLabel"
        else:
            self._earn.text = tr("briefing.win", stage=wording.stage_that_earns(summon.id))
            for part in (self._portrait, self._name, self._magic):
                part.modulate = Color(*_FADED)

    def _introduce(self, summon: SummonKind) -> None:
        self._summon = summon
        self._portrait.texture = looks.summon_portrait(summon.id)
        self._name.text = tr(f"summon.{summon.id}.name")
        self._magic.put(f"magic.{summon.magic}.gist", icon(summon.magic))
