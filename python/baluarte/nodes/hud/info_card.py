"""A small card of figures about one thing."""

from typing import NamedTuple

from baluarte.nodes.common.lookup import child, find, icon, spawn
from godot import Control, Label, PanelContainer, Rect2, TextureRect, Vector2, exposed

SCREEN_MARGIN = 12
CARD_GROUP = "info_card"


class Stat(NamedTuple):
    icon: str
    name: str
    value: str
    after: str = ""
    """What the value would become."""
    is_worse: bool = False


class Card(NamedTuple):
    title: str
    text: str = ""
    stats: tuple[Stat, ...] = ()
    warning: str = ""


def place_beside(control: Control, subject: Rect2) -> None:
    """On the side of `subject` with more room, and wholly on the screen."""
    screen = control.get_viewport_rect().size
    size, centre = control.size, subject.get_center()
    x = subject.end.x if centre.x < screen.x / 2 else subject.position.x - size.x
    keep_on_screen(control, Vector2(x, centre.y - size.y / 2))


def keep_on_screen(control: Control, corner: Vector2) -> None:
    margin = Vector2(SCREEN_MARGIN, SCREEN_MARGIN)
    furthest = control.get_viewport_rect().size - control.size - margin
    control.global_position = corner.clamp(margin, furthest)


@exposed
class InfoCard(PanelContainer):
    _title = child(Label, "%Title")
    _text = child(Label, "%Text")
    _stats = child(Control, "%Stats")
    _warning = child(Label, "%Warning")

    def _ready(self) -> None:
        self._card: Card | None = None
        self._subject = Rect2()
        self._above = False
        self._rows: list[Control] = []
        self.add_to_group(CARD_GROUP)
        self.minimum_size_changed.connect(self._settle)
        self.hide()

    def present(self, card: Card | None, subject: Rect2 | None = None, above: bool = False) -> None:
        """Shows a card beside or above a part of the screen. None hides it."""
        if card != self._card:
            self._card = card
            self.visible = card is not None
            if card is not None:
                self._fill(card)
        if card is not None and subject is not None:
            self._subject, self._above = subject, above
            self._settle()

    def _settle(self) -> None:
        self.reset_size()
        if self._above:
            middle, top = self._subject.get_center().x, self._subject.position.y
            keep_on_screen(self, Vector2(middle - self.size.x / 2, top - self.size.y))
        else:
            place_beside(self, self._subject)

    def _fill(self, card: Card) -> None:
        self._title.text = card.title
        for label, text in ((self._text, card.text), (self._warning, card.warning)):
            label.text, label.visible = text, bool(text)
        while len(self._rows) < len(card.stats):
            self._rows.append(spawn("hud/stat_row", Control, self._stats))
        for number, row in enumerate(self._rows):
            row.visible = number < len(card.stats)
        for row, stat in zip(self._rows, card.stats, strict=False):
            find(row, TextureRect, "Icon").texture = icon(stat.icon)
            find(row, Label, "Name").text = stat.name
            find(row, Label, "Value").text = stat.value
            after = find(row, Label, "After")
            after.text = stat.after
            after.theme_type_variation = "WarningLabel" if stat.is_worse else "GoodLabel"
            after.visible = find(row, Control, "Arrow").visible = bool(stat.after)
