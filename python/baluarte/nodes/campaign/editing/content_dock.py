"""Lists the content of the game or of a pack, and has the buttons that make more."""

from collections.abc import Callable
from functools import partial

from baluarte.app.campaign.editing.items import KINDS, Item, Kind, items_of
from baluarte.app.campaign.editing.source import Source, sources
from baluarte.nodes.campaign.editing.edits import Edits
from baluarte.nodes.campaign.editing.new_dialog import NOUNS, NewDialog
from baluarte.nodes.campaign.editing.widgets import added, button, icon, offer, project
from baluarte_rules import ContentError
from godot import (
    EditorDock,
    HBoxContainer,
    HFlowContainer,
    OptionButton,
    Tree,
    VBoxContainer,
    exposed,
)


@exposed(tool=True)
class ContentDock(EditorDock):
    def __init__(self, edits: Edits, open_item: Callable[[Item], None]) -> None:
        self.name = self.title = "Content"
        self.default_slot = self.DOCK_SLOT_LEFT_UR
        self._open, self._source = open_item, Source(project())
        self._sources: list[Source] = []
        self._items: list[Item] = []
        rows = added(self, VBoxContainer())
        top, buttons = added(rows, HBoxContainer()), added(rows, HFlowContainer())
        self._where = added(top, OptionButton(), fills=True)
        self._where.fit_to_longest_item, self._where.clip_text = False, True
        self._where.item_selected.connect(lambda place: self._show(self._sources[place]))
        button(top, "New pack", "Folder", partial(self._ask, None), "A pack is shared as a folder.")
        for kind, noun in NOUNS.items():
            button(buttons, f"New {noun}", "Add", partial(self._ask, kind), "")
        self._tree = added(rows, Tree(), fills=True)
        self._tree.hide_root = self._tree.allow_reselect = True
        self._tree.item_selected.connect(self._open_selected)
        self._dialog = NewDialog(self._show)
        self.add_child(self._dialog)
        self.visibility_changed.connect(self._refresh)
        edits.changed.connect(self._refresh, self.CONNECT_DEFERRED)

    def _ask(self, kind: Kind | None) -> None:
        self._dialog.ask(self._source, kind)

    def _show(self, source: Source, item: Item | None = None) -> None:
        self._source = source
        self._refresh(item)
        if item:
            self._open(item)

    def _refresh(self, new: Item | None = None) -> None:
        if not self.is_visible_in_tree():
            return
        self._sources = sources(project())
        if self._source not in self._sources:
            self._source = self._sources[0]
        names = [f"Pack: {each.pack.name}" if each.pack else "The game" for each in self._sources]
        offer(self._where, names, self._sources.index(self._source))
        lists, mistakes = {}, {}
        for kind in KINDS:
            try:
                lists[kind] = items_of(self._source, kind)
            except ContentError as error:
                lists[kind], mistakes[kind] = [], str(error)
        items = [item for each in lists.values() for item in each]
        if items == self._items and not mistakes:
            return
        self._items = items
        self._tree.clear()
        root = self._tree.create_item()
        for kind, listed in lists.items():
            if not listed and kind not in mistakes:
                continue
            folder = self._tree.create_item(root)
            folder.set_text(0, kind.capitalize())
            folder.set_selectable(0, False)
            folder.collapsed = not (self._source.pack or new in listed)
            if kind in mistakes:
                folder.set_icon(0, icon("StatusError"))
                folder.set_tooltip_text(0, mistakes[kind])
            for item in listed:
                row = self._tree.create_item(folder)
                row.set_text(0, item.id)
                row.set_icon(0, icon("PackedScene" if item.has_scene else "TextFile"))
                row.set_metadata(0, items.index(item))
                if item == new:
                    self._tree.call_deferred("scroll_to_item", row)

    def _open_selected(self) -> None:
        self._open(self._items[self._tree.get_selected().get_metadata(0)])
