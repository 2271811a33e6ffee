"""How a hint, a toast or a prompt keeps clear of the HUD and of what matters on the field."""

from collections.abc import Iterator, Sequence
from functools import partial

from baluarte.app.placing import Box, clearest_place, hidden_by
from baluarte.nodes.common.lookup import children
from baluarte.nodes.hud.battle_part import battle_of
from baluarte.nodes.hud.info_card import CARD_GROUP, SCREEN_MARGIN, InfoCard
from baluarte.nodes.hud.site_overlay import SiteOverlay
from godot import BaseButton, Control, Rect2, Vector2

_FIELD, _SITE, _HUD, _SUBJECT = 1, 8, 40, 200
_SOLID = ("PanelContainer", "BaseButton", "Label", "Range")
"""By the engine's class, since a script may derive from a plainer one than its node has."""
_GAP_PIXELS = 8
_LOOKS_A_SECOND = 2
_LOOKS_THAT_SITES_LAST = 8
_WORTH_MOVING = 0.5
_SHARE_BEFORE_ANCHOR = {
    Control.GROW_DIRECTION_BEGIN: 1.0,
    Control.GROW_DIRECTION_BOTH: 0.5,
    Control.GROW_DIRECTION_END: 0.0,
}


def _box(area: Rect2, weight: float = 1) -> Box:
    place, size = area.position, area.size
    return Box(place.x, place.y, size.x, size.y, weight)


def _weight_of(control: Control, parent: Control) -> int:
    """0 for one that only holds others."""
    if isinstance(parent, SiteOverlay) and isinstance(control, BaseButton):
        return _SITE
    return _HUD if any(map(control.is_class, _SOLID)) else 0


class MakingWay:
    """Moves a panel of a battle's HUD from where its scene anchors it to where it hides the least.

    Call `place` when it shows something new. After that it moves only if something comes under it.
    """

    def __init__(self, panel: Control, *, is_brief: bool = False) -> None:
        """Only one that `is_brief` keeps clear of cards, which would chase any other about."""
        self._groups = ("panel_on_field", *([CARD_GROUP] if is_brief else []))
        self.subjects: Sequence[Rect2] = ()
        """What the panel speaks of, on the screen."""
        self._panel, self._battle = panel, battle_of(panel)
        self._offset = Vector2(panel.offset_left, panel.offset_top)
        self._moment = 0
        self._seen: object = None
        self._field: tuple[object, list[Box]] = None, []
        self._parts: dict[Control, list[tuple[Control, int]]] = {}
        self._sites: dict[Control, tuple[Box, ...]] = {}
        """They are many, and seldom change."""
        self._battle.refreshers.add(self._watch)

    def place(self) -> float:
        """Returns how much it still hides."""
        self._sites.clear()
        things = self._things()
        place = self._clearest(things)
        self._move_to(place)
        self._seen = self._room(), place.width, place.height, things
        return hidden_by(place, things)

    def stop(self) -> None:
        """For a panel that goes before its battle does."""
        self._battle.refreshers.remove(self._watch)

    def _watch(self) -> None:
        moment, panel = int(self._battle.seconds_open * _LOOKS_A_SECOND), self._panel
        if moment == self._moment:
            return
        if moment // _LOOKS_THAT_SITES_LAST != self._moment // _LOOKS_THAT_SITES_LAST:
            self._sites.clear()
        self._moment = moment
        if not panel.is_visible_in_tree():
            return
        hovered = panel.get_viewport().gui_get_hovered_control()
        if isinstance(hovered, BaseButton) and panel.is_ancestor_of(hovered):
            return  # It would slip from under a click.
        panel.reset_size()
        room, things = self._room(), self._things()
        here = Rect2(panel.get_parent_control().global_position + panel.position, panel.size)
        before, self._seen = self._seen, (room, here.size.x, here.size.y, things)
        if before == self._seen:
            return
        is_inside = room.grow(1).encloses(here)
        if (hidden := hidden_by(_box(here), things)) or not is_inside:
            place = self._clearest(things)
            if not is_inside or hidden_by(place, things) < hidden * _WORTH_MOVING:
                self._move_to(place)

    def _room(self) -> Rect2:
        return self._battle.screen.get_global_rect().grow(-SCREEN_MARGIN)

    def _clearest(self, things: Sequence[Box]) -> Box:
        panel = self._panel
        panel.reset_size()
        frame = panel.get_parent_control().get_global_rect()
        anchor = frame.position + frame.size * Vector2(panel.anchor_left, panel.anchor_top)
        before = (_SHARE_BEFORE_ANCHOR[way] for way in (panel.grow_horizontal, panel.grow_vertical))
        home = Rect2(anchor + self._offset - panel.size * Vector2(*before), panel.size)
        return clearest_place(_box(home), _box(self._room()), things)

    def _move_to(self, place: Box) -> None:
        origin = self._panel.get_parent_control().global_position
        self._panel.position = Vector2(place.x, place.y) - origin

    def _things(self) -> list[Box]:
        on_field = self._on_field()  # First, since a moved camera makes it forget the sites.
        return [
            *(_box(area, _SUBJECT) for area in self.subjects),
            *self._shown_in(self._battle.screen),
            *self._other_panels(),
            *on_field,
        ]

    def _other_panels(self) -> Iterator[Box]:
        for group in self._groups:
            for panel in self._panel.get_tree().get_nodes_in_group(group):
                if isinstance(panel, Control) and panel.is_visible_in_tree():
                    area = panel.get_global_transform_with_canvas() * Rect2(Vector2(), panel.size)
                    yield _box(area.grow(_GAP_PIXELS), _HUD)

    def _on_field(self) -> list[Box]:
        """A stage's roads are many boxes, and seldom change."""
        to_screen, areas = self._battle.camera.to_screen, list(self._battle.what_matters())
        if (to_screen, areas) != self._field[0]:
            self._field = (to_screen, areas), [_box(to_screen * each, _FIELD) for each in areas]
            self._sites.clear()
        return self._field[1]

    def _shown_in(self, parent: Control) -> Iterator[Box]:
        for control, weight in self._parts_of(parent):
            if weight == _SITE:
                if control not in self._sites:
                    is_open = control.visible and control.focus_mode != Control.FOCUS_NONE
                    boxes = (_box(control.get_global_rect(), _SITE),) if is_open else ()
                    self._sites[control] = boxes
                yield from self._sites[control]
            elif not control.is_visible():
                continue
            elif weight == _HUD:
                yield _box(control.get_global_rect().grow(_GAP_PIXELS), _HUD)
            else:
                yield from self._shown_in(control)

    def _parts_of(self, parent: Control) -> list[tuple[Control, int]]:
        """Kept until its children change, since listing them is most of the cost of a look."""
        if parent not in self._parts:
            self._parts[parent] = [
                (control, _weight_of(control, parent))
                for control in children(parent, Control)
                if control != self._panel and not isinstance(control, InfoCard)
            ]
            forget = partial(self._parts.pop, parent)
            parent.child_order_changed.connect(forget, parent.CONNECT_ONE_SHOT)
        return self._parts[parent]
