"""Ways to play a campaign battle through the screen, shared by the tests."""

import math
import re

from baluarte.app.profile import open_profile
from baluarte_rules.campaign import STAGES

DIRECTIONS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


def xp(screen):
    return int(screen["Xp"].text.replace(",", ""))


def plots(screen):
    return [each.name for each in screen.controls if re.fullmatch(r"Plot\d+", each.name)]


def profile_before(home, stage):
    """Stores a profile that has won every earlier stage."""
    store = open_profile(home)
    for won in STAGES[: STAGES.index(stage)]:
        store.update(lambda profile, won=won: profile.with_win(won, "normal", 2))


class Mouse:
    def __init__(self, game):
        self.game = game

    def choose(self, name):
        return self.game.click(name)

    def back(self):
        return self.game.click(button=3)

    def act(self, action):
        buttons = {"pause": "Pause", "faster": "Speed", "call_wave": "CallWave"}
        return self.game.click(buttons[action])


class Keyboard:
    """Moves the focus with the four directions only, as a gamepad must."""

    KEYS = {"pause": "space", "faster": "e", "call_wave": "w", "accept": "Return", "back": "Escape"}  # noqa: RUF012

    def __init__(self, game):
        self.game = game

    def act(self, action):
        return self.game.press(self.KEYS.get(action, action.title()))

    def back(self):
        return self.act("back")

    def choose(self, name):
        self.go_to(name)
        return self.act("accept")

    def go_to(self, name):
        screen = self.game.wait_for(name)
        goal, tried = screen[name], {}
        for _ in range(200):
            here = screen.focused
            assert here, f"nothing has the focus on {screen.scene}"
            if here.path == goal.path:
                return screen
            angle = math.atan2(goal.centre[1] - here.centre[1], goal.centre[0] - here.centre[0])
            direction = min(
                DIRECTIONS,
                key=lambda d: (
                    tried.get((here.path, d), 0),
                    -DIRECTIONS[d][0] * math.cos(angle) - DIRECTIONS[d][1] * math.sin(angle),
                ),
            )
            tried[here.path, direction] = tried.get((here.path, direction), 0) + 1
            screen = self.act(direction)
        raise AssertionError(f"the focus never reaches {name}")


class Gamepad(Keyboard):
    KEYS = {"pause": "select", "faster": "rb", "call_wave": "y", "accept": "a", "back": "b"}  # noqa: RUF012

    def act(self, action):
        return self.game.pad(self.KEYS.get(action, action))


def buy(user, plot, form):
    user.choose(plot)
    return user.choose(f"Ring/.../{form}")


def win_with_plain_towers(user):
    """Fills the plots, then evolves them as XP comes in. Returns the result screen."""
    game = user.game
    names = plots(game.look())
    wishes = [(plot, "base", 25) for plot in names] + [(plot, "base-evo", 50) for plot in names]

    def spend(screen):
        while wishes and xp(screen) >= wishes[0][2]:
            screen = buy(user, *wishes.pop(0)[:2])

    spend(game.look())
    user.act("call_wave")
    for _ in range(3):
        user.act("faster")
    while True:
        screen = game.wait_until(
            lambda s: "Result/.../Title" in s or (wishes and xp(s) >= 150), 240, every=0.5
        )
        if "Result/.../Title" in screen:
            return screen
        # Paused, so that a slow machine plays as well as a fast one.
        screen = user.act("pause")
        if "Paused" in screen:
            spend(screen)
            user.act("pause")
