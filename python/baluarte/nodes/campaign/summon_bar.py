"""The three slots, the white box with the wait, and the red box with the next unit."""

import math
from functools import partial

from baluarte.app.campaign.progress import unlocked_summons
from baluarte.nodes.audio import sound
from baluarte.nodes.campaign import cards, looks
from baluarte.nodes.common import controls, motion
from baluarte.nodes.common.lookup import child, find, icon, spawn
from baluarte.nodes.common.text import tr
from baluarte.nodes.hud.battle import Battle
from baluarte.nodes.hud.battle_part import BattlePart
from baluarte.nodes.hud.info_card import InfoCard
from baluarte.nodes.shell.game import game
from baluarte_rules.campaign import STAGES, CampaignMatch
from godot import Button, Color, Control, Label, TextureRect, export, exposed, signal


@exposed
class SummonBar(BattlePart[Battle[CampaignMatch]]):
    chosen = signal("slot")

    locked_tint = export(Color, default=Color(0.55, 0.52, 0.6))

    _filled = child(Control, "%Filled")
    _empty = child(Label, "%Empty")
    _slot_row = child(Control, "%Slots")
    _wait = child(Label, "%Wait")
    _white_box = child(Control, "%WhiteBox")
    _next = child(TextureRect, "%NextUnit")
    _card = child(InfoCard, "%SlotCard")

    def _ready(self) -> None:
        self.slots: list[Button] = []
        self._pointed: int | None = None
        self._selected: int | None = None
        bar = self.battle.match.state.bar
        self._filled.visible, self._empty.visible = bool(bar), not bar
        has_earned = self.battle.session.is_played and unlocked_summons(
            game().profile, game().ruleset
        )
        earns_first = self.battle.match.setup.stage == STAGES[0] and not has_earned
        self._empty.text = "hud.no_summons" if earns_first else "hud.no_summons_chosen"
        for index in range(len(bar)):
            slot = spawn("campaign/hud/slot", Button, self._slot_row)
            slot.name = f"Slot{index + 1}"
            slot.pressed.connect(partial(self.chosen.emit, index))
            for entered in (slot.mouse_entered, slot.focus_entered):
                entered.connect(partial(self._point, index))
            for exited in (slot.mouse_exited, slot.focus_exited):
                exited.connect(partial(self._point, None))
            self.slots.append(slot)

    def select(self, selected: int | None) -> None:
        self._selected = selected
        for index, slot in enumerate(self.slots):
            slot.set_pressed_no_signal(index == selected)
        self._show_card()

    def refresh(self) -> None:
        match = self.battle.match
        state = match.state
        if not self.slots:
            return
        if self.changed("units", (*state.bar, state.next_unit, controls.device)):
            self._next.texture = looks.summon_portrait(state.next_unit or "")
            for index, (slot, summon) in enumerate(zip(self.slots, state.bar, strict=True)):
                slot.icon = looks.summon_portrait(summon)
                find(slot, TextureRect, "Magic").texture = icon(match.setup.summons[summon].magic)
                key = controls.binding_name(f"slot_{index + 1}") if index < 3 else ""
                controls.mark_key(find(slot, Label, "Key"), key)
            self._show_card()
        seconds = math.ceil(match.lock_seconds_left)
        if self.changed("wait", seconds):
            self._wait.text = tr("common.seconds", seconds=seconds) if seconds else tr("hud.ready")
            self._slot_row.modulate = self.locked_tint if seconds else Color.WHITE
            if state.locked_until and 0 <= state.tick - state.locked_until < 10:
                sound.play("summon_ready")
                motion.bump(self._white_box)

    def _point(self, index: int | None) -> None:
        self._pointed = index
        self._show_card()

    def _show_card(self) -> None:
        if self._pointed is None or self._selected is not None:
            self._card.present(None)
            return
        match = self.battle.match
        card = cards.summon_card(match.setup, match.state.bar[self._pointed])
        self._card.present(card, self.slots[self._pointed].get_global_rect().grow(22), above=True)
