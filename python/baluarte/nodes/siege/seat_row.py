"""One seat in the lobby: who takes it, with what, and their level."""

from itertools import count

from msgspec.structs import replace

from baluarte.app.siege.roster import MAX_SURVIVORS, Party, Seat
from baluarte.nodes.common.lookup import child, icon, spawn
from baluarte.nodes.common.text import tr
from baluarte.nodes.siege.level_panel import LevelPanel
from baluarte.nodes.siege.space import emblem, portrait, seat_name, shown_name
from baluarte.nodes.siege.stored import lobby_party, numbered_name, roster, update_roster
from baluarte_rules.siege import CHARACTERS
from godot import (
    Button,
    Color,
    Label,
    OptionButton,
    PanelContainer,
    TextureRect,
    exposed,
    signal,
)


@exposed
class SeatRow(PanelContainer):
    changed = signal()

    _portrait = child(TextureRect, "%Portrait")
    _who = child(OptionButton, "%Who")
    _caption = child(Label, "%Caption")
    _device = child(Button, "%Device")
    _level = child(Button, "%Level")
    _remove = child(Button, "%Remove")

    def _ready(self) -> None:
        self._who.item_selected.connect(self._pick_name)
        self._device.pressed.connect(self._switch_device)
        self._level.pressed.connect(self._open_level)
        self._remove.pressed.connect(self._leave)

    def show_seat(self, number: int, party: Party) -> None:
        self._number = number
        seat = party[number] if number < len(party) else None
        is_person = seat is not None and seat.is_local
        chosen = roster().survivor(seat.name).character if seat and is_person else None
        self._portrait.texture = portrait(chosen or CHARACTERS[number])
        self._portrait.modulate = Color.WHITE if seat else Color(0.2, 0.15, 0.25, 0.7)
        self._who.visible = self._device.visible = self._level.visible = is_person
        self._caption.visible = not is_person
        self._remove.visible = seat is not None and number > 0
        if seat is None:
            self._caption.text = tr("siege.lobby.empty")
        elif not is_person:
            points = roster().perks_of(party)[number].spent
            self._caption.text = tr("siege.lobby.bot", name=seat_name(number, seat), level=points)
        else:
            self._show_person(seat, party)

    def _show_person(self, seat: Seat, party: Party) -> None:
        others = {each.name for each in party} - {seat.name}
        self._names = sorted({seat.name, *roster().survivors} - others)
        self._who.clear()
        for name in self._names:
            self._who.add_item(shown_name(name))
        if len(roster().survivors) < MAX_SURVIVORS:
            self._who.add_item(tr("siege.lobby.new_player"))
        self._who.select(self._names.index(seat.name))
        self._device.icon = icon(seat.control)
        self._device.tooltip_text = f"siege.lobby.{seat.control}"
        survivor = roster().survivor(seat.name)
        key = "siege.lobby.level_points" if survivor.free_points else "siege.lobby.level"
        self._level.text = tr(key, level=survivor.record.level, points=survivor.free_points)
        self._level.icon = emblem("level")
        self._level.theme_type_variation = "PrimaryButton" if survivor.free_points else ""

    def _pick_name(self, index: int) -> None:
        party = list(lobby_party())
        taken = {*roster().survivors, *(seat.name for seat in party)}
        is_new = index == len(self._names)
        unused = (name for name in map(numbered_name, count(1)) if name not in taken)
        name = next(unused) if is_new else self._names[index]
        party[self._number] = replace(party[self._number], name=name)
        self._store(party)
        if is_new:
            self._open_level()

    def _switch_device(self) -> None:
        """There is one keyboard, so whoever had it gets a gamepad."""
        party = list(lobby_party())
        had_keyboard = party[self._number].control == "keyboard"
        party = [replace(seat, control="gamepad") if seat.is_local else seat for seat in party]
        if not had_keyboard:
            party[self._number] = replace(party[self._number], control="keyboard")
        self._store(party)

    def _leave(self) -> None:
        self._store([seat for number, seat in enumerate(lobby_party()) if number != self._number])

    def _open_level(self) -> None:
        panel = spawn("siege/menus/level_panel", LevelPanel, self.owner)
        panel.show_survivor(lobby_party()[self._number].name, self._number)
        panel.closed.connect(self.changed.emit)

    def _store(self, party: list[Seat]) -> None:
        update_roster(lambda old: replace(old, party=tuple(party)))
        self.changed.emit()
