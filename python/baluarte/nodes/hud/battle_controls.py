"""Speed, pause, the menu and the close button."""

from typing import Any

from baluarte.nodes.audio import sound
from baluarte.nodes.common import controls
from baluarte.nodes.common.lookup import child, icon, spawn
from baluarte.nodes.common.text import tr
from baluarte.nodes.hud.battle import Battle
from baluarte.nodes.hud.battle_menu import BattleMenu, ask_to_leave
from baluarte.nodes.hud.battle_part import BattlePart
from baluarte.nodes.hud.making_way import MakingWay
from baluarte.nodes.hud.timeline_bar import TimelineBar
from godot import Button, Control, InputEvent, InputMap, Label, TextServer, Vector2, exposed

_NARROW_PIXELS = 250


@exposed
class BattleControls(BattlePart[Battle[Any]]):
    _speed = child(Button, "%Speed")
    _pause = child(Button, "%Pause")
    _rewind = child(Button, "%Rewind")
    _timeline = child(TimelineBar, "%Timeline")
    _menu = child(Button, "%Menu")
    _close = child(Button, "%Close")
    _banner = child(Control, "%Paused")
    _banner_text = child(Label, "%PausedText")

    def _ready(self) -> None:
        self._way = MakingWay(self._banner)
        self._speed.pressed.connect(lambda: self._change_speed(1, wrap=True))
        self._pause.pressed.connect(self._toggle_pause)
        self._speed.visible = self._pause.visible = not self.battle.session.is_shared
        self._rewind.visible = self.battle.session.can_rewind
        self._rewind.pressed.connect(self._timeline.toggle)
        self._menu.pressed.connect(self._open_menu)
        self._close.pressed.connect(lambda: ask_to_leave(self.battle))

    def _unhandled_input(self, event: InputEvent) -> None:
        if event.is_action_pressed(self._own("pause")):
            self._toggle_pause()
        elif event.is_action_pressed(self._own("rewind")) and self._rewind.visible:
            self._timeline.toggle()
        elif event.is_action_pressed(self._own("undo")) and self._rewind.visible:
            self.battle.undo()
        elif event.is_action_pressed(self._own("faster")):
            self._change_speed(1)
        elif event.is_action_pressed(self._own("slower")):
            self._change_speed(-1)
        elif event.is_action_pressed("battle_menu") or (
            event.is_action_pressed("ui_cancel") and controls.device != "gamepad"
        ):
            self._open_menu()
        else:
            return
        self.get_viewport().set_input_as_handled()

    def refresh(self) -> None:
        session = self.battle.session
        if self.changed("speed", session.speed):
            self._speed.text = tr("hud.speed", speed=float(session.speed))
        # A line pauses at every step, and its own list says so.
        is_still = session.is_over or session.match.is_waiting or session.guide is not None
        if self.changed("paused", (session.paused, session.is_played, is_still)):
            self._pause.icon = icon("play" if session.paused else "pause")
            self._banner.visible = session.paused and not is_still
            self._banner_text.text = "hud.paused_orders" if session.is_played else "hud.paused"
            # Beside "Advise me" it takes two lines, so that the banner is no wider.
            is_narrow = self.battle.offers_advice
            self._banner_text.autowrap_mode = (
                TextServer.AUTOWRAP_WORD if is_narrow else TextServer.AUTOWRAP_OFF
            )
            self._banner_text.custom_minimum_size = Vector2(_NARROW_PIXELS * is_narrow, 0)
            if self._banner.visible:
                self._way.place()
        if self.changed("device", controls.device):
            tips = {"faster": self._speed, "pause": self._pause, "battle_menu": self._menu}
            tips["rewind"] = self._rewind
            for action, button in tips.items():
                button.tooltip_text = tr(
                    f"hud.tip.{action}", key=controls.binding_name(self._own(action))
                )

    def _own(self, action: str) -> str:
        """A mode that needs an action's usual key for something else gives it one of its own."""
        own = f"{self.battle.match.mode}__{action}"
        return own if InputMap.has_action(own) else action

    def _change_speed(self, notches: int, *, wrap: bool = False) -> None:
        if self.battle.session.is_shared:
            self.battle.refuse("shared-time")
            return
        self.battle.session.change_speed(notches, wrap=wrap)
        sound.play("speed")
        self.refresh()

    def _toggle_pause(self) -> None:
        session = self.battle.session
        if session.is_shared:
            self.battle.refuse("shared-time")
            return
        session.paused = not session.paused
        sound.play("pause" if session.paused else "resume")
        self.refresh()

    def _open_menu(self) -> None:
        spawn("hud/battle_menu", BattleMenu, self.battle)
