"""What a mode needs in order to write pages for the codex."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from baluarte.nodes.common.lookup import child, find, spawn
from baluarte.nodes.menus.stat import MenuStat
from godot import (
    AnimationPlayer,
    Container,
    Control,
    GridContainer,
    Label,
    Node2D,
    Texture2D,
    TextureRect,
    VBoxContainer,
    Vector2,
    exposed,
)


class Entry(NamedTuple):
    id: str
    name_key: str
    picture: Texture2D
    write: Callable[["CodexPage"], None]


class Chapter(NamedTuple):
    title_key: str
    picture: Texture2D
    entries: Sequence[Entry]


class Cell(NamedTuple):
    text: str
    style: str = "SmallNumberLabel"
    """A Label variation of the theme."""
    picture: Texture2D | None = None


@exposed
class CodexPage(VBoxContainer):
    """One entry. Text is given ready to read. A page does not scroll, so it must fit."""

    _title = child(Label, "%Title")
    _subtitle = child(Label, "%Subtitle")
    _stand = child(Node2D, "%Stand")
    _ground = child(Control, "%Ground")
    _emblem = child(TextureRect, "%Emblem")
    _facts = child(Container, "%Facts")
    _beside = child(Container, "%Beside")

    def title(self, key: str) -> None:
        self._title.text = key

    def subtitle(self, text: str) -> None:
        self._subtitle.text = text
        self._subtitle.show()

    def sprite(self, scene: str, zoom: float) -> None:
        """Stands `scenes/SCENE.tscn` in the frame."""
        self.stand(spawn(scene, Node2D), zoom)

    def stand(self, sprite: Node2D, zoom: float) -> None:
        """Puts it in the frame, playing its `idle` if it has one."""
        self._stand.add_child(sprite)
        sprite.scale = Vector2(zoom, zoom)
        self._ground.show()
        player = sprite.get_node_or_null("AnimationPlayer")
        if isinstance(player, AnimationPlayer) and player.has_animation("idle"):
            player.play("idle")

    def emblem(self, picture: Texture2D) -> None:
        """Fills the frame of a page that has no sprite."""
        self._emblem.texture = picture

    def without_frame(self) -> None:
        """Makes room for a long table."""
        find(self, Control, "Top/Frame").hide()

    def fact(self, picture: Texture2D, name_key: str, value: str) -> None:
        row = spawn("menus/parts/codex_fact", Control, self._facts)
        row.name = name_key.rpartition(".")[2]
        find(row, TextureRect, "Icon").texture = picture
        find(row, Label, "Name").text = name_key
        find(row, Label, "Value").text = value
        self._facts.show()

    def paragraph(self, text: str, *, beside: bool = False) -> None:
        """Under the frame, or beside it."""
        spawn("menus/parts/codex_paragraph", Label, self._beside if beside else self).text = text

    def table(self, rows: Sequence[Sequence[Cell]]) -> None:
        grid = find(spawn("menus/parts/codex_table", Control, self), GridContainer, "Cells")
        grid.columns = len(rows[0])
        for row in rows:
            for column, cell in enumerate(row):
                stat = spawn("menus/parts/stat", MenuStat, grid)
                stat.put(cell.text, cell.picture, cell.style)
                stat.size_flags_horizontal = self.SIZE_EXPAND_FILL
                stat.alignment = self.ALIGNMENT_CENTER if column else self.ALIGNMENT_BEGIN
                find(stat, Control, "Icon").visible = cell.picture is not None
