"""Opens the window to suit the screen, and remembers how the player leaves it."""

from msgspec.structs import replace

from baluarte.app.window_box import SMALLEST_SIZE, Box, opening_box, was_sized_by_others
from baluarte.nodes.common.lookup import child
from baluarte.nodes.shell import preferences
from baluarte.nodes.shell.game import game
from baluarte.nodes.shell.input_gate import input_gate
from godot import DisplayServer, Node, Timer, Vector2i, Window, exposed

_MODES = {
    "windowed": Window.MODE_WINDOWED,
    "maximized": Window.MODE_MAXIMIZED,
    "fullscreen": Window.MODE_FULLSCREEN,
}


@exposed
class WindowKeeper(Node):
    _watch = child(Timer, "Watch")

    def _ready(self) -> None:
        self._asked = self._before_fullscreen = "windowed"
        if DisplayServer.get_name() != "headless":
            # The command line is read a moment after the settings, and may overrule them.
            self.get_tree().create_timer(0).timeout.connect(self._open)

    def _open(self) -> None:
        window, launch = self.get_window(), game().launch
        screens = sorted(
            range(DisplayServer.get_screen_count()), key=lambda each: each != window.current_screen
        )
        rooms = [self._room_on(screen) for screen in screens]
        is_ours = not (launch.size or launch.screenshot)
        if is_ours and not was_sized_by_others((window.size.x, window.size.y), rooms[0]):
            box = opening_box(game().settings.window_box, rooms, DisplayServer.screen_get_scale())
            window.min_size = Vector2i(*map(min, SMALLEST_SIZE, box[2:]))
            window.size, window.position = Vector2i(*box[2:]), Vector2i(*box[:2])
            self._kept = self._seen = "windowed", box
            self._watch.timeout.connect(self._keep_if_at_rest)
            game().quitting.connect(self._keep)
        input_gate().fullscreen_asked.connect(self._toggle_fullscreen)
        game().settings_changed.connect(self._follow_settings)
        self._follow_settings()

    def _room_on(self, screen: int) -> Box:
        """What the desktop's panels and the window's own frame leave."""
        window, usable = self.get_window(), DisplayServer.screen_get_usable_rect(screen)
        corner = usable.position + window.position - window.get_position_with_decorations()
        size = usable.size + window.size - window.get_size_with_decorations()
        return corner.x, corner.y, size.x, size.y

    def _follow_settings(self) -> None:
        wanted = preferences.window_mode(game().settings, game().launch)
        if wanted != self._asked:
            self._before_fullscreen, self._asked = self._asked, wanted
            self.get_window().mode = _MODES[wanted]

    def _toggle_fullscreen(self) -> None:
        mode = self._before_fullscreen if self._asked == "fullscreen" else "fullscreen"
        game().launch = replace(game().launch, size=None)
        game().update_settings(lambda settings: replace(settings, window=mode))

    def _state(self) -> tuple[str, Box]:
        """The box is always the plain window's. Minimising changes nothing."""
        window = self.get_window()
        mode = next((name for name, each in _MODES.items() if each == window.mode), None)
        if mode != "windowed":
            return mode or self._kept[0], self._kept[1]
        return mode, (window.position.x, window.position.y, window.size.x, window.size.y)

    def _keep_if_at_rest(self) -> None:
        before, self._seen = self._seen, self._state()
        if before == self._seen:
            self._keep()

    def _keep(self) -> None:
        (old_mode, old_box), (mode, box) = self._kept, self._state()
        self._kept = mode, box
        changes: dict[str, object] = {"window_box": box} if box != old_box else {}
        if mode not in (old_mode, self._asked):
            self._before_fullscreen, self._asked = self._asked, mode
            changes["window"] = mode
        if changes:
            game().update_settings(lambda settings: replace(settings, **changes))
