"""In each mode, something is picked when the battle is rewound, undone, restarted or replaced."""

import pytest

from baluarte.app.library import Library
from baluarte.app.settings import Settings, open_settings
from tests.scenes.campaign_player import Mouse, buy


class Campaign:
    stage, purse = "forest-1", "Xp"

    def buy(self, game):
        return buy(Mouse(game), "Plot1", "base")

    def pick(self, game):
        return game.click("Plot1")

    def is_picked(self, screen):
        return "Ring/Hoop" in screen


class Citadel(Campaign):
    stage, purse = "citadel-forest", "Treasury/.../Wood"

    def buy(self, game):
        return buy(Mouse(game), "Slot1", "simple")

    def pick(self, game):
        return game.click("Slot1")


class Wires:
    stage, purse = "wires", "Money"

    def buy(self, game):
        game.click("ToolBar/.../normal")
        return game.click("Tile1_7")

    def pick(self, game):
        return game.click("ToolBar/.../remove")

    def is_picked(self, screen):
        return screen["ToolBar/.../remove"].pressed


class Siege:
    """The turret that is being carried is the one that an undo takes away."""

    stage, purse = "siege-yard", "Seat1/.../Gold"

    def buy(self, game):
        # Paused, since only a fresh purchase can be undone.
        game.click("Pause")
        game.move_to(230, 210)
        return game.press("e", "e")

    def pick(self, game):
        game.move_to(230, 205)
        return game.press("q")

    def is_picked(self, screen):
        return "Carry" in screen and screen["Carry"].pressed


@pytest.mark.parametrize("mode", [Campaign(), Wires(), Siege(), Citadel()], ids=lambda m: m.stage)
def test_a_rewind_an_undo_a_restart_and_a_load_each_drop_what_was_picked(
    start_game, baluarte_home, mode
):
    open_settings(baluarte_home).update(lambda _: Settings(hints=False, reduced_motion=True))
    game = start_game(mode.stage)

    def purse(screen):
        return screen[mode.purse].text if mode.purse in screen else None

    def buy_and_pick():
        assert purse(mode.buy(game)) != full
        assert mode.is_picked(mode.pick(game))

    full = purse(game.look())
    buy_and_pick()
    screen = game.press("t")
    assert "Timeline/.../Slider" in screen and not mode.is_picked(screen)
    game.press("t")

    assert mode.is_picked(mode.pick(game))
    screen = game.press("z")
    assert purse(screen) == full and not mode.is_picked(screen)

    if isinstance(mode, Siege):
        game.click("Pause")
    buy_and_pick()
    game.press("m")
    game.click("Restart")
    game.click("Dialog/.../yes")
    assert not mode.is_picked(game.wait_until(lambda s: purse(s) == full and not s.busy))

    (save,) = Library(baluarte_home).saves()
    shared = baluarte_home / "遊戲.baluarte"
    shared.write_bytes(save.read_bytes())
    buy_and_pick()
    game.press("m")
    game.look(drop=str(shared))
    screen = game.wait_until(lambda s: "TakeOver" in s and "Loading/Shade" not in s)
    assert "Restart" not in screen and not mode.is_picked(screen)


def test_the_second_half_of_a_double_click_buys_nothing_that_the_first_uncovered(start_game):
    """A demolition leaves the ring open, with a new tower on offer under the pointer."""
    game, citadel = start_game(Citadel.stage), Citadel()
    citadel.buy(game)
    citadel.pick(game)
    screen = game.click("Ring/.../demolish", double=True)
    assert screen[citadel.purse].text == "16,400" and "Ring/.../simple" in screen
    assert game.click()[citadel.purse].text == "8,400"
    gold = game.click("Warrior/.../More", double=True)["Treasury/.../Gold"].text
    assert (gold, game.click("Undo")["Treasury/.../Gold"].text) == ("12,000", "13,000")
