"""Asks for a name and a model, and makes a new enemy, tower, stage or pack."""

from collections.abc import Callable

from baluarte.app.campaign.editing import templates
from baluarte.app.campaign.editing.items import Item, Kind
from baluarte.app.campaign.editing.source import Change, Source, write
from baluarte.app.campaign.editing.toml_edits import EditError
from baluarte.nodes.campaign.editing.widgets import (
    added,
    colour,
    complain,
    label,
    offer,
    project,
    res_path,
    scaled,
)
from baluarte_rules import ContentError
from godot import (
    ConfirmationDialog,
    EditorInterface,
    GridContainer,
    LineEdit,
    OptionButton,
    ResourceSaver,
    ResourceUID,
    VBoxContainer,
    Vector2,
    exposed,
)

NOUNS: dict[Kind, str] = {"enemies": "enemy", "towers": "tower", "stages": "stage"}
_WIDTH_PIXELS = 440


@exposed(tool=True)
class NewDialog(ConfirmationDialog):
    def __init__(self, show_made: Callable[[Source, Item | None], None]) -> None:
        self._show_made, self._source = show_made, Source(project())
        self._kind: Kind | None = None
        self.ok_button_text = "Create"
        rows = added(self, VBoxContainer())
        grid = added(rows, GridContainer())
        grid.columns = 2
        label(grid, "Name")
        self._name = added(grid, LineEdit(), fills=True)
        self._model_label, self._model = label(grid, "Start from"), added(grid, OptionButton())
        self._outcome = label(rows, wraps=True)
        self._outcome.custom_minimum_size = Vector2(scaled(_WIDTH_PIXELS), scaled(190))
        self.register_text_enter(self._name)
        self._name.text_changed.connect(self._preview)
        self._model.item_selected.connect(self._preview)
        self.confirmed.connect(self._create)

    def ask(self, source: Source, kind: Kind | None) -> None:
        """With no `kind`, for a new pack."""
        try:
            offer(self._model, templates.models(project(), kind) if kind else ())
        except ContentError as error:
            complain(error)
            return
        self._source, self._kind = source, kind
        where = f"the pack {source.pack.name}" if source.pack else "the game"
        self.title = f"New {NOUNS[kind]} in {where}" if kind else "New pack"
        self._model.visible = self._model_label.visible = kind is not None
        self._name.text = ""
        self._preview()
        self.popup_centered()
        self._name.grab_focus()

    def _plan(self) -> tuple[Source, Item | None, Change]:
        if self._kind is None:
            source, change = templates.new_pack(project(), self._name.text)
            return source, None, change
        made = templates.new_item(self._source, self._kind, self._name.text, self._model.text)
        return self._source, *made

    def _preview(self, _changed: object = None) -> None:
        try:
            lines = [
                f"{'Adds to' if path.exists() else 'Makes'} {'/'.join(path.parts[-2:])}"
                for path in self._plan()[2]
            ]
            is_refused = False
        except (EditError, ContentError, OSError) as error:
            lines, is_refused = [str(error)], True
        self._outcome.text, self.get_ok_button().disabled = "\n".join(lines), is_refused
        tint = colour("warning" if is_refused and self._name.text else "font")
        self._outcome.add_theme_color_override("font_color", tint)

    def _create(self) -> None:
        try:
            source, item, change = self._plan()
            new = [path for path in change if not path.exists() and path.is_relative_to(project())]
            write(change)
        except (EditError, ContentError, OSError) as error:
            complain(error)
            return
        files = EditorInterface.get_resource_filesystem()
        pictures = [res_path(path) for path in new if path.suffix == ".svg"]
        for picture in pictures:
            files.update_file(picture)
        if pictures:
            files.reimport_files(pictures)
        for scene in (res_path(path) for path in new if path.suffix == ".tscn"):
            ResourceSaver.set_uid(scene, ResourceUID.create_id())
            files.update_file(scene)
        self._show_made(source, item)
        if item and item.has_scene:  # Saving records the uids of what it uses.
            EditorInterface.save_scene_as(res_path(item.scene), False)
