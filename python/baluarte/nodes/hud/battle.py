"""What every mode's battle does: run the rules on time, take orders, and end."""

import json
from collections.abc import Callable, Iterable
from functools import cached_property, partial
from time import monotonic, thread_time
from typing import Generic, TypeVar, cast

from msgspec.structs import replace

from baluarte.app.autosave import Autosave
from baluarte.app.causes import cause_of
from baluarte.app.earnings import Earnings, earned_in, judge
from baluarte.app.mode_description import descriptions
from baluarte.app.refreshers import Refreshers
from baluarte.app.session import Session
from baluarte.app.spare_frames import SpareFrames
from baluarte.app.summary_line import summary_line
from baluarte.nodes.audio import sound
from baluarte.nodes.common import preparing
from baluarte.nodes.common.dialog import Choice, Dialog
from baluarte.nodes.common.lookup import child, spawn
from baluarte.nodes.common.modal import Modal
from baluarte.nodes.common.text import clock, say, tr
from baluarte.nodes.hud.checking import Checking
from baluarte.nodes.hud.field_camera import FieldCamera
from baluarte.nodes.hud.loading import Loading
from baluarte.nodes.hud.result import Report, ResultPanel
from baluarte.nodes.menus.achievement_notice import grant
from baluarte.nodes.shell import screenshot
from baluarte.nodes.shell.frame_pacer import frame_pacer
from baluarte.nodes.shell.game import game
from baluarte.nodes.shell.input_gate import input_gate
from baluarte_rules import AnyMatch, Command, Event, RecordingError
from godot import Control, Engine, InputEvent, Node2D, Rect2, Tween, signal

MatchT = TypeVar("MatchT", bound=AnyMatch)

_WORK_SECONDS_A_FRAME = 0.08  # Beyond it the battle runs slower, so that the window still answers.
_EVENTS_A_STEP = 10_000
_SECONDS_BEFORE_RESULT = 1.4
_INSIDE_BORDERS = Rect2(70, 150, 1780, 810)
# Long enough for shots and effects to be under way when the picture is taken.
_SCREENSHOT_RUN_UP_SECONDS = 2


class Battle(Node2D, Generic[MatchT]):
    """The root of a mode's battle scene. Give it a `session` before it enters the tree.

    Views read the match when they are refreshed, and never change it except through `order`.
    """

    jumped = signal()
    """The match went to another moment: forget whatever belonged to the old one."""
    refused = signal("text")
    rewind_asked = signal("tick")
    way_out_asked = signal("result")
    trying_asked = signal()
    """To play the winning line oneself, from its mark."""
    advice_asked = signal()

    menu_scene = "menus/title"
    """Where leaving leads."""
    ticks_between_refreshes = 1
    """While the battle runs and the player gives no input."""
    session: Session
    camera = child(FieldCamera, "%Camera")
    screen = child(Control, "Hud/Screen")

    def __init__(self) -> None:
        self.refreshers = Refreshers(self.ticks_between_refreshes)
        self.seconds_open = 0.0
        """For what should happen now and then, whatever the battle's speed."""
        self._unshown: list[Event] | None = None
        """The events of a step that has run, until its turn comes to be shown."""
        self._spare_frames = SpareFrames()
        """It puts nothing off unless the mode tells it of each frame."""
        self.is_advising = False
        self.steps_per_second = Engine.physics_ticks_per_second
        self._is_stepping = False
        self._frame, self._deadline = -1, 0.0
        self._has_ended = False
        self._is_leaving = False
        self._is_taking_screenshot = False
        self._ending: Tween | None = None
        self._checking: Checking | None = None

    def _present(self, events: list[Event]) -> None:
        """Turns what has just happened into sights and sounds."""
        raise NotImplementedError

    def _report(self) -> Report:
        """What the result screen says, asked before the profile records the match."""
        raise NotImplementedError

    def _earnings(self, report: Report) -> Earnings:
        return judge(self.session, game().profile, report.stars, report.score)

    def _steps_per_second(self) -> int:
        return self.session.steps_per_second

    def _ticks_due(self) -> int:
        """In this step. A turn-based mode runs one only when it has shown the last."""
        return self.session.ticks_per_step

    def special_rule(self) -> str:
        """What this match forbids or changes, for the menu to show."""
        return ""

    def what_matters(self) -> Iterable[Rect2]:
        """The parts of the field, besides its sites, that hints and toasts keep clear of."""
        return ()

    def walked_areas(self) -> Iterable[Rect2]:
        """Wherever anybody may go behind a prop, which must then be drawn over them."""
        return [_INSIDE_BORDERS]

    @property
    def is_cramped(self) -> bool:
        """While the timeline takes its strip, or advice shows, there is no room for a hint."""
        return self.screen.offset_bottom < 0 or self.session.guide is not None or self.is_advising

    @property
    def offers_advice(self) -> bool:
        adviser = descriptions()[self.match.mode].adviser
        return adviser.suggests_orders and self.session.is_played and not self.session.is_over

    def leave_room_below(self, pixels: float) -> None:
        """Fits the field and the HUD above a strip at the foot of the window."""
        self.screen.offset_bottom = -pixels
        self.camera.leave_below(pixels)

    def moment_name(self) -> str:
        """Where the match stands, as the timeline says it."""
        end_seconds = self.session.timeline.end_tick / self.match.ticks_per_second
        return f"{clock(self.match.seconds)} / {clock(end_seconds)}"

    @cached_property
    def match(self) -> MatchT:
        return cast(MatchT, self.session.match)

    @property
    def will_be_kept(self) -> bool:
        return self._autosave.will_keep

    @property
    def blend(self) -> float:
        """How far the clock has gone from the step that is shown to the next, for smooth motion."""
        if not self._is_stepping:
            return 1.0
        return max(0.0, Engine.get_physics_interpolation_fraction() - self._spare_frames.delay)

    def _ready(self) -> None:
        self._autosave = Autosave(game().library, self.session)
        self.camera.still.walked_areas = self.walked_areas
        game().quitting.connect(self._save_for_good)
        input_gate().player_left.connect(self._wait_for_player)
        if self.session.is_loading:
            self.screen.hide()  # Until it is refreshed, it shows its scenes' sample figures.
            spawn("hud/loading", Loading, self).read(self.session, self._begin)
        else:
            self._begin()
        if self.session.is_checking:
            self._checking = Checking.new()
            self._checking.session = self.session
            self.add_child(self._checking)

    def _must_wait_for_past(self, then: Callable[[], object]) -> bool:
        """If the battle's past is still being checked, finishes that in view and calls `then`."""
        if not self.session.is_checking:
            return False
        if self._checking is not None and self._checking.is_processing():
            self._checking.set_process(False)
            spawn("hud/loading", Loading, self).read(self.session, then)
        return True

    def _begin(self) -> None:
        launch = game().launch
        if launch.screenshot:
            self.session.speed = 1
            skipped = (launch.at - _SCREENSHOT_RUN_UP_SECONDS) * self.match.ticks_per_second
            self.session.run(int(skipped))
        self.screen.show()
        self.show_anew()

    def _exit_tree(self) -> None:
        self._save_for_good()

    def _wait_for_player(self) -> None:
        if game().is_attended:
            session = self.session
            session.paused = session.paused or (session.is_played and not session.is_shared)

    def _input(self, _event: InputEvent) -> None:
        self.refreshers.hurry()

    def _physics_process(self, delta: float) -> None:
        self.seconds_open += delta
        self._spare_frames.finish()
        session = self.session
        if session.is_loading:
            frame_pacer().keep_awake()
            self._autosave.keep_up()
            return
        if not self._has_time_left() or (preparing.is_under_way() and not session.is_shared):
            return
        if session.timeline.goal is not None:
            self.seek(session.timeline.goal)
            return
        if self.steps_per_second != (wanted := self._steps_per_second()):
            Engine.physics_ticks_per_second = self.steps_per_second = wanted
        is_held = (session.paused or self._is_leaving or Modal.any_open()) and not session.is_shared
        self._is_stepping = not (is_held or session.is_over)
        if self._is_stepping:
            frame_pacer().keep_awake()
            self._step()
        if session.is_over and not self._has_ended:
            self._present_step()
            self._refresh()
            self._end()
        self._spare_frames.after_step(self._present_step, self._do_upkeep)
        launch = game().launch
        if launch.screenshot and self.match.seconds >= launch.at:
            self._take_screenshot()

    def _present_step(self) -> None:
        events, self._unshown = self._unshown, None
        if events is not None:
            self._present(events)

    def _do_upkeep(self) -> None:
        self._refresh_if_due()
        self._autosave.poll(monotonic())
        self._tell_saving_trouble()

    def _has_time_left(self) -> bool:
        """The engine runs several steps in a frame that is late, which would make it later."""
        frame, now = Engine.get_process_frames(), thread_time()
        if frame != self._frame:
            self._frame, self._deadline = frame, now + _WORK_SECONDS_A_FRAME
        return now < self._deadline or self.session.is_shared

    def _step(self) -> None:
        events: list[Event] = []
        try:
            for done in range(self._ticks_due()):
                is_full = len(events) > _EVENTS_A_STEP
                if done and (is_full or self.session.paused or thread_time() > self._deadline):
                    break
                events += self.session.run(1)
        except RecordingError as error:
            if not game().is_attended or game().launch.json:
                raise
            self.session.paused = True
            self.show_anew()
            Dialog.ask(
                self,
                "battle.stopped",
                say(cause_of(error)),
                Choice("common.ok", None, "PrimaryButton"),
            )
        else:
            self._unshown = events

    def order(self, command: Command) -> bool:
        self._present_step()
        reason = self.session.order(command)
        if reason is None:
            self._autosave.note_order()
            self._show(self.session.take_events())
        else:
            self.refuse(reason)
        return reason is None

    def refuse(self, reason: str) -> None:
        sound.play("refused")
        self.refused.emit(tr(f"refusal.{reason}"))

    def seek(self, tick: int) -> None:
        """Shows another moment. The future stays until the player orders or plays on."""
        if self._must_wait_for_past(partial(self.seek, tick)):
            return
        self._autosave.save()
        self.session.timeline.seek(tick, _WORK_SECONDS_A_FRAME)
        self.show_anew()

    def undo(self) -> None:
        if self._must_wait_for_past(self.undo):
            return
        if self.session.undo():
            sound.play("rewind")
            self._changed_history()
        else:
            self.refuse("nothing-to-undo" if self.session.is_played else "watching")

    def take_over(self) -> None:
        self.session.take_over()
        self._changed_history()

    def play_from_here(self) -> None:
        """Gives up the future, and waits for the player."""
        if self.session.is_watching:
            self.session.take_over()
        self.session.play_on()
        self.session.wait_for_step()
        self._changed_history()

    def drop_line(self) -> None:
        self.session.follow(None)
        self._refresh()

    def charge_for_advice(self) -> None:
        self.session.rewinds += 1
        self._autosave.note_order()

    def show_anew(self) -> None:
        if not self.session.is_over:
            self._has_ended = False
            if self._ending is not None:
                self._ending.kill()
        self._unshown = None
        self.jumped.emit()
        self._show([])

    def leave(self) -> None:
        self._is_leaving = True
        game().go(self._way_out)

    @property
    def _way_out(self) -> str:
        is_visitor = self.session.is_watching and self.session.request.line is None
        return "menus/title" if is_visitor else self.menu_scene

    def restart(self) -> None:
        request = replace(self.session.request, save=None)
        # Somebody else's battle is only ever watched again: it may be of a stage that is locked.
        if request.recording and self.session.is_played and not self.session.taken_over:
            request = replace(request, recording=None, picks=self._picks(), talents=self._talents())
        game().play(request)

    def _picks(self) -> tuple[str, ...] | None:
        """What was chosen before this match, for playing a continued one again."""
        return None

    def _talents(self) -> tuple[str, ...] | None:
        return None

    def _changed_history(self) -> None:
        self.session.paused = True
        self._autosave.note_order()
        self.show_anew()

    def _save_for_good(self) -> None:
        self._autosave.close()
        self._tell_saving_trouble()

    def _tell_saving_trouble(self) -> None:
        if trouble := self._autosave.take_trouble():
            game().tell(trouble)

    def _show(self, events: list[Event]) -> None:
        self._present(events)
        self._refresh()

    def _refresh(self) -> None:
        self.refreshers.hurry()
        self._refresh_if_due()

    def _refresh_if_due(self) -> None:
        if not self.session.is_loading:
            self.refreshers.call(self.match.tick)

    def _end(self) -> None:
        if self._must_wait_for_past(self._end):
            return
        self._has_ended = True
        launch = game().launch
        report = self._report()
        earnings = self._earnings(report)
        self._result = report, earnings
        if self.session.earns_progress:
            game().update_profile(earnings.applied_to)
            feats = earned_in(self.session, descriptions()[self.match.mode].achievements)
            grant(self, feats, over_panels=True)
        # After the profile: a crash in between then leaves a save that can be won again.
        self._autosave.save()
        if launch.json:
            bot = {"bot": self.session.request.bot} if self.session.request.bot else {}
            print(json.dumps(self.match.summary() | bot))
        elif launch.headless:
            print(summary_line(self.match.summary()))
        if (launch.json or launch.headless) and not launch.screenshot:
            game().quit()
            return
        self._ending = self.create_tween()
        self._ending.tween_interval(_SECONDS_BEFORE_RESULT)
        self._ending.tween_callback(self._open_result)
        if launch.screenshot:
            self._ending.tween_callback(self._take_screenshot).set_delay(_SECONDS_BEFORE_RESULT)

    def _open_result(self) -> None:
        panel = spawn("hud/result", ResultPanel, self)
        panel.tell(self.session, *self._result)
        panel.left.connect(self.leave)
        panel.retried.connect(self.restart)
        panel.rewound.connect(self.go_back)
        panel.way_out_asked.connect(lambda: self.way_out_asked.emit(panel))
        panel.trying_asked.connect(self.trying_asked.emit)
        if self._way_out == Battle.menu_scene:
            panel.name_the_way_out("result.to_title")
        elif self.match.outcome != "won":
            panel.name_the_way_out("result.leave")

    def go_back(self, tick: int) -> None:
        """The speed at which a battle was lost is no speed to mend it at."""
        if self.session.is_played:
            self.session.speed = min(self.session.speed, 1)
        self.rewind_asked.emit(tick)

    def _take_screenshot(self) -> None:
        if not self._is_taking_screenshot:
            self._is_taking_screenshot = True
            screenshot.take_and_quit()
