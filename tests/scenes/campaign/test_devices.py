"""Devices and the repeat switch, in a real window with real input."""

from baluarte.app.profile import open_profile
from baluarte_rules import campaign
from tests.scenes.campaign_player import Gamepad, Keyboard, plots, xp


def test_a_player_uses_devices_and_repeats_summons(start_game, baluarte_home):
    store = open_profile(baluarte_home)
    for won in campaign.PLAY_ORDER:
        store.update(lambda profile, won=won: profile.with_win(won, "normal", 3))
    party = ("forest-light", "forest-medium")
    others = tuple(each for each in campaign.SUMMONS if each not in party)
    store.update(lambda profile: profile.with_summons(party, others))
    setup = campaign.stage_setup("desert-4")
    rubble, every_plot = setup.devices[1], len(setup.geometry.plots)
    game = start_game("desert-4", "--talent=storm", "--talent=tailwind")
    screen = game.wait_for("Device1")
    assert len(plots(screen)) == every_plot - 1

    assert "Quake drum" in game.hover("Device1").text
    assert "Ready in" in game.click("Device1").text
    assert "It is not ready yet" in game.click("Device1").text
    assert xp(Keyboard(game).choose("Device2")) == setup.start_xp - rubble.cost
    game.wait(rubble.rubble.ticks / campaign.TICKS_PER_SECOND + 0.5)
    screen = game.look()
    assert "Device2" not in screen and screen.focused.name in plots(screen)
    assert len(plots(screen)) == every_plot

    screen = game.press("z")
    assert "Device2" in screen and len(plots(screen)) == every_plot - 1
    assert xp(screen) == setup.start_xp
    assert xp(Gamepad(game).choose("Device2")) == setup.start_xp - rubble.cost

    assert "Storm." in game.hover("Slot1").text
    game.click("Slot1")
    assert "Device1" not in game.look(), "a click that pins the aim would spring it"
    game.click("Circle1")
    assert game.press("r")["Repeat"].pressed
    assert not game.pad("l3")["Repeat"].pressed
    assert game.click("Repeat")["Repeat"].pressed
