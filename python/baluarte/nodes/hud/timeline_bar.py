"""The timeline: drag to any moment, and play on from there or take a recording over."""

from typing import Any

from baluarte.nodes.audio import sound
from baluarte.nodes.common import controls
from baluarte.nodes.common.lookup import child
from baluarte.nodes.hud.battle import Battle
from baluarte.nodes.hud.battle_part import BattlePart
from baluarte.nodes.hud.timeline_marks import TimelineMarks
from godot import Button, Control, InputEvent, Label, Slider, exposed


@exposed
class TimelineBar(BattlePart[Battle[Any]]):
    _frame = child(Control, "Frame")
    _slider = child(Slider, "%Slider")
    _marks = child(TimelineMarks, "%Marks")
    _time = child(Label, "%Time")
    _play_on = child(Button, "%PlayOn")
    _to_now = child(Button, "%ToNow")
    _try = child(Button, "%Try")
    _take_over = child(Button, "%TakeOver")

    def _ready(self) -> None:
        self.visible = self.battle.session.is_watching
        self._was_paused = False
        self._wanted_tick: int | None = None
        self.battle.rewind_asked.connect(self.open_at)
        self._slider.value_changed.connect(self._drag)
        self._play_on.pressed.connect(self._resume)
        self._to_now.pressed.connect(self.toggle)
        self._take_over.pressed.connect(self._become_player)
        self._try.pressed.connect(self.battle.trying_asked.emit)
        self.visibility_changed.connect(self._make_room)
        self._frame.resized.connect(self._make_room)
        self.call_deferred("_make_room")

    def _make_room(self) -> None:
        """Its frame hangs below the rest of the HUD, so it covers nothing."""
        self.battle.leave_room_below(self._frame.size.y if self.visible else 0)

    def _unhandled_input(self, event: InputEvent) -> None:
        if self.visible and self.battle.session.is_played and event.is_action_pressed("ui_cancel"):
            self.get_viewport().set_input_as_handled()
            self.toggle()

    def toggle(self) -> None:
        """Closing it without playing on goes back to the present."""
        session = self.battle.session
        if not self.visible:
            self.open_at(session.match.tick)
            return
        self.hide()
        if session.is_played:
            session.paused = self._was_paused
            self._wanted_tick = None
            self.battle.seek(session.timeline.end_tick)

    def open_at(self, tick: int) -> None:
        session = self.battle.session
        self._was_paused = session.paused
        session.paused = session.paused or session.is_played
        self.show()
        self._shown.clear()
        sound.play("rewind")
        self.battle.seek(tick)
        controls.focus(self._slider)

    def refresh(self) -> None:
        session = self.battle.session
        if not self.visible:
            return
        if session.is_played and not session.paused:
            self.hide()
            return
        match, timeline = session.match, session.timeline
        rate = match.ticks_per_second
        if self.changed("line", (timeline.end_tick, len(timeline.notes), session.is_played)):
            self._slider.set_block_signals(True)
            # A whole number of steps must reach the end, whatever part of a second it falls on.
            self._slider.max_value = -(-timeline.end_tick // rate)
            self._slider.set_block_signals(False)
            self._marks.show_notes(timeline.notes, int(self._slider.max_value) * rate)
            self._play_on.visible = self._to_now.visible = session.is_played
            self._take_over.visible = session.is_watching
        if self.changed("mark", (session.guide, session.is_watching)):
            self._marks.show_advice(session.guide.line.tick if session.guide else None)
            self._try.visible = session.is_watching and session.request.line is not None
        if self.changed("time", (-(-match.tick // rate), timeline.end_tick)):
            self._slider.set_value_no_signal(-(-match.tick // rate))
            self._time.text = self.battle.moment_name()
        self._take_over.disabled = self._play_on.disabled = match.outcome is not None

    def _drag(self, seconds: float) -> None:
        # A fast drag sends many values a frame, and only the last needs showing.
        if self._wanted_tick is None:
            self.call_deferred("_seek")
        self._wanted_tick = round(seconds * self.battle.match.ticks_per_second)

    def _seek(self) -> None:
        tick, self._wanted_tick = self._wanted_tick, None
        if tick is not None and self.is_inside_tree():
            self.battle.seek(tick)

    def _resume(self) -> None:
        self.battle.session.paused = False
        self.battle.session.play_on()
        self.battle.show_anew()

    def _become_player(self) -> None:
        self.hide()
        self.battle.take_over()
