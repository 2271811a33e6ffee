"""Every achievement, earned or not, a mode at a time."""

from collections.abc import Sequence
from functools import partial

from baluarte.app.achievements import Achievement
from baluarte.app.mode_description import descriptions, every_achievement
from baluarte.nodes.common.lookup import art, child, children, clear, file_name, find, spawn
from baluarte.nodes.common.modal import Modal
from baluarte.nodes.common.text import out_of, tr
from baluarte.nodes.menus.achievement_row import AchievementRow
from baluarte.nodes.shell.game import game
from godot import Button, ButtonGroup, Control, Label, ScrollContainer, Vector2, exposed

_AROUND_THE_LIST_PIXELS = 330
_TALLEST_LIST_PIXELS = 710


def _tally(listed: Sequence[Achievement]) -> str:
    return out_of(sum(each.id in game().profile.achievements for each in listed), len(listed))


@exposed
class AchievementsPage(Modal):
    _total = child(Label, "%Total")
    _tabs = child(Control, "%Tabs")
    _scroll = child(ScrollContainer, "%Scroll")
    _cards = child(Control, "%Cards")
    _back = child(Button, "%Back")

    def _ready(self) -> None:
        super()._ready()
        self._back.pressed.connect(self.close)
        self._total.text = _tally(every_achievement())
        self._shade.resized.connect(self._use_room)
        self._use_room()
        group = ButtonGroup()
        for mode, description in descriptions().items():
            if listed := description.achievements:
                tab = spawn("menus/parts/achievement_tab", Button, self._tabs)
                tab.name, tab.icon, tab.button_group = mode, art(description.icon), group
                tab.text = f"{tr(description.name_key)}  {_tally(listed)}"
                tab.toggled.connect(partial(self._list, listed))
        self._first_tab = children(self._tabs, Button)[0]
        self._first_tab.button_pressed = True

    def first_control(self) -> Control:
        return self._first_tab

    def _use_room(self) -> None:
        height = min(_TALLEST_LIST_PIXELS, self._shade.size.y - _AROUND_THE_LIST_PIXELS)
        self._scroll.custom_minimum_size = Vector2(self._scroll.custom_minimum_size.x, height)

    def _list(self, listed: Sequence[Achievement], is_chosen: bool) -> None:
        if not is_chosen:
            return
        clear(self._cards)
        self._scroll.scroll_vertical = 0
        for each in listed:
            card = spawn("menus/parts/achievement_card", Button, self._cards)
            card.name, is_earned = file_name(each.id), each.id in game().profile.achievements
            card.theme_type_variation = "CardButton" if is_earned else "LockedCardButton"
            find(card, AchievementRow, "Achievement").put(each, is_earned=is_earned)
