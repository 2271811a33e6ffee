"""The one place where local input becomes orders."""

from functools import cache

from msgspec.structs import replace

from baluarte.app.siege.pad_seats import PadSeats
from baluarte.nodes.audio import sound
from baluarte.nodes.common import controls
from baluarte.nodes.common.lookup import child
from baluarte.nodes.common.modal import Modal
from baluarte.nodes.common.text import tr
from baluarte.nodes.hud.battle_part import BattlePart
from baluarte.nodes.hud.hint import Hint
from baluarte.nodes.shell.input_gate import input_gate
from baluarte.nodes.siege.battle import SiegeBattle
from baluarte.nodes.siege.combat import Combat
from baluarte.nodes.siege.input_device import InputDevice
from baluarte.nodes.siege.lessons import siege_lessons
from baluarte.nodes.siege.space import emblem, seat_name, to_pixels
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

_LEFT_BUTTON, _RIGHT_BUTTON, _MIDDLE_BUTTON = 1, 2, 3
_WHEEL_STEPS = {4: -1, 5: 1}
_CURSOR_PIXELS = 40
# A slow gun would otherwise go off long after the click.
_LONGEST_TAP_TICKS = 15


def _pressed_button(event: InputEvent) -> int:
    """Of the mouse, or 0."""
    return event.button_index if isinstance(event, InputEventMouseButton) and event.pressed else 0


@cache
def _pad_seats() -> PadSeats:
    """One for the whole run, so that playing again leaves everyone where they sat."""
    seats = PadSeats()
    input_gate().pad_unplugged.connect(seats.unplug)
    return seats


@exposed
class SiegeInput(BattlePart[SiegeBattle]):
    _hint = child(Hint, "%Hint")
    _timeline = child(Control, "%Controls/%Timeline")

    def _ready(self) -> None:
        self.devices: list[InputDevice] = []
        self.toolboxes: dict[int, Toolbox] = {}
        self.combat: dict[int, Combat] = {}
        self._pads = _pad_seats()
        # Before the battle's own step, so that a press acts on the very next tick.
        self.process_physics_priority = -1
        input_gate().player_left.connect(self._let_all_go)
        cursor = emblem("crosshair").get_image()
        if cursor is not None and not cursor.is_empty():
            cursor.clear_mipmaps()
            cursor.resize(_CURSOR_PIXELS, _CURSOR_PIXELS, cursor.INTERPOLATE_LANCZOS)
            middle = Vector2.ONE * _CURSOR_PIXELS / 2
            Input.set_custom_mouse_cursor(cursor, Input.CURSOR_CROSS, middle)

    def _exit_tree(self) -> None:
        Input.set_custom_mouse_cursor(None, Input.CURSOR_CROSS)
        Input.set_default_cursor_shape(Input.CURSOR_ARROW)

    @property
    def at_keyboard(self) -> InputDevice | None:
        """The player who has the mouse, and so the HUD's buttons."""
        return next((device for device in self.devices if device.has_keyboard), None)

    def forget(self) -> None:
        session = self.battle.session
        if [device.seat for device in self.devices] != session.local_seats:
            self._take_seats()
        for device in self.devices:
            device.let_go()
            self.toolboxes[device.seat].put_away()

    def vote_ready(self) -> None:
        """For everyone at this screen, who can agree on it aloud."""
        match = self.battle.match
        waiting = [each.seat for each in self.devices if not match.refusal(Ready(), each.seat)]
        for seat in waiting or [device.seat for device in self.devices[:1]]:
            self.battle.order_for(seat, Ready())

    def toggle_auto_aim(self, device: InputDevice) -> None:
        is_on = device.auto_aim = not device.auto_aim
        name = self.battle.session.party[device.seat].name
        update_survivor(name, lambda survivor: replace(survivor, auto_aim=is_on))
        above = to_pixels(*self.battle.session.place_of(device.seat), lift=90)
        self.battle.field.effects.say(tr(f"siege.auto_aim_{'on' if is_on else 'off'}"), above)
        sound.play("targeting")

    def _take_seats(self) -> None:
        session = self.battle.session
        seats = {number: session.party[number] for number in session.local_seats}
        self.devices = [
            InputDevice(
                number,
                len(seats) == 1 or seat.control == "keyboard",
                roster().survivor(seat.name).auto_aim,
            )
            for number, seat in seats.items()
        ]
        if self.at_keyboard and (len(self.devices) == 1 or controls.device != "gamepad"):
            self.at_keyboard.last_used = controls.device
        self.toolboxes = {device.seat: Toolbox(self.battle, device) for device in self.devices}
        self.combat = {device.seat: Combat(self.battle, device) for device in self.devices}
        self._pads.offer(seats)
        self._hand_out_pads()
        self._hint.lessons = siege_lessons(self.battle, self.devices[0].seat)
        self._hint.is_in_the_way = lambda: any(each.tool for each in self.toolboxes.values())
        Input.set_default_cursor_shape(Input.CURSOR_CROSS)

    def lacks_pad(self, seat: int) -> bool:
        """Whether nobody can play this seat until a gamepad takes it."""
        return any(
            each.seat == seat and each.pad is None and not each.has_keyboard
            for each in self.devices
        )

    def _let_all_go(self) -> None:
        """No release comes from a gamepad that is gone, or to a window that is behind another."""
        for device in self.devices:
            if device.pad != self._pads.pad_of(device.seat) or not input_gate().is_in_front:
                device.let_go()
        self._hand_out_pads()

    def _hand_out_pads(self) -> None:
        for device in self.devices:
            device.pad = self._pads.pad_of(device.seat)

    def _seat_pad(self, pad: int) -> None:
        model = Input.get_joy_guid(pad) if pad in Input.get_connected_joypads() else ""
        self._pads.press(pad, model)
        self._hand_out_pads()
        session, seat = self.battle.session, self._pads.seat_of(pad)
        if seat is not None and len(self.devices) > 1:
            above = to_pixels(*session.place_of(seat), lift=90)
            self.battle.field.effects.say(seat_name(seat, session.party[seat]), above)

    def _pointer(self) -> Vector2:
        return self.battle.camera.to_field(self.get_viewport().get_mouse_position())

    def _is_playing(self) -> bool:
        return not (Modal.any_open() or self._timeline.visible or self.battle.session.is_over)

    def _physics_process(self, _delta: float) -> None:
        if not self.devices:
            return
        battle, is_playing = self.battle, self._is_playing()
        session, field = battle.session, battle.field
        # A focused button would take the arrows, but losing the focus mid-click loses the click.
        if is_playing and not Input.get_mouse_button_mask():
            self.get_viewport().gui_release_focus()
        pointer = self._pointer()
        for device in self.devices:
            seat, has_mouse = device.seat, device.last_used == "mouse"
            if not is_playing:
                device.let_go()
                self.toolboxes[seat].hide()
                session.hold(seat, replace(device.hold, move=0, fire=device.hold.assist))
                continue
            feet = to_pixels(*session.place_of(seat))
            target = field.aim_point(pointer) if has_mouse else feet
            session.hold(seat, device.read(battle.match.tick, target - feet))
            field.survivors[seat].own_aim = None if device.hold.assist else device.facing.angle()
            (field.overlay.sighted.discard if has_mouse else field.overlay.sighted.add)(seat)
            self.toolboxes[seat].show_at(pointer if has_mouse else feet)

    def _device_of(self, event: InputEvent) -> InputDevice | None:
        if not isinstance(event, InputEventJoypadButton | InputEventJoypadMotion):
            return self.at_keyboard
        is_press = event.is_pressed()
        if is_press and self.devices and self._pads.seat_of(event.device) is None:
            self._seat_pad(event.device)
        device = next((each for each in self.devices if each.pad == event.device), None)
        if device and is_press:
            device.last_used = "gamepad"
        return device

    def _input(self, event: InputEvent) -> None:
        """Letting go counts even over the HUD."""
        device = self._device_of(event)
        if device is None:
            return
        if isinstance(event, InputEventMouse):
            device.last_used = "mouse"
        elif isinstance(event, InputEventKey) and event.pressed:
            device.press_key(event)
        if isinstance(event, InputEventMouseButton) and not event.pressed:
            if event.button_index == _LEFT_BUTTON:
                device.release_trigger()
            elif event.button_index == _RIGHT_BUTTON:
                device.follows_pointer = False
        elif event.is_action_released("siege__fire"):
            device.release_trigger()

    def _unhandled_input(self, event: InputEvent) -> None:
        device = self._device_of(event)
        if (
            device
            and self._is_playing()
            and (self._fight(device, event) or self._act(device, event))
        ):
            self.get_viewport().set_input_as_handled()

    def _fight(self, device: InputDevice, event: InputEvent) -> bool:
        toolbox, combat = self.toolboxes[device.seat], self.combat[device.seat]
        wheel = _WHEEL_STEPS.get(_pressed_button(event), 0)
        is_swap = event.is_action_pressed("siege__swap")
        if toolbox.tool == "build" and (wheel or is_swap):
            toolbox.choose_next(wheel or 1)
        elif wheel:
            combat.take_next_gun(wheel)
        elif is_swap:
            combat.swap_or_shop()
        elif event.is_action_pressed("siege__dodge") or _pressed_button(event) == _MIDDLE_BUTTON:
            combat.dodge()
        elif event.is_action_pressed("siege__ability"):
            combat.use_ability()
        elif event.is_action_pressed("siege__grenade"):
            combat.throw(self._pointer() if device.last_used == "mouse" else None)
        else:
            return False
        return True

    def _act(self, device: InputDevice, event: InputEvent) -> bool:
        toolbox, match = self.toolboxes[device.seat], self.battle.match
        cadence_ticks = int(match.ticks_per_second / match.gun_of(device.seat).shots_per_second)
        cadence_ticks = min(cadence_ticks, _LONGEST_TAP_TICKS)
        button = _pressed_button(event)
        is_escape = isinstance(event, InputEventKey) and event.is_action_pressed("ui_cancel")
        if toolbox.tool and (button == _RIGHT_BUTTON or is_escape):
            toolbox.take(toolbox.tool)
        elif button == _RIGHT_BUTTON:
            device.follows_pointer = True
        elif button == _LEFT_BUTTON and toolbox.tool:
            toolbox.show_at(self._pointer())
            toolbox.use()
        elif button == _LEFT_BUTTON:
            device.pull_trigger(cadence_ticks)
        elif event.is_action_pressed("siege__fire"):
            device.last_used = "keyboard" if isinstance(event, InputEventKey) else "gamepad"
            device.pull_trigger(cadence_ticks)
        elif event.is_action_pressed("siege__reload"):
            if match.refusal(Reload(), device.seat) is None:
                self.battle.order_for(device.seat, Reload())
        elif event.is_action_pressed("siege__turret"):
            toolbox.press_turret()
        elif event.is_action_pressed("siege__carry"):
            toolbox.press_carry()
        elif event.is_action_pressed("siege__ready"):
            self.vote_ready()
        elif event.is_action_pressed("siege__auto_aim"):
            self.toggle_auto_aim(device)
        else:
            return any(event.is_action(f"siege__{way}") for way in ("up", "down", "left", "right"))
        return True
