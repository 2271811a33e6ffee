"""The discharge warning's countdown, sound and prompt, and the time to answer it."""

from baluarte.nodes.audio import sound
from baluarte.nodes.common import controls, motion
from baluarte.nodes.common.lookup import child
from baluarte.nodes.common.text import tr
from baluarte.nodes.hud.battle_part import BattlePart
from baluarte.nodes.shell.game import game
from baluarte.nodes.wires.battle import WiresBattle
from baluarte_rules.wires import TICKS_PER_SECOND, Discharge
from godot import Control, Label, Range, Vector2, export, exposed

LINE_ACTIONS = ("slot_1", "slot_2", "slot_3")
_LESSON = "wires_shelter"


@exposed
class Alarm(BattlePart[WiresBattle]):
    below_pixels = export(float, default=62.0)

    _panel = child(Control, "%Panel")
    _prompt = child(Label, "%Prompt")
    _time = child(Range, "%Time")

    def _ready(self) -> None:
        self._warned_at: int | None = None
        self._speed_before: float | None = None
        self._has_paused = self._is_manned = False
        self.hide()

    def forget(self) -> None:
        self._has_paused = False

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
        battle, line = self.battle, discharge.line
        self.visible = not battle.session.is_over
        self._is_manned = any(battle.match.state.lines[line].tiles)
        waited = battle.match.tick - discharge.warned_at
        self._time.value = 1 - waited / (discharge.strikes_at - discharge.warned_at)
        if self.changed("second", (discharge.warned_at, waited // TICKS_PER_SECOND)):
            sound.play("wires_alarm")
            motion.bump(self._panel)
        device = controls.device if battle.session.is_played else "watching"
        key = controls.binding_name("to_bar" if device == "gamepad" else LINE_ACTIONS[line])
        if self.changed("prompt", (device, key)):
            self._prompt.text = tr(f"wires.alarm.{device}", key=key)
        tree, pole = (battle.field.marker(f"Anchors/{end}{line + 1}") for end in ("Tree", "Pole"))
        self.position = battle.camera.to_screen * (
            (tree + pole) / 2 + Vector2(0, self.below_pixels)
        )

    def _make_time(self) -> None:
        """Nobody could answer at a high speed, nor while reading how for the first time."""
        session = self.battle.session
        if not session.is_played or session.paused:
            return
        if session.speed > 1:
            self._speed_before, session.speed = session.speed, 1
        if game().settings.hints and _LESSON not in game().profile.lessons:
            session.paused = self._has_paused = True

    def _carry_on(self) -> None:
        session, discharge = self.battle.session, self.battle.match.state.discharge
        # After losing a line's squirrels, the player needs time more than ever.
        is_wiped = self._is_manned and discharge is not None and not discharge.is_answered
        if self._speed_before and session.speed == 1 and not is_wiped:
            session.speed = self._speed_before
        if self._has_paused and discharge and discharge.is_answered:
            session.paused = False
            game().update_profile(lambda profile: profile.with_lesson(_LESSON))
        self._speed_before, self._has_paused = None, False
