"""Plays the real game as a person does: it looks at the screen, and uses mouse, keys or gamepad.

The game stands still between looks, and each look lets about a tenth of a second pass in it. So a
test sees the same on a busy machine as on an idle one, and a wait costs only the frames in it.
"""

import contextlib
import json
import math
import os
import re
import socket
import struct
import subprocess
import time
from dataclasses import dataclass
from pathlib import Path

from baluarte.toolchain.engine import private_settings
from tests.engine_log import assert_clean

PATIENCE_SECONDS = 90
FRAMES_A_SECOND, LOOKS_A_SECOND = 20, 10
DOUBLE_CLICK_SECONDS, DOUBLE_CLICK_PIXELS = 0.4, 5
PAD = {"a": 0, "b": 1, "x": 2, "y": 3, "select": 4, "start": 6, "l3": 7, "r3": 8, "lb": 9, "rb": 10}
PAD |= {"up": 11, "down": 12, "left": 13, "right": 14}
_UNTRANSLATED = re.compile(r"(^|\s)[a-z_]+(\.[a-z][a-z0-9_-]+)+($|\s)|\{[a-z_]+\}")


@dataclass
class Control:
    path: str
    kind: str
    text: str
    box: list
    neighbours: list
    focused: bool
    pressed: bool
    disabled: bool

    def __post_init__(self):
        if "\xa0" in self.text:
            self.text = re.sub(r"\xa0(?=(s|XP)\b)", " ", self.text)

    @property
    def name(self):
        return self.path.rpartition("/")[2]

    @property
    def centre(self):
        x, y, width, height = self.box
        return x + width / 2, y + height / 2


@dataclass
class Screen:
    """What is visible. A control is named by the end of its path, such as `Dialog/.../yes`."""

    scene: str
    size: list
    origin: list
    window: int
    busy: bool
    controls: list

    def all(self, name):
        pattern = re.compile("/" + re.escape(name).replace(r"/\.\.\./", "/(.*/)?") + "$")
        end = "/" + name.rpartition("/")[2]
        return [c for c in self.controls if c.path.endswith(end) and pattern.search(c.path)]

    def __contains__(self, name):
        return bool(self.all(name))

    def __getitem__(self, name):
        assert name in self, f"{name} is not on {self.scene}, which shows: {self.text}"
        return self.all(name)[-1]

    @property
    def focused(self):
        return next((control for control in self.controls if control.focused), None)

    @property
    def text(self):
        return " | ".join(control.text for control in self.controls if control.text)


class Game:
    """One run of the game. Every look also checks that nothing on screen is untranslated."""

    expects_errors = False
    probe = Path(__file__).with_name("probe.gd")

    real_time = False
    """Whether the game runs by the wall's clock, and goes on between looks."""

    def __init__(
        self,
        engine,
        project,
        display,
        folder,
        *arguments,
        size="960x540",
        env=None,
        real_time=None,
        draws=False,
    ):
        """Unless it `draws`, it has a window but no renderer."""
        self.real_time = real_time or self.real_time
        self._folder = Path(folder)
        self._folder.mkdir(parents=True, exist_ok=True)
        self._pointer, self._last_click = (5, 5), ((0, 0), 0)
        self._listener, self._link = socket.create_server(("127.0.0.1", 0)), None
        self._env = {
            **os.environ,
            **private_settings(),
            "DISPLAY": display,
            "LANG": "en_US.UTF-8",
            "PROBE_PORT": str(self._listener.getsockname()[1]),
            "PROBE_STEPPED": str(not self.real_time),
            **(env or {}),
        }
        # Window 1 means "wherever the pointer is". A text field of an earlier run leaves none.
        self._xdotool("windowfocus", 1, "mousemove", 5, 5)
        options = ["--no-header", "--audio-driver", "Dummy", "--position", "0,0"]
        options += ["--resolution", size, "--path", project, "--script", self.probe]
        options += [] if self.real_time else ["--fixed-fps", str(FRAMES_A_SECOND)]
        options += [] if draws else ["--rendering-driver", "dummy"]
        with (self._folder / "log").open("w") as log:
            self.process = subprocess.Popen(
                [engine, *options, "--", *arguments], env=self._env, stdout=log, stderr=log
            )
        try:
            self._accept()
            # As a window manager would. Gaining the focus in mid-click can cancel that click.
            self._xdotool("windowfocus", "--sync", self.look().window)
            self._wait_for_scene(lambda path: path and not path.endswith("main.tscn"))
        except BaseException:
            self.kill()
            raise

    @property
    def log(self):
        return (self._folder / "log").read_text(encoding="utf-8")

    def look(self, **question):
        seen = self._ask(question)
        assert seen, f"the game ended:\n{self.log}"
        screen = Screen(**seen | {"controls": [Control(*each) for each in seen["controls"]]})
        raw = [each for each in screen.controls if each.text and _UNTRANSLATED.search(each.text)]
        assert not raw, f"untranslated: {raw}"
        return screen

    def wait_until(self, condition, seconds=PATIENCE_SECONDS, every=0, **question):
        """Fails when that long has passed both for the game and on the wall's clock.

        A long wait for something that lasts is cheaper with `every` more seconds between looks.
        """
        deadline, waited, screen = time.monotonic() + seconds, 0, self.look(**question)
        question |= {"seconds": every} if every else {}
        while not condition(screen):
            waited += every + 1 / LOOKS_A_SECOND
            assert self.expects_errors or "SCRIPT ERROR" not in self.log, self.log
            assert time.monotonic() < deadline or waited < seconds, (
                f"stuck on {screen.scene}: {screen.text}\n{self.log}"
            )
            screen = self.look(**question)
        return screen

    def wait(self, seconds):
        """Lets that much of the game's time pass."""
        return self.look(seconds=seconds)

    def wait_for(self, name):
        """Until a control shows, and has stopped moving."""
        boxes = []

        def is_at_rest(screen):
            boxes.append(screen[name].centre if name in screen and not screen.busy else None)
            return len(boxes) > 1 and None not in boxes[-2:] and math.dist(*boxes[-2:]) < 2

        return self.wait_until(is_at_rest, PATIENCE_SECONDS / 3)

    def wait_for_scene(self, name):
        return self._wait_for_scene(lambda path: path.endswith(f"/{name}.tscn"))

    def hover(self, name):
        screen = self.wait_for(name)
        return self.move_to(*screen[name].centre, screen)

    def move_to(self, x, y, screen=None):
        """In the window's pixels."""
        left, top = (screen or self.look()).origin
        self._pointer = round(left + x), round(top + y)
        self._xdotool("mousemove", *self._pointer)
        return self.look()

    def click(self, name=None, button=1, double=False):
        """On a control, or where the mouse is. Two calls never make a double click."""
        if name:
            self.hover(name)
        place, when = self._last_click
        if math.dist(place, self._pointer) <= DOUBLE_CLICK_PIXELS:
            time.sleep(max(0, when + DOUBLE_CLICK_SECONDS - time.monotonic()))
        for _ in range(1 + double):
            self._xdotool("click", "--delay", 0, button)
            screen = self.look(after_release=True)
        self._last_click = self._pointer, time.monotonic()
        return screen

    def press(self, *keys):
        """Keys by xdotool's names."""
        for key in keys:
            self._xdotool("key", "--delay", 0, key)
            screen = self.look(after_release=True)
        return screen

    def hold(self, key, seconds):
        """A key by its name, or a mouse button by its number."""
        device = "mouse" if isinstance(key, int) else "key"
        self._xdotool(f"{device}down", key)
        self.wait(seconds)
        self._xdotool(f"{device}up", key)
        return self.look(after_release=True)

    def drag_to(self, name):
        """From where the mouse is."""
        self._xdotool("mousedown", 1)
        self.hover(name)
        self._xdotool("mouseup", 1)
        return self.look(after_release=True)

    def pad(self, *buttons):
        for button in buttons:
            self.look(pad=PAD[button], pressed=True)
            screen = self.look(pad=PAD[button], pressed=False)
        return screen

    def tilt(self, axis, value):
        return self.look(axis=axis, value=value)

    def picture(self, path, only=None):
        """With `only`, of nothing but the nodes of that group."""
        return self.look(picture=str(path), only=only)

    def kill(self):
        self.process.kill()
        self.process.wait()
        self._listener.close()
        if self._link:
            with contextlib.suppress(ConnectionError):
                self._link.close()

    def ask_to_close(self):
        """As the window's own close button does. From then on the game runs freely."""
        self._ask({"close": True})

    def close(self):
        """Fails on any logged error or leak."""
        if self.process.poll() is None:
            self.ask_to_close()
        status = self.process.wait(PATIENCE_SECONDS)
        assert_clean(self.log)
        assert status == 0

    def _wait_for_scene(self, is_wanted):
        return self.wait_until(lambda s: is_wanted(s.scene) and not s.busy, after_curtain=True)

    def _accept(self):
        self._listener.settimeout(0.5)
        deadline = time.monotonic() + PATIENCE_SECONDS
        while self._link is None:
            assert self.process.poll() is None, f"the game ended:\n{self.log}"
            assert time.monotonic() < deadline, f"the game does not start:\n{self.log}"
            with contextlib.suppress(TimeoutError), self._listener.accept()[0] as connection:
                connection.settimeout(PATIENCE_SECONDS)
                self._link = connection.makefile("rwb")

    def _ask(self, question):
        """The probe's answer, or None if the game has ended."""
        text = json.dumps(question).encode()
        try:
            self._link.write(struct.pack("<I", len(text)) + text)
            self._link.flush()
            return json.loads(self._link.readline() or "null")
        except ConnectionError:
            return None
        except TimeoutError:
            raise AssertionError(f"the game does not answer:\n{self.log}") from None

    def _xdotool(self, *words):
        subprocess.run(["xdotool", *map(str, words)], env=self._env, check=True, timeout=30)
