"""A player's choice of character, and of the perks that their level has opened."""

from functools import partial

from baluarte.nodes.audio import sound
from baluarte.nodes.common.lookup import child, children, find, spawn
from baluarte.nodes.common.text import number, tr
from baluarte.nodes.siege.space import emblem, portrait
from baluarte.nodes.siege.stored import roster, update_survivor
from baluarte.nodes.siege.wording import ability_name, ability_text, special_text
from baluarte_rules.siege import (
    CHARACTERS,
    MAX_LEVEL,
    SPECIAL_SLOTS,
    SPECIALS,
    CharacterId,
    SpecialId,
    current_figures,
    specials_open,
)
from godot import Button, Color, Control, Label, VBoxContainer, exposed

_LOCKED = Color(0.45, 0.42, 0.55)


def opening_level(special: SpecialId) -> int:
    return next(level for level in range(MAX_LEVEL + 1) if special in specials_open(level))


@exposed
class Loadout(VBoxContainer):
    _characters = child(Control, "%Characters")
    _ability_name = child(Label, "%AbilityName")
    _ability_text = child(Label, "%AbilityText")
    _carried = child(Label, "%Carried")
    _specials = child(Control, "%Specials")
    _special_name = child(Label, "%SpecialName")
    _special_text = child(Label, "%SpecialText")

    def _ready(self) -> None:
        for character in CHARACTERS:
            button = self._add_button(self._characters, character)
            button.icon = portrait(character)
            button.pressed.connect(partial(self._choose, character))
            for pointed_at in (button.mouse_entered, button.focus_entered):
                pointed_at.connect(partial(self._tell_of_ability, character))
        for special in SPECIALS:
            button = self._add_button(self._specials, special)
            button.icon = emblem(special)
            button.pressed.connect(partial(self._toggle, special))
            for pointed_at in (button.mouse_entered, button.focus_entered):
                pointed_at.connect(partial(self._tell_of_special, special))

    @property
    def rows(self) -> list[list[Control]]:
        specials, across = children(self._specials, Control), len(CHARACTERS)
        return [children(self._characters, Control), specials[:across], specials[across:]]

    def show_survivor(self, name: str, seat: int) -> None:
        self._name, self._seat = name, seat
        perks = roster().survivor(name).perks
        self._tell_of_ability(perks.character or CHARACTERS[seat])
        self._tell_of_special((perks.specials or SPECIALS)[0])
        self._show_choices()

    def _add_button(self, row: Control, id_: str) -> Button:
        button = spawn("siege/menus/loadout_button", Button, row)
        button.name = id_.title().replace("-", "")
        return button

    def _choose(self, character: CharacterId) -> None:
        update_survivor(self._name, lambda survivor: survivor.with_character(character))
        self._show_choices()

    def _toggle(self, special: SpecialId) -> None:
        before = roster().survivor(self._name)
        if before.with_special(special) is before:
            sound.play("refused")
        else:
            update_survivor(self._name, lambda survivor: survivor.with_special(special))
        self._tell_of_special(special)
        self._show_choices()

    def _tell_of_ability(self, character: CharacterId) -> None:
        self._ability_name.text = ability_name(character)
        self._ability_text.text = ability_text(current_figures(), character)

    def _tell_of_special(self, special: SpecialId) -> None:
        survivor, text = roster().survivor(self._name), special_text(current_figures(), special)
        if survivor.record.level < (level := opening_level(special)):
            text += " " + tr("siege.level.opens", level=level)
        elif survivor.with_special(special) is survivor:
            text += " " + tr("siege.level.slots_full")
        self._special_name.text = tr(f"siege.special.{special}.name")
        self._special_text.text = text

    def _show_choices(self) -> None:
        survivor = roster().survivor(self._name)
        carried, chosen = survivor.perks.specials, survivor.character or CHARACTERS[self._seat]
        self._carried.text = tr("siege.level.specials", count=len(carried), most=SPECIAL_SLOTS)
        for character, button in zip(CHARACTERS, children(self._characters, Button), strict=True):
            button.set_pressed_no_signal(character == chosen)
        for special, button in zip(SPECIALS, children(self._specials, Button), strict=True):
            is_open = survivor.record.level >= (level := opening_level(special))
            button.set_pressed_no_signal(special in carried)
            button.self_modulate = Color.WHITE if is_open else _LOCKED
            find(button, Label, "Level").text = "" if is_open else number(level)
