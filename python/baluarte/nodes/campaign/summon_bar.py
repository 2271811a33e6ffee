"""The three slots, the white box with the wait, the red box with the next unit, and Repeat."""

import math
from functools import partial

from baluarte.app.campaign import loadout_magic
from baluarte.app.campaign.progress import unlocked_summons
from baluarte.nodes.audio import sound
from baluarte.nodes.campaign import cards, looks, talent_wording
from baluarte.nodes.common import controls, motion
from baluarte.nodes.common.lookup import child, find, icon, spawn
from baluarte.nodes.common.text import tr
from baluarte.nodes.hud.battle import Battle
from baluarte.nodes.hud.battle_part import BattlePart
from baluarte.nodes.hud.hint import Lesson
from baluarte.nodes.hud.info_card import Card, InfoCard
from baluarte.nodes.shell.game import game
from baluarte_rules.campaign import STAGES, CampaignMatch, Repeat
from godot import Button, Color, Control, InputEvent, Label, TextureRect, export, exposed, signal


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
    _repeat = child(Button, "%Repeat")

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
        self._reactions: list[str | None] = []
        self._repeat.pressed.connect(self._switch_repeating)
        for entered in (self._repeat.mouse_entered, self._repeat.focus_entered):
            entered.connect(self._explain_repeating)
        for exited in (self._repeat.mouse_exited, self._repeat.focus_exited):
            exited.connect(self._show_card)

    def _unhandled_input(self, event: InputEvent) -> None:
        if event.is_action_pressed("repeat_summons"):
            self._switch_repeating()

    def lessons(self) -> list[Lesson]:
        match = self.battle.match

        def slot_that_reacts() -> Control | None:
            ready = (slot for slot, each in zip(self.slots, self._reactions, strict=False) if each)
            return None if match.lock_seconds_left else next(ready, None)

        def switch_after_a_stay() -> Control | None:
            state = match.state
            is_time = state.locked_until and not any(state.casters) and state.waves_started > 2
            return self._repeat if is_time else None

        def is_repeating() -> bool:
            return match.state.repeats is not None

        return [
            Lesson("reaction", slot_that_reacts, lambda: False),
            Lesson("repeat", switch_after_a_stay, is_repeating, "repeat_summons"),
        ]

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
            controls.mark_key(
                find(self._repeat, Label, "Key"), controls.binding_name("repeat_summons")
            )
            self._show_card()
        self._show_reactions()
        if self.changed("repeat", state.repeats is not None):
            self._repeat.set_pressed_no_signal(state.repeats is not None)
        seconds = math.ceil(match.lock_seconds_left)
        if self.changed("wait", seconds):
            self._wait.text = tr("common.seconds", seconds=seconds) if seconds else tr("hud.ready")
            self._slot_row.modulate = self.locked_tint if seconds else Color.WHITE
            if state.locked_until and 0 <= state.tick - state.locked_until < 10:
                sound.play("summon_ready")
                motion.bump(self._white_box)

    def _show_reactions(self) -> None:
        """A slot wears the icon of the reaction that it would make with a summon on the field."""
        match = self.battle.match
        standing = [caster and caster.summon for caster in match.state.casters]
        if self.changed("reactions", (*match.state.bar, *standing)):
            self._reactions = [loadout_magic.ready_reaction(match, s) for s in match.state.bar]
            for slot, reaction in zip(self.slots, self._reactions, strict=True):
                badge = find(slot, TextureRect, "Reaction")
                badge.visible = reaction is not None
                if reaction:
                    badge.texture = talent_wording.icon(reaction)
                    motion.bump(badge)

    def _switch_repeating(self) -> None:
        is_on = self.battle.match.state.repeats is not None
        if self.battle.order(Repeat(not is_on)):
            sound.play("targeting")
        else:
            self._repeat.set_pressed_no_signal(is_on)

    def _explain_repeating(self) -> None:
        card = Card(tr("action.repeat_summons"), tr("hud.repeat_text"))
        self._card.present(card, self._repeat.get_global_rect().grow(22), above=True)

    def _point(self, index: int | None) -> None:
        self._pointed = index
        self._show_card()

    def _show_card(self) -> None:
        if self._pointed is None or self._selected is not None:
            self._card.present(None)
            return
        match = self.battle.match
        summon = match.state.bar[self._pointed]
        card = cards.summon_card(match.setup, summon)
        lines = [card.text]
        for talent, _ in loadout_magic.presences_of(match.setup, summon):
            lines.append(f"{talent_wording.name(talent.id)}: {talent_wording.text(talent)}")
        for talent, other in loadout_magic.reactions_of(match.setup, summon):
            name, magic = talent_wording.name(talent.id), tr(f"magic.{other}.name").lower()
            lines.append(tr("reaction.with", reaction=name, magic=magic))
        card = card._replace(text="\n".join(lines))
        self._card.present(card, self.slots[self._pointed].get_global_rect().grow(22), above=True)
