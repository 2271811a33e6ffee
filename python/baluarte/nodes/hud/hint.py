"""Teaches by pointing at one thing at a time, when it first matters."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from msgspec.structs import replace

from baluarte.nodes.audio import sound
from baluarte.nodes.common import controls, motion
from baluarte.nodes.common.lookup import child
from baluarte.nodes.common.text import tr
from baluarte.nodes.hud.battle import Battle
from baluarte.nodes.hud.battle_part import BattlePart
from baluarte.nodes.hud.making_way import MakingWay
from baluarte.nodes.hud.site_overlay import SiteOverlay
from baluarte.nodes.shell.game import game
from godot import BoxContainer, Button, Control, Label, Node, Node2D, Rect2, Vector2, exposed

_READING_SECONDS = 12.0
_SECONDS_BETWEEN = 4.0
_ASKINGS_A_SECOND = 2
_POINTER_PIXELS = 80
_HAND = {True: (30, _POINTER_PIXELS, 30, 0), False: (30, 0, 30, _POINTER_PIXELS)}
"""The pointer's reach on each side of its tip, by whether it points from above."""
_TEXT_WIDTHS = (1100, 700, 440, 280)
_NARROW_PIXELS = 440


class Lesson(NamedTuple):
    id: str
    """Its text is `hint.ID`, where `{key}` stands for the key or button of each `action` named."""
    target: Callable[[], Control | None]
    """What to point at (the hint itself for nothing), or None while it does not apply."""
    is_done: Callable[[], bool]
    action: str = "ui_accept"
    waits: bool = False
    """Stays until it is done. The others also leave once there was time to read them."""


def _panel_end(part: Control) -> float:
    """The y at which the nearest panel around it ends, or 0 if there is none."""
    panel: Node = part
    while isinstance(panel, Control):
        if panel.is_class("PanelContainer"):
            return panel.get_global_rect().end.y
        panel = panel.get_parent()
    return 0


@exposed
class Hint(BattlePart[Battle[Any]]):
    _bubble = child(Control, "%Bubble")
    _words = child(BoxContainer, "%Words")
    _text = child(Label, "%Text")
    _pointer = child(Node2D, "%Pointer")
    _skip = child(Button, "%Skip")

    def __init__(self) -> None:
        self.lessons: Sequence[Lesson] = ()
        self.is_in_the_way: Callable[[], bool] = lambda: False
        self.gives_way: Callable[[], bool] = lambda: False
        """While something else is being taught, no lesson is shown or counts as read."""
        self._current: Lesson | None = None
        self._since_seconds = -_SECONDS_BETWEEN
        self._last_seconds = 0.0
        self._shown_seconds: defaultdict[str, float] = defaultdict(float)
        """Over all of a lesson's showings, or a quick player would be told it again and again."""

    def _ready(self) -> None:
        self._skip.pressed.connect(self._turn_off)
        self._way = MakingWay(self._bubble)
        self.hide()

    def forget(self) -> None:
        self._current = None
        self._since_seconds = self.battle.match.seconds - _SECONDS_BETWEEN

    def refresh(self) -> None:
        session = self.battle.session
        wanted = session.is_played and game().settings.hints and not session.is_over
        wanted = wanted and not session.timeline.is_in_past
        if self.gives_way():
            wanted, self._current = False, None
        target = self._advance() if wanted else None
        is_shown = target is not None and not (self.is_in_the_way() or self.battle.is_cramped)
        if self.changed("shown", is_shown):
            self.visible = is_shown
            self.changed("text", None)
            self._pointer.process_mode = (
                self.PROCESS_MODE_INHERIT if is_shown else self.PROCESS_MODE_DISABLED
            )
        if is_shown and target is not None and self._current is not None:
            lesson = self._current
            self._point_at(target)
            if self.changed("text", (lesson.id, controls.device, self.size)):
                keys = "\N{NO-BREAK SPACE}".join(map(controls.binding_name, lesson.action.split()))
                self._text.text = tr(f"hint.{lesson.id}", key=keys)
                self._shape()
                motion.pop_in(self._bubble)

    def _advance(self) -> Control | None:
        now, learnt = self.battle.match.seconds, game().profile.lessons
        # Most lessons are in no hurry, and asking each at every refresh adds up.
        is_due = self.changed("asked", int(self.battle.seconds_open * _ASKINGS_A_SECOND))
        unlearnt = [
            each
            for each in self.lessons
            if (is_due or each.waits or each is self._current) and each.id not in learnt
        ]
        if self._current:
            # A battle's clock runs faster at a higher speed, but nobody reads any faster.
            passed = (now - self._last_seconds) / max(1, self.battle.session.speed)
            self._shown_seconds[self._current.id] += passed
        self._last_seconds = now
        for lesson in unlearnt:
            is_read = not lesson.waits and self._shown_seconds[lesson.id] > _READING_SECONDS
            if is_read or lesson.is_done():
                self._learn(lesson, now)
                return None
        target = self._current.target() if self._current else None
        if target is None:
            self._current = None
            rested = is_due and now >= self._since_seconds + _SECONDS_BETWEEN
            for lesson in unlearnt:
                if (rested or lesson.waits) and (target := lesson.target()) is not None:
                    self._current, self._since_seconds = lesson, now
                    sound.play("hint")
                    break
        return target

    def _learn(self, lesson: Lesson, now: float) -> None:
        game().update_profile(lambda profile: profile.with_lesson(lesson.id))
        if lesson is self._current:
            self._current, self._since_seconds = None, now

    def _point_at(self, target: Control) -> None:
        area = target.get_global_rect()
        if not self.changed("target", (target, area, self.global_position)):
            return
        self._pointer.visible = target is not self
        # A site's button has empty room above what stands there. Anything else is to be read.
        is_site = isinstance(target, Button) and isinstance(target.get_parent(), SiteOverlay)
        # A panel's part is pointed at from the field's side, unless that hides more of the panel.
        is_clear_below = not is_site and _panel_end(target) - area.end.y < _POINTER_PIXELS / 2
        middle = self.battle.screen.size.y / 2
        from_above = area.position.y > (middle if is_clear_below else _POINTER_PIXELS)
        depth = area.size.y * 0.4 if is_site else 0
        tip = Vector2(area.get_center().x, area.position.y + depth if from_above else area.end.y)
        self._pointer.global_position = tip
        self._pointer.scale = Vector2(1, 1 if from_above else -1)
        hand = Rect2(tip, Vector2.ZERO).grow_individual(*_HAND[from_above])
        self._way.subjects = () if target is self else (area, hand)

    def _shape(self) -> None:
        """The widest bubble that finds a clear place, or else the one that hides the least."""
        font, size = self._text.get_theme_font("font"), self._text.get_theme_font_size("font_size")
        one_line = font.get_string_size(self._text.text, font_size=size).x + 2
        hidden = {}
        for width in dict.fromkeys(min(one_line, each) for each in _TEXT_WIDTHS):
            hidden[width] = self._place(width)
            if not hidden[width]:
                return
        self._place(min(hidden, key=hidden.__getitem__))

    def _place(self, text_width: float) -> float:
        self._words.vertical = text_width <= _NARROW_PIXELS
        self._text.custom_minimum_size = self._text.size = Vector2(text_width, 0)
        self._text.update_minimum_size()
        return self._way.place()

    def _turn_off(self) -> None:
        game().update_settings(lambda settings: replace(settings, hints=False))
        self.refresh()
