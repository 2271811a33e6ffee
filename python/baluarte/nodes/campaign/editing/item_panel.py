"""The top of the inspector for an enemy, tower, summon, magic or stage: its texts and figures."""

from functools import partial

from baluarte.app.campaign.editing.items import Item
from baluarte.app.launch import LANGUAGES
from baluarte.nodes.campaign.editing.edits import Edits
from baluarte.nodes.campaign.editing.figures_form import FiguresForm
from baluarte.nodes.campaign.editing.widgets import added, button, label
from godot import OS, GridContainer, HBoxContainer, LineEdit, VBoxContainer, exposed


@exposed(tool=True)
class ItemPanel(VBoxContainer):
    def __init__(self, edits: Edits, item: Item) -> None:
        self._edits, self._item = edits, item
        self._texts: dict[tuple[str, str], LineEdit] = {}
        heading = added(self, HBoxContainer())
        title = label(heading, item.id)
        title.theme_type_variation, title.clip_text = "HeaderMedium", True
        title.size_flags_horizontal = self.SIZE_EXPAND_FILL
        if item.sheet.is_file():
            redraw = partial(OS.shell_open, str(item.sheet))
            button(heading, "Redraw", "ExternalLink", redraw, f"Opens {item.sheet}")
        grid = added(self, GridContainer())
        grid.columns = 2
        for key in item.text_keys():
            for language in LANGUAGES:
                label(grid, f"{key.rpartition('.')[2].capitalize()} ({language})")
                text = self._texts[key, language] = added(grid, LineEdit(), fills=True)
                text.editing_toggled.connect(partial(self._put, key, language))
        self._refresh()
        edits.changed.connect(self._refresh, self.CONNECT_DEFERRED)
        added(self, FiguresForm(edits)).present(item)

    def _refresh(self) -> None:
        for (key, language), text in self._texts.items():
            if not text.is_editing():
                text.text = text.tooltip_text = self._item.source.text(key, language)

    def _put(self, key: str, language: str, is_editing: bool) -> None:
        source, typed = self._item.source, self._texts[key, language].text
        if not is_editing and typed != source.text(key, language):
            self._edits.make(f"Set {key}", lambda: source.with_texts(language, {key: typed}))
