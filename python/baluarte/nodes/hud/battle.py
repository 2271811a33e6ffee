"""What every mode's battle does: run the rules on time, take orders, and end."""

import json
from typing import Generic, TypeVar, cast

from baluarte.app.session import Session
from baluarte.nodes import screenshot, sound
from baluarte.nodes.game import game
from baluarte.nodes.hud.field_camera import FieldCamera
from baluarte.nodes.hud.modal import Modal
from baluarte.nodes.hud.result import Report, ResultPanel
from baluarte.nodes.text import tr
from baluarte.nodes.wiring import child, spawn
from baluarte_rules import AnyMatch, Command, Event
from godot import Engine, Node2D, signal

MatchT = TypeVar("MatchT", bound=AnyMatch)

_SECONDS_BEFORE_RESULT = 1.4
# Long enough for shots and effects to be under way when the picture is taken.
_SCREENSHOT_RUN_UP_SECONDS = 2


class Battle(Node2D, Generic[MatchT]):
    """The root of a mode's battle scene. Give it a `session` before it enters the tree.

    Views read the match when `refreshed` fires, and never change it except through `order`.
    """

    refreshed = signal()
    jumped = signal()
    """The match went to another moment: forget whatever belonged to the old one."""
    refused = signal("text")

    menu_scene = "menus/title"
    """Where leaving leads."""
    session: Session
    camera = child(FieldCamera, "%Camera")

    def __init__(self) -> None:
        self._is_stepping = False
        self._has_ended = False
        self._is_posing = False

    def _present(self, events: list[Event]) -> None:
        """Turns what has just happened into sights and sounds."""
        raise NotImplementedError

    def _report(self) -> Report:
        """What the result screen says, asked before the profile records the match."""
        raise NotImplementedError

    @property
    def match(self) -> MatchT:
        return cast(MatchT, self.session.match)

    @property
    def blend(self) -> float:
        """How far the clock has gone from the last step to the next, for smooth motion."""
        return Engine.get_physics_interpolation_fraction() if self._is_stepping else 1.0

    def _ready(self) -> None:
        launch = game().launch
        if launch.screenshot:
            self.session.speed = 1
            skipped = (launch.at - _SCREENSHOT_RUN_UP_SECONDS) * self.match.ticks_per_second
            self.session.run(int(skipped))
        self.show_anew()

    def _notification(self, what: int) -> None:
        if what == self.NOTIFICATION_APPLICATION_FOCUS_OUT and self.session.is_played:
            self.session.paused = True
            self.refreshed.emit()

    def _physics_process(self, _delta: float) -> None:
        session = self.session
        if Engine.physics_ticks_per_second != session.steps_per_second:
            Engine.physics_ticks_per_second = session.steps_per_second
        self._is_stepping = not (session.paused or session.is_over or Modal.any_open())
        if self._is_stepping:
            self._show(session.run(session.ticks_per_step))
        if session.is_over and not self._has_ended:
            self._end()
        launch = game().launch
        if launch.screenshot and self.match.seconds >= launch.at:
            self._pose()

    def order(self, command: Command) -> bool:
        reason = self.session.order(command)
        if reason is None:
            self._show(self.match.take_events())
        else:
            self.refuse(reason)
        return reason is None

    def refuse(self, reason: str) -> None:
        sound.play("refused")
        self.refused.emit(tr(f"refusal.{reason}"))

    def show_anew(self) -> None:
        self._has_ended = False
        self.jumped.emit()
        self._show([])

    def leave(self) -> None:
        game().go(self.menu_scene)

    def restart(self) -> None:
        game().play(self.session.request)

    def _show(self, events: list[Event]) -> None:
        self._present(events)
        self.refreshed.emit()

    def _end(self) -> None:
        self._has_ended = True
        launch = game().launch
        report = self._report()
        if self.session.is_played and self.match.outcome == "won":
            stage, difficulty = self.match.setup.stage, self.match.setup.difficulty
            game().update_profile(lambda old: old.with_win(stage, difficulty, report.stars))
        if launch.json:
            bot = {"bot": self.session.request.bot} if self.session.request.bot else {}
            print(json.dumps(self.match.summary() | bot))
        if (launch.json or launch.headless) and not launch.screenshot:
            game().quit()
            return
        tween = self.create_tween()
        tween.tween_callback(lambda: self._open_result(report)).set_delay(_SECONDS_BEFORE_RESULT)
        if launch.screenshot:
            tween.tween_callback(self._pose).set_delay(_SECONDS_BEFORE_RESULT)

    def _open_result(self, report: Report) -> None:
        panel = spawn("hud/result", ResultPanel, self)
        panel.tell(self.match.outcome, report)
        panel.left.connect(self.leave)
        panel.retried.connect(self.restart)

    def _pose(self) -> None:
        if not self._is_posing:
            self._is_posing = True
            screenshot.take_and_quit()
