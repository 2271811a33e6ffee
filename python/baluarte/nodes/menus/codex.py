"""The book of every unit and rule."""

from functools import partial

from baluarte.app.mode_description import descriptions
from baluarte.nodes.common import controls
from baluarte.nodes.common.lookup import art, child, children, clear, file_name, spawn
from baluarte.nodes.common.modal import Modal
from baluarte.nodes.common.text import tr
from baluarte.nodes.menus.codex_page import CodexPage, Entry
from baluarte.nodes.menus.mode_screens import screens_of
from baluarte_rules import MODES
from godot import Button, Container, Control, Input, InputEvent, TabBar, exposed


@exposed
class Codex(Modal):
    _books = child(TabBar, "%Books")
    _tabs = child(TabBar, "%Chapters")
    _list = child(Container, "%Entries")
    _sheet = child(Container, "%Sheet")
    _back = child(Button, "%Back")

    def _ready(self) -> None:
        super()._ready()
        self._shown: Entry | None = None
        for number, mode in enumerate(descriptions().values()):
            self._books.add_tab("", art(mode.icon))
            self._books.set_tab_tooltip(number, tr(mode.name_key))
        self._books.tab_changed.connect(self._open_book)
        self._tabs.tab_changed.connect(self._open_chapter)
        self._back.pressed.connect(self.close)
        self._open_book(0)

    def first_control(self) -> Control:
        return children(self._list, Button)[0]

    def turn_to(self, mode: str) -> None:
        self._open_book([each.id for each in MODES].index(mode))

    def _open_book(self, index: int, chapter: int = 0) -> None:
        self._chapters = screens_of(MODES[index].id).chapters()
        for bar in (self._books, self._tabs):
            bar.set_block_signals(True)
        self._tabs.clear_tabs()
        for each in self._chapters:
            self._tabs.add_tab(each.title_key, each.picture)
        self._books.current_tab, self._tabs.current_tab = index, chapter % len(self._chapters)
        for bar in (self._books, self._tabs):
            bar.set_block_signals(False)
        self._open_chapter(self._tabs.current_tab)

    def _turn(self, step: int) -> None:
        """To the next or the last chapter, which may be in another mode's book."""
        chapter = self._tabs.current_tab + step
        if 0 <= chapter < len(self._chapters):
            self._tabs.current_tab = chapter
        else:
            self._open_book((self._books.current_tab + step) % len(MODES), min(0, step))

    def _open_chapter(self, index: int) -> None:
        clear(self._list)
        entries = self._chapters[index].entries
        buttons = [self._add_entry(entry) for entry in entries]
        # Up and down go round the list and Back; left and right turn to another chapter.
        ring = [*buttons, self._back]
        for above, below in zip(ring, [*ring[1:], ring[0]], strict=True):
            above.focus_neighbor_bottom = above.focus_next = below.get_path()
            below.focus_neighbor_top = below.focus_previous = above.get_path()
        self._show(entries[0], buttons[0])
        if self._is_on_top():
            controls.focus(buttons[0])

    def _add_entry(self, entry: Entry) -> Button:
        button = spawn("menus/parts/codex_entry", Button, self._list)
        button.name = file_name(entry.id)
        button.text = entry.name_key
        button.icon = entry.picture
        button.pressed.connect(partial(self._show, entry, button))
        button.focus_entered.connect(partial(self._show, entry, button))
        return button

    def _input(self, event: InputEvent) -> None:
        if not self._is_on_top() or not event.is_action_type():
            return
        for action, step in (("ui_left", -1), ("ui_right", 1)):
            if event.is_action(action):
                self.get_viewport().set_input_as_handled()
                # A stick reports again and again while it is held.
                if Input.is_action_just_pressed_by_event(action, event):
                    self._turn(step)

    def _show(self, entry: Entry, chosen: Button) -> None:
        for button in children(self._list, Button):
            button.set_pressed_no_signal(button == chosen)
        if entry is not self._shown:
            self._shown = entry
            clear(self._sheet)
            page = spawn("menus/parts/codex_page", CodexPage, self._sheet)
            page.title(entry.name_key)
            entry.write(page)
