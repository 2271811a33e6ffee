"""The discharge warning's countdown, sound and prompt, and the time to answer it."""

from baluarte.nodes.audio import sound
from baluarte.nodes.common import controls, motion
from baluarte.nodes.common.lookup import child
from baluarte.nodes.common.text import tr
from baluarte.nodes.hud.battle_part import BattlePart
from baluarte.nodes.shell.game import game
from baluarte.nodes.wires.battle import WiresBattle
from baluarte.nodes.wires.shelter_button import LINE_ACTIONS
from baluarte_rules.wires import TICKS_PER_SECOND, Discharge
from godot import SIDE_RIGHT, Control, Label, Range, exposed

_LESSON, _SHOCK_LESSON = "wires_shelter", "wires_shock"


@exposed
class Alarm(BattlePart[WiresBattle]):
    """Its children are placed in the field's pixels, from the tree's end of the warned line."""

    _panel = child(Control, "%Panel")
    _prompt = child(Label, "%Prompt")
    _advice = child(Label, "%Advice")
    _fuse = child(Control, "%Fuse")
    _time = child(Range, "%Time")
    _late = child(Control, "%Late")

    def _ready(self) -> None:
        self._warned_at: int | None = None
        self._speed_before: float | None = None
        self._teaching = ""
        self._is_manned = False
        self.hide()

    def forget(self) -> None:
        self._teaching = ""

    def refresh(self) -> None:
        match = self.battle.match
        discharge = match.state.discharge if match.warned_line is not None else None
        if (discharge and discharge.warned_at) != self._warned_at:
            self._warned_at = discharge.warned_at if discharge else None
            self.visible = discharge is not None
            self._make_time() if discharge else self._carry_on()
        if discharge:
            self._show(discharge)

    def _show(self, discharge: Discharge) -> None:
        battle, match, line = self.battle, self.battle.match, discharge.line
        self.visible = not battle.session.is_over
        self._is_manned = any(match.state.lines[line].tiles)
        whole, left = discharge.strikes_at - discharge.warned_at, discharge.strikes_at - match.tick
        late = match.startle_ticks(line)
        self._time.value, self._late.visible = left / whole, late > 0
        self._late.set_anchor(SIDE_RIGHT, min(1, late / whole), True)
        if self.changed("second", (discharge.warned_at, (whole - left) // TICKS_PER_SECOND)):
            sound.play("wires_alarm")
            motion.bump(self._panel)
        if self.changed("late", (discharge.warned_at, left <= late, match.is_sheltering(line))):
            self._advise(line, is_late=left <= late)
        device = controls.device if battle.session.is_played else "watching"
        key = controls.binding_name("to_bar" if device == "gamepad" else LINE_ACTIONS[line])
        if self.changed("prompt", (device, key)):
            self._prompt.text = tr(f"wires.alarm.{device}", key=key)
        tree, pole = (battle.field.marker(f"Anchors/{end}{line + 1}") for end in ("Tree", "Pole"))
        to_screen = battle.camera.to_screen
        self.position, self.scale = to_screen * tree, to_screen.get_scale()
        self._fuse.offset_right = pole.x - tree.x

    def _advise(self, line: int, *, is_late: bool) -> None:
        """Waiting is taught only once sheltering has been."""
        match = self.battle.match
        can_wait = match.startle_ticks(line) > 0 and self._teaching != _LESSON
        can_wait = can_wait and not match.is_sheltering(line)  # after a false alarm
        self._advice.visible = can_wait and self.battle.session.is_played
        self._advice.text = tr("wires.alarm.late" if is_late else "wires.alarm.early")
        if is_late and can_wait:
            sound.play("wires_now")
            if self._is_manned and match.burden(line).birds:
                self._teach(_SHOCK_LESSON)

    def _make_time(self) -> None:
        """Nobody could answer at a high speed, nor while reading how for the first time."""
        session = self.battle.session
        if session.is_played and not session.paused and session.speed > 1:
            self._speed_before, session.speed = session.speed, 1
        self._teach(_LESSON)

    def _teach(self, lesson: str) -> None:
        session = self.battle.session
        is_new = game().settings.hints and lesson not in game().profile.lessons
        if is_new and session.is_played and not session.paused:
            session.paused, self._teaching = True, lesson

    def _carry_on(self) -> None:
        session, discharge = self.battle.session, self.battle.match.state.discharge
        # After losing a line's squirrels, the player needs time more than ever.
        is_wiped = self._is_manned and discharge is not None and not discharge.is_answered
        if self._speed_before and session.speed == 1 and not is_wiped:
            session.speed = self._speed_before
        if self._teaching and discharge and discharge.is_answered:
            session.paused = False
            game().update_profile(lambda profile: profile.with_lesson(self._teaching))
        self._speed_before, self._teaching = None, ""
