"""Input that is not the game's, keyboard layouts, wide windows and gamepads that come and go."""

import subprocess

from msgspec.structs import replace

from baluarte.app.settings import open_settings
from baluarte.app.siege.roster import Seat, open_roster
from baluarte_rules.siege import Hold
from tests.scenes.driver import PAD
from tests.scenes.siege.test_by_hand import card, orders_of, saved_match


def test_shortcuts_give_no_order_and_keys_follow_the_layout(start_game, display, baluarte_home):
    game = start_game("siege-yard")
    assert game.wait_for("Carry/Key")["Carry/Key"].text == "Q"
    for modifier in ("ctrl", "alt", "super"):
        game.hold(f"{modifier}+w", 0.3)
        screen = game.press(f"{modifier}+t", f"{modifier}+n")
        assert "PlayOn" not in screen and "waits for everyone" in screen.text
    game.hold("s", 0.3)
    game.look(unfocus=True)
    assert "Paused" in game.look(unfocus=True, pad=PAD["select"], pressed=True)
    game.look(pad=PAD["select"], pressed=False)
    assert "Paused" not in game.pad("select")
    game.press("f", "n", "e", "e")
    game.wait(1)
    try:
        subprocess.run(["setxkbmap", "-display", display, "fr"], check=True)
        game.wait_until(lambda screen: screen["Carry/Key"].text == "A", 20)
    finally:
        subprocess.run(["setxkbmap", "-display", display, "us"], check=True)
    game.press("alt+Return")
    assert open_settings(baluarte_home).value.window == "fullscreen"
    game.press("F11")
    assert open_settings(baluarte_home).value.window == "windowed"
    game.close()
    assert {hold.move for hold in orders_of(saved_match(baluarte_home), 0, Hold)} == {0, 5}


def test_a_gamepad_sits_by_its_first_press_and_unplugging_pauses(start_game, baluarte_home):
    party = Seat("gamepad", "Ana"), Seat("gamepad", "Bea")
    open_roster(baluarte_home).update(lambda old: replace(old, party=party))
    game = start_game("siege-yard")

    def names_after(**question):
        game.look(**question)
        screen = game.look(seconds=0.3)
        return [card(screen, seat, "Name") for seat in (1, 2)]

    def press(device):
        game.look(pad=PAD["l3"], pressed=True, device=device)
        return names_after(pad=PAD["l3"], pressed=False, device=device)

    assert press(3) == ["Ana", "Press a button"]
    assert press(1) == ["Ana", "Bea"]
    assert names_after(unplug=3) == ["Press a button", "Bea"]
    assert "Paused" in game.look()
    assert press(0) == ["Ana", "Bea"]


def test_the_title_is_whole_at_32_to_9_and_any_battle_waits_for_a_gamepad(start_game):
    game = start_game(size="1920x540")
    assert min(game.wait_for("Logo")["Logo"].box[:2]) > 0
    game.look(go="campaign/stages/forest_1")
    assert "Paused" not in game.wait_for_scene("forest_1")
    game.press("w")
    assert "Paused" in game.look(unplug=0)
