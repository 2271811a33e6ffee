"""A ring of choices around something on the field."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import combinations
from typing import NamedTuple

from baluarte.nodes.common import controls, motion
from baluarte.nodes.common.lookup import art, child, clear, find, spawn
from baluarte.nodes.common.text import tr
from baluarte.nodes.hud.info_card import Card, InfoCard, keep_on_screen
from godot import Button, Color, Control, Label, Vector2, deg_to_rad, export, exposed

_MOST_ITEMS = 6
_LEAST_DEGREES_APART = 45


class RingItem(NamedTuple):
    name: str
    picture: str
    """Under assets/art/."""
    degrees: float
    """Clockwise from the top."""
    card: Card
    action: Callable[[], object]
    price: str = ""
    is_allowed: bool = True
    """One that is not still takes a press, so that the refusal can say why."""
    stand_ins: tuple[str, ...] = ()
    """For a picture that may be missing."""


def _is_crowded(items: Sequence[RingItem]) -> bool:
    gaps = (abs((a.degrees - b.degrees + 180) % 360 - 180) for a, b in combinations(items, 2))
    return any(gap < _LEAST_DEGREES_APART for gap in gaps)


@exposed
class RingMenu(Control):
    radius = export(float, default=134.0)
    dimmed = export(Color, default=Color(0.55, 0.52, 0.58))

    _ring = child(Control, "%Ring")
    _buttons = child(Control, "%Buttons")
    _card = child(InfoCard, "%Card")

    def _ready(self) -> None:
        self._items: dict[str, RingItem] = {}
        self._looks: dict[str, object] = {}
        self._hovered: str | None = None
        self._page = 0
        self.hide()

    @property
    def pointed_at(self) -> str | None:
        if controls.device == "mouse":
            return self._hovered if self._hovered in self._items else None
        return next((name for name in self._items if self.button(name).has_focus()), None)

    def button(self, name: str) -> Button:
        return find(self._buttons, Button, name)

    def open(self, centre: Vector2) -> None:
        self.close()
        self.show()
        self._ring.scale = Vector2.ONE
        keep_on_screen(self._ring, centre - self._ring.size / 2)
        self._area = self._ring.get_global_rect()
        motion.pop_in(self._ring)

    def close(self) -> None:
        self.hide()
        self._items.clear()
        self._page = 0
        clear(self._buttons)

    def offer(self, items: Sequence[RingItem], card: Card | None) -> None:
        """Shows what can be done now. `card` shows while no item is pointed at."""
        if _is_crowded(items):
            items = self._spread(items)
        is_new = [item.name for item in items] != list(self._items)
        self._items = {item.name: item for item in items}
        if is_new:
            self._build(items)
        for item in items:
            look = item.picture, item.price, item.is_allowed
            if self._looks.get(item.name) != look:
                self._looks[item.name] = look
                self._dress(self.button(item.name), item)
        pointed = self.pointed_at
        self._card.present(self._items[pointed].card if pointed else card, self._area)

    def _spread(self, items: Sequence[RingItem]) -> list[RingItem]:
        """Evenly round the ring with the last at the bottom, and by pages if they are too many."""
        places = len(items)
        if places > _MOST_ITEMS:
            places, each = _MOST_ITEMS, _MOST_ITEMS - 1
            pages = -(-len(items) // each)
            page = self._page % pages
            card, count = Card(tr("card.more")), tr("card.page", page=page + 1, pages=pages)
            more = RingItem("more_items", "icons/forward", 0, card._replace(text=count), self._turn)
            items = [*items[page * each :][:each], more]
        spots = [180 + 360 / places * (index + 1) for index in range(len(items) - 1)]
        return [item._replace(degrees=at) for item, at in zip(items, [*spots, 180], strict=True)]

    def _turn(self) -> None:
        self._page += 1

    def _build(self, items: Sequence[RingItem]) -> None:
        clear(self._buttons)
        self._looks.clear()
        self._hovered = None
        for item in items:
            button = spawn("hud/ring_button", Button, self._buttons)
            button.name = item.name
            offset = Vector2.UP.rotated(deg_to_rad(item.degrees)) * self.radius
            button.position = (self._ring.size - button.size) / 2 + offset
            button.pressed.connect(partial(self._press, item.name))
            button.mouse_entered.connect(partial(self._hover, item.name))
            button.mouse_exited.connect(partial(self._hover, None))
        if items:
            controls.focus(self.button(items[0].name))

    def _dress(self, button: Button, item: RingItem) -> None:
        button.icon = art(item.picture, *item.stand_ins)
        button.self_modulate = Color.WHITE if item.is_allowed else self.dimmed
        find(button, Control, "Price").visible = bool(item.price)
        amount = find(button, Label, "%Amount")
        amount.text = item.price
        amount.theme_type_variation = "SmallNumberLabel" if item.is_allowed else "WarningLabel"

    def _hover(self, name: str | None) -> None:
        self._hovered = name

    def _press(self, name: str) -> None:
        if name in self._items:
            self._items[name].action()
