"""Teaches by pointing at one thing at a time, when it first matters."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from msgspec.structs import replace

from baluarte.nodes.audio import sound
from baluarte.nodes.common import controls, motion
from baluarte.nodes.common.lookup import child
from baluarte.nodes.common.text import tr
from baluarte.nodes.hud.battle import Battle
from baluarte.nodes.hud.battle_part import BattlePart
from baluarte.nodes.shell.game import game
from godot import Button, Control, Label, Node2D, Vector2, exposed

_READING_SECONDS = 12.0
_SECONDS_BETWEEN = 4.0
_POINTER_PIXELS = 64


class Lesson(NamedTuple):
    id: str
    """Its text is `hint.ID`, where `{key}` stands for the key or button of each `action` named."""
    target: Callable[[], Control | None]
    """What to point at (the hint itself for nothing), or None while it does not apply."""
    is_done: Callable[[], bool]
    action: str = "ui_accept"
    waits: bool = False
    """Stays until it is done. The others also leave once there was time to read them."""


@exposed
class Hint(BattlePart[Battle[Any]]):
    _bubble = child(Control, "%Bubble")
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

    def _ready(self) -> None:
        self._skip.pressed.connect(self._turn_off)
        self._home = self._bubble.position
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
        is_shown = target is not None and not self.is_in_the_way()
        if self.changed("shown", is_shown):
            self.visible = is_shown
            self._pointer.process_mode = (
                self.PROCESS_MODE_INHERIT if is_shown else self.PROCESS_MODE_DISABLED
            )
        if is_shown and target is not None and self._current is not None:
            lesson = self._current
            if self.changed("text", (lesson.id, controls.device)):
                keys = "\N{NO-BREAK SPACE}".join(map(controls.binding_name, lesson.action.split()))
                self._text.text = tr(f"hint.{lesson.id}", key=keys)
                motion.pop_in(self._bubble)
            self._point_at(target)

    def _advance(self) -> Control | None:
        now = self.battle.match.seconds
        unlearnt = [each for each in self.lessons if each.id not in game().profile.lessons]
        for lesson in unlearnt:
            is_current = lesson is self._current
            is_read = (
                is_current and not lesson.waits and now > self._since_seconds + _READING_SECONDS
            )
            if is_read or lesson.is_done():
                self._learn(lesson, now)
                return None
        target = self._current.target() if self._current else None
        if target is None:
            self._current = None
            rested = now >= self._since_seconds + _SECONDS_BETWEEN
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
        self._pointer.visible = target is not self
        from_above = area.position.y > _POINTER_PIXELS
        tip = area.position.y + area.size.y * 0.4 if from_above else area.end.y
        self._pointer.position = Vector2(area.get_center().x, tip)
        self._pointer.scale = Vector2(1, 1 if from_above else -1)
        # Below a pointer that hangs from the top bar, and otherwise as high as it can be.
        drop = 0 if from_above or target is self else _POINTER_PIXELS
        self._bubble.position = self._home + Vector2(0, drop)
        self._bubble.reset_size()

    def _turn_off(self) -> None:
        game().update_settings(lambda settings: replace(settings, hints=False))
        self.refresh()
