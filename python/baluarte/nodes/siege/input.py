"""The one place where local input becomes orders."""

from msgspec.structs import replace

from baluarte.nodes.audio import sound
from baluarte.nodes.common import controls
from baluarte.nodes.common.lookup import child
from baluarte.nodes.common.text import tr
from baluarte.nodes.hud.battle_part import BattlePart
from baluarte.nodes.hud.hint import Hint
from baluarte.nodes.hud.modal import Modal
from baluarte.nodes.siege.battle import SiegeBattle
from baluarte.nodes.siege.input_device import InputDevice
from baluarte.nodes.siege.lessons import siege_lessons
from baluarte.nodes.siege.space import emblem, to_pixels
from baluarte.nodes.siege.stored import roster, update_survivor
from baluarte.nodes.siege.toolbox import Toolbox
from baluarte_rules.siege import Ready, Reload
from godot import (
    Control,
    Input,
    InputEvent,
    InputEventJoypadButton,
    InputEventJoypadMotion,
    InputEventKey,
    InputEventMouse,
    InputEventMouseButton,
    Vector2,
    exposed,
)

_LEFT_BUTTON, _RIGHT_BUTTON = 1, 2
_CURSOR_PIXELS = 40
_TILTED = 0.5


@exposed
class SiegeInput(BattlePart[SiegeBattle]):
    """Gamepad seats take the gamepads in order, and the keyboard's seat any that is left over."""

    _hint = child(Hint, "%Hint")
    _timeline = child(Control, "%Controls/%Timeline")

    def _ready(self) -> None:
        self.hands: list[InputDevice] = []
        self.toolboxes: dict[int, Toolbox] = {}
        self._pads_seen: set[int] = set()
        # Before the battle's own step, so that a press acts on the very next tick.
        self.process_physics_priority = -1
        Input.joy_connection_changed.connect(self._deal_pads_anew)
        cursor = emblem("crosshair").get_image()
        if cursor is not None and not cursor.is_empty():
            cursor.clear_mipmaps()
            cursor.resize(_CURSOR_PIXELS, _CURSOR_PIXELS, cursor.INTERPOLATE_LANCZOS)
            middle = Vector2.ONE * _CURSOR_PIXELS / 2
            Input.set_custom_mouse_cursor(cursor, Input.CURSOR_CROSS, middle)

    def _exit_tree(self) -> None:
        Input.joy_connection_changed.disconnect(self._deal_pads_anew)
        Input.set_custom_mouse_cursor(None, Input.CURSOR_CROSS)
        Input.set_default_cursor_shape(Input.CURSOR_ARROW)

    @property
    def at_keyboard(self) -> InputDevice | None:
        """The player who has the mouse, and so the HUD's buttons."""
        return next((hands for hands in self.hands if hands.has_keyboard), None)

    def forget(self) -> None:
        session = self.battle.session
        if [hands.seat for hands in self.hands] != session.local_seats:
            self._take_seats()
        for hands in self.hands:
            hands.let_go()
            self.toolboxes[hands.seat].put_away()

    def vote_ready(self) -> None:
        """For everyone at this screen, who can agree on it aloud."""
        match = self.battle.match
        waiting = [h.seat for h in self.hands if not match.refusal(Ready(), h.seat)]
        for seat in waiting or [hands.seat for hands in self.hands[:1]]:
            self.battle.order_for(seat, Ready())

    def toggle_auto_aim(self, hands: InputDevice) -> None:
        is_on = hands.auto_aim = not hands.auto_aim
        name = self.battle.session.party[hands.seat].name
        update_survivor(name, lambda survivor: replace(survivor, auto_aim=is_on))
        above = to_pixels(*self.battle.session.place_of(hands.seat), lift=90)
        self.battle.field.effects.say(tr(f"siege.auto_aim_{'on' if is_on else 'off'}"), above)
        sound.play("targeting")

    def _take_seats(self) -> None:
        session = self.battle.session
        seats = {number: session.party[number] for number in session.local_seats}
        self.hands = [
            InputDevice(
                number,
                len(seats) == 1 or seat.control == "keyboard",
                roster().survivor(seat.name).auto_aim,
            )
            for number, seat in seats.items()
        ]
        if self.at_keyboard and (len(self.hands) == 1 or controls.device != "gamepad"):
            self.at_keyboard.device = controls.device
        self.toolboxes = {hands.seat: Toolbox(self.battle, hands) for hands in self.hands}
        self._deal_pads()
        self._hint.lessons = siege_lessons(self)
        Input.set_default_cursor_shape(Input.CURSOR_CROSS)

    def _deal_pads_anew(self, pad: int, is_connected: bool) -> None:
        """Unplugging one must not hand another player's gamepad to its seat."""
        if is_connected:
            self._pads_seen.clear()
            self._deal_pads()
        for hands in self.hands:
            if not is_connected and hands.pad == pad and hands.device == "gamepad":
                hands.let_go()
                self.battle.session.paused = not self.battle.session.is_shared

    def _deal_pads(self) -> None:
        pads = iter(sorted({*Input.get_connected_joypads(), *self._pads_seen}))
        for hands in sorted(self.hands, key=lambda each: each.has_keyboard):
            hands.pad = next(pads, None)

    def _is_playing(self) -> bool:
        return not (Modal.any_open() or self._timeline.visible or self.battle.session.is_over)

    def _physics_process(self, _delta: float) -> None:
        if not self.hands:
            return
        battle, is_playing = self.battle, self._is_playing()
        session, field = battle.session, battle.field
        # A focused button would take the arrows, but losing the focus mid-click loses the click.
        if is_playing and not Input.get_mouse_button_mask():
            self.get_viewport().gui_release_focus()
        pointer = battle.camera.to_field(self.get_viewport().get_mouse_position())
        for hands in self.hands:
            seat, has_mouse = hands.seat, hands.device == "mouse"
            if not is_playing:
                hands.let_go()
                self.toolboxes[seat].hide()
                session.hold(seat, replace(hands.hold, move=0, fire=hands.hold.assist))
                continue
            feet = to_pixels(*session.place_of(seat))
            target = field.aim_point(pointer) if has_mouse else feet
            session.hold(seat, hands.read(battle.match.tick, target - feet))
            field.survivors[seat].own_aim = None if hands.hold.assist else hands.facing.angle()
            (field.overlay.sighted.discard if has_mouse else field.overlay.sighted.add)(seat)
            self.toolboxes[seat].show_at(pointer if has_mouse else feet)

    def _hands_of(self, event: InputEvent) -> InputDevice | None:
        if not isinstance(event, InputEventJoypadButton | InputEventJoypadMotion):
            return self.at_keyboard
        if event.device not in self._pads_seen:
            self._pads_seen.add(event.device)
            self._deal_pads()
        hands = next((each for each in self.hands if each.pad == event.device), None)
        if hands and (isinstance(event, InputEventJoypadButton) or abs(event.axis_value) > _TILTED):
            hands.device = "gamepad"
        return hands

    def _input(self, event: InputEvent) -> None:
        """Letting go counts even over the HUD."""
        hands = self._hands_of(event)
        if hands is None:
            return
        if isinstance(event, InputEventMouse):
            hands.device = "mouse"
        if isinstance(event, InputEventMouseButton) and not event.pressed:
            if event.button_index == _LEFT_BUTTON:
                hands.release_trigger()
            elif event.button_index == _RIGHT_BUTTON:
                hands.follows_pointer = False
        elif event.is_action_released("siege__fire"):
            hands.release_trigger()

    def _unhandled_input(self, event: InputEvent) -> None:
        hands = self._hands_of(event)
        if hands and self._is_playing() and self._act(hands, event):
            self.get_viewport().set_input_as_handled()

    def _act(self, hands: InputDevice, event: InputEvent) -> bool:
        toolbox, match = self.toolboxes[hands.seat], self.battle.match
        cadence_ticks = int(match.ticks_per_second / match.arms[hands.seat].gun.shots_per_second)
        button = (
            event.button_index if isinstance(event, InputEventMouseButton) and event.pressed else 0
        )
        is_escape = isinstance(event, InputEventKey) and event.is_action_pressed("ui_cancel")
        if toolbox.tool and (button == _RIGHT_BUTTON or is_escape):
            toolbox.take(toolbox.tool)
        elif button == _RIGHT_BUTTON:
            hands.follows_pointer = True
        elif button == _LEFT_BUTTON and toolbox.tool:
            pointer = self.battle.camera.to_field(self.get_viewport().get_mouse_position())
            toolbox.show_at(pointer)
            toolbox.use()
        elif button == _LEFT_BUTTON:
            hands.pull_trigger(cadence_ticks)
        elif event.is_action_pressed("siege__fire"):
            hands.device = "keyboard" if isinstance(event, InputEventKey) else "gamepad"
            hands.pull_trigger(cadence_ticks)
        elif event.is_action_pressed("siege__reload"):
            if match.refusal(Reload(), hands.seat) is None:
                self.battle.order_for(hands.seat, Reload())
        elif event.is_action_pressed("siege__turret"):
            toolbox.press_turret()
        elif event.is_action_pressed("siege__carry"):
            toolbox.press_carry()
        elif event.is_action_pressed("siege__ready"):
            self.vote_ready()
        elif event.is_action_pressed("siege__auto_aim"):
            self.toggle_auto_aim(hands)
        else:
            return any(event.is_action(f"siege__{way}") for way in ("up", "down", "left", "right"))
        return True
