"""Wires' map, and the neighbourhoods that it leads to."""

from baluarte.app.profile import open_profile
from baluarte_rules import wires
from tests.scenes.campaign.test_battle_layout import unreachable
from tests.scenes.campaign_player import Gamepad, Keyboard


def test_the_map_explains_its_locks_and_opens_each_neighbourhood_with_its_party(
    start_game, baluarte_home
):
    profile = open_profile(baluarte_home)
    for stage in wires.NEIGHBOURHOODS[:-2]:
        profile.update(lambda old, stage=stage: old.with_win(stage, "normal", 2))
    game = start_game()
    game.click("Wires")
    game.wait_for_scene("map")
    screen = game.wait_for("Play")
    assert (screen["Title"].text, screen.focused.name) == ("Icicle Heights", "Play")
    assert unreachable(screen) == []

    screen = game.click("wires-9")
    assert [each.name for each in screen.controls if each.pressed] == ["wires-9"]
    assert screen["Needs"].text == "Win Icicle Heights to open it."
    assert "Play" not in screen and "Birds/eagle" in screen and "Birds/owl" not in screen
    assert unreachable(screen) == []
    assert Keyboard(game).choose("wires-8").focused.name == "Play"
    assert "Boxer" in Gamepad(game).choose("Members/boxer")["LeftOut"].text

    for stage in wires.NEIGHBOURHOODS[:-1]:
        twist = game.click(stage)["Twist"].text
        game.click("Play")
        game.wait_for_scene(stage.replace("-", "_"))
        assert twist in game.wait_for("Ok").text
        game.click("Ok")
        screen = game.wait_for("ToolBar/.../shield")
        assert "ToolBar/.../boxer" not in screen
        game.click("Controls/.../Close")
        game.click("Dialog/.../yes")
        game.wait_for_scene("map")
