"""The story's panels and the achievements' page, played with real input."""

from baluarte.app.campaign.story import PARTS
from baluarte.app.profile import Profile, open_profile
from baluarte.app.settings import Settings, open_settings
from baluarte_rules.campaign import PLAY_ORDER
from tests.scenes.test_menus import assert_fits


def test_the_story_is_told_once_and_seen_again_and_old_wins_earn_their_medals(
    start_game, baluarte_home
):
    profile = Profile(lessons=("story-ice",))
    for stage in PLAY_ORDER:
        if stage != "desert-6":
            profile = profile.with_win(stage, "normal", 1, aided=True)
    store = open_profile(baluarte_home)
    store.update(lambda _: profile)
    open_settings(baluarte_home).update(lambda _: Settings(language="es", interface_percent=120))

    game = start_game()
    assert game.wait_for("AchievementNotice/.../Heading")["Heading"].text == "5 logros conseguidos"
    game.click("Achievements")
    screen = game.wait_for("Total")
    assert screen["Total"].text.startswith("5/")
    assert "pruned/.../Lock" not in screen and "heroic/.../Lock" in screen
    assert_fits(screen, "Achievements/.../Panel")
    assert "our_tree" in game.pad("right", "a")
    assert game.pad("down").focused.name == "our_tree"
    game.pad("b")

    game.click("Campaign")
    assert game.wait_for("Teller/.../Title")["Teller/.../Title"].text == "El relevo"
    game.click("Next")
    game.press("Return")
    game.pad("a")
    screen = game.wait_for("Credits")
    assert "Fredoka One" in screen["Credits"].text
    assert_fits(screen, "Teller/.../Panel")
    assert "Words" not in game.pad("a")

    assert "Nieve en la arena" in game.click("Pins/.../desert_6").text
    assert "Start" in game.click("Skip")
    game.press("Escape")
    assert "Start" in game.click("Pins/.../desert_6")
    game.press("Escape")

    game.click("Story")
    for part in PARTS:
        game.click(f"Parts/{part.id.replace('-', '_')}")
        for number in range(1, part.panels + 1):
            assert game.look()["Teller/.../Count"].text == f"{number}/{part.panels}"
            screen = game.press("Return")
        assert "Teller/.../Count" not in screen
    assert "relieved" in open_profile(baluarte_home).value.achievements
