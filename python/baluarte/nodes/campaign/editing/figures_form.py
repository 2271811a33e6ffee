"""The controls for some sections of an item's figures. Each change goes straight to its file."""

from functools import partial
from typing import Any

from baluarte.app.campaign.editing.figures import Row, rows_of
from baluarte.app.campaign.editing.items import Item, Section
from baluarte.nodes.campaign.editing.edits import Edits
from baluarte.nodes.campaign.editing.widgets import added, button, icon, label, offer, scaled
from baluarte.nodes.common.lookup import clear
from baluarte_rules import ContentError
from godot import (
    CheckBox,
    Control,
    EditorSpinSlider,
    HBoxContainer,
    LineEdit,
    MenuButton,
    OptionButton,
    PanelContainer,
    TextServer,
    TextureRect,
    VBoxContainer,
    Vector2,
    exposed,
)

_FIXED = "Fixed: this figure is part of the game's original design. A pack can change it."
_INDENT_PIXELS = 10
_BUTTON_PIXELS = 26


@exposed(tool=True)
class FiguresForm(VBoxContainer):
    def __init__(self, edits: Edits) -> None:
        self._edits = edits
        self._item: Item | None = None
        self._sections: list[Section] | None = None
        self._rows: list[tuple[str, Row]] = []
        """Each with its file."""
        self._controls: list[list[Control]] = []
        self._is_dragging = False
        edits.changed.connect(self._refresh, self.CONNECT_DEFERRED)

    def present(self, item: Item, sections: list[Section] | None = None) -> None:
        """With no `sections`, all that the item has."""
        self._item, self._sections = item, sections
        self._refresh()

    def _refresh(self) -> None:
        if (item := self._item) is None:
            return
        try:
            sections = item.sections() if self._sections is None else self._sections
            rows = [(each.file, row) for each in sections for row in rows_of(item, each)]
        except ContentError as error:
            clear(self)
            self._rows = []
            label(self, str(error), wraps=True)
            return
        # Controls are kept if they can be, since one of them has the focus.
        if rows != self._rows:
            clear(self)
            self._is_dragging = False
            self._controls = [self._build(number, row) for number, (_, row) in enumerate(rows)]
        self._rows = rows
        for (_, row), controls in zip(rows, self._controls, strict=True):
            for control in controls:
                _show_value(control, row)

    def _build(self, number: int, row: Row) -> list[Control]:
        holder = added(self, PanelContainer()) if row.depth < 0 else self
        line = added(holder, HBoxContainer())
        line.name = row.label
        added(line, Control()).custom_minimum_size = Vector2(
            scaled(_INDENT_PIXELS) * max(0, row.depth)
        )
        name = label(line, row.label)
        name.size_flags_horizontal, name.mouse_filter = (
            self.SIZE_EXPAND_FILL,
            self.MOUSE_FILTER_PASS,
        )
        name.text_overrun_behavior = TextServer.OVERRUN_TRIM_ELLIPSIS
        name.tooltip_text = (
            _FIXED if row.is_fixed else ".".join(p for p in row.key if isinstance(p, str))
        )
        if row.control == "group":
            name.theme_type_variation = "HeaderSmall"
        controls = self._value_controls(line, number, row)
        ending = added(line, HBoxContainer())
        ending.custom_minimum_size = Vector2(scaled(_BUTTON_PIXELS), 0)
        if row.is_fixed:
            lock = added(ending, TextureRect(), fills=True)
            lock.texture, lock.tooltip_text = icon("Lock"), _FIXED
            lock.stretch_mode = lock.STRETCH_KEEP_CENTERED
        elif row.removes:
            is_whole = row.control == "group" or isinstance(row.key[-1], int)
            picture, tip = (
                ("Remove", "Remove") if is_whole else ("ReloadSmall", "Use the usual value")
            )
            button(ending, "", picture, partial(self._write, number, row.removes, None), tip)
        return controls

    def _value_controls(self, line: Control, number: int, row: Row) -> list[Control]:
        put = partial(self._put, number)
        if row.control == "group":
            menu = added(line, MenuButton())
            menu.text, menu.icon = "Add", icon("Add")
            menu.get_popup().index_pressed.connect(partial(self._add, number))
            return [menu]
        box = added(line, HBoxContainer(), fills=True)
        box.size_flags_stretch_ratio = 0.9
        if row.control == "unset":
            start = partial(self._start, number)
            unset = button(
                box, "Usual", "Edit", start, "The file leaves this out. Click to set it."
            )
            unset.size_flags_horizontal, unset.flat = self.SIZE_EXPAND_FILL, True
            return []
        if row.control == "choice":
            choice = added(box, OptionButton(), fills=True)
            choice.fit_to_longest_item, choice.clip_text, choice.disabled = (
                False,
                True,
                row.is_fixed,
            )
            choice.item_selected.connect(lambda place: put(row.words[place]))
            return [offer(choice, row.words)]
        if row.control == "text":
            text = added(box, LineEdit(), fills=True)
            text.editing_toggled.connect(lambda is_on: is_on or put(text.text))
            return [text]
        if row.control == "flag":
            flag = added(box, CheckBox())
            flag.toggled.connect(put)
            return [flag]
        slider = added(box, EditorSpinSlider(), fills=True)
        slider.min_value, slider.max_value, slider.step = row.limits
        slider.editing_integer, slider.read_only = row.limits[2] == 1, row.is_fixed
        slider.hide_slider = not slider.editing_integer
        # A drag is one step of the undo history.
        slider.grabbed.connect(partial(setattr, self, "_is_dragging", True))
        # A click that opens the field for typing grabs the slider, and never lets it go.
        for ending in (slider.ungrabbed, slider.value_focus_entered):
            ending.connect(partial(setattr, self, "_is_dragging", False))
        slider.ungrabbed.connect(lambda: put(slider.value))
        slider.value_changed.connect(lambda value: self._is_dragging or put(value))
        if not row.words:
            return [slider]
        word = added(box, CheckBox())
        word.disabled, word.tooltip_text = row.is_fixed, row.words[0].capitalize()
        word.toggled.connect(lambda is_on: put(row.words[0] if is_on else 0))
        return [slider, word]

    def _put(self, number: int, value: Any) -> None:
        if isinstance(value, float):
            value = int(value) if round(value, 2).is_integer() else round(value, 2)
        if number < len(self._rows) and value != self._rows[number][1].value:
            self._write(number, self._rows[number][1].key, value)

    def _start(self, number: int) -> None:
        row = self._rows[number][1]
        self._write(number, row.key, row.value)

    def _add(self, number: int, place: int) -> None:
        self._write(number, *self._rows[number][1].additions[place][1:])

    def _write(self, number: int, key: tuple[str | int, ...], value: Any) -> None:
        assert self._item is not None
        self._edits.set_value(self._item.source, self._rows[number][0], key, value)


def _show_value(control: Control, row: Row) -> None:
    word = str(row.value).strip().lower()
    if isinstance(control, MenuButton):
        control.visible = bool(row.additions)
        control.get_popup().clear()
        for name, _, _ in row.additions:
            control.get_popup().add_item(name)
    elif isinstance(control, OptionButton):
        control.select(row.words.index(word) if word in row.words else -1)
        control.text = word
    elif isinstance(control, LineEdit):
        control.text = str(row.value)
    elif isinstance(control, CheckBox):
        control.set_pressed_no_signal(row.value is True or word in row.words)
        control.text = word.capitalize() if word in row.words else ""
    elif isinstance(control, EditorSpinSlider):
        control.visible = word not in row.words
        control.set_value_no_signal(row.value if isinstance(row.value, int | float) else 0)
        control.queue_redraw()
