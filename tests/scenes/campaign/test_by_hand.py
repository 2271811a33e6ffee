"""The campaign, played in a real window with real input."""

from tests.scenes.campaign_player import (
    Gamepad,
    Keyboard,
    Mouse,
    buy,
    plots,
    profile_before,
    win_with_plain_towers,
    xp,
)


def enter(user, stage):
    user.choose("Campaign")
    user.choose(stage)
    while "Next" in user.game.look():
        user.choose("Next")
    user.choose("Start")
    return user.game.wait_for_scene(stage)


def wait_until_built(game, plot):
    game.click(plot)
    game.wait_for("Ring/.../sell")
    game.click(button=3)


def test_from_the_title_a_player_builds_evolves_and_leaves(start_game):
    game = start_game()
    mouse = Mouse(game)
    start_xp = xp(enter(mouse, "forest_1"))
    assert "earn your first summon" in game.look()["SummonBar/.../Empty"].text

    assert xp(buy(mouse, "Plot3", "base")) == start_xp - 25
    game.click("Plot3")
    card = game.hover("Ring/.../base-evo")
    assert "Damage | 35 | 45 | Range | 10 | 12 | Cadence | 1.2 s | 1 s" in card.text
    assert xp(game.click()) == start_xp - 75

    game.click("CallWave")
    assert "Leave the battle?" in game.click("Close").text
    clock = game.click("Dialog/.../no")["Clock"].text
    screen = game.wait_until(lambda s: s["Clock"].text != clock)
    assert screen.scene.endswith("forest_1.tscn") and xp(screen) >= start_xp - 75

    game.click("Close")
    game.click("Dialog/.../yes")
    game.wait_for_scene("stage_map")


def win_the_first_stage(user):
    enter(user, "forest_1")
    result = win_with_plain_towers(user)
    assert (result["Result/.../Title"].text, result["RewardName"].text) == (
        "Victory!",
        "Breeze Sylph",
    )
    user.choose("Continue")
    user.game.wait_for_scene("stage_map")


def test_a_gamepad_alone_plays_a_whole_stage(start_game):
    win_the_first_stage(Gamepad(start_game()))


def test_a_win_by_keyboard_alone_unlocks_a_summon_that_is_there_after_a_restart(start_game):
    game = start_game()
    win_the_first_stage(Keyboard(game))
    game.close()

    game = start_game()
    screen = enter(Mouse(game), "forest_2")
    assert screen["Wait"].text == "Ready" and "RedBox" in screen and "WhiteBox" in screen
    game.click("Pause")
    game.click("Slot1")
    assert game.click("Circle1")["Wait"].text == "12 s"
    assert "Summoning is locked" in game.click("Slot2")["Refusal/.../Text"].text
    assert "Breeze Sylph" in game.click("Circle1")["Ring/.../Title"].text


def test_the_ring_menu_cancels_sells_retargets_and_says_what_is_unaffordable(start_game):
    game = start_game("forest-1")
    mouse, start_xp = Mouse(game), xp(game.look())
    game.click("Pause")
    buy(mouse, "Plot1", "base")
    assert xp(buy(mouse, "Plot1", "cancel")) == start_xp

    buy(mouse, "Plot1", "base")
    game.click("Pause")
    wait_until_built(game, "Plot1")
    assert buy(mouse, "Plot1", "targeting")["Ring/.../Title"].text == "Target: Last"
    assert xp(game.click("Ring/.../sell")) == start_xp - 10

    for plot in plots(game.look())[: (start_xp - 10) // 25]:
        left = xp(buy(mouse, plot, "base"))
    screen = buy(mouse, "Plot1", "base-evo")
    assert xp(screen) == left and f"You need {50 - left} more XP" in screen.text
    assert "Not enough XP" in screen["Refusal/.../Text"].text


def test_a_gamepad_summons_pins_and_inspects(start_game, baluarte_home):
    profile_before(baluarte_home, "forest-3")
    game = start_game("forest-3")
    pad = Gamepad(game)
    assert game.pad("x").focused.name == "Slot1"
    assert game.pad("a").focused.name == "Circle1"
    pad.choose("PinAim")
    game.tilt(0, -1.0)
    game.tilt(0, 0.0)
    assert "Aim pinned" in game.pad("a")["Prompt"].text
    assert game.pad("a")["Wait"].text != "Ready"
    pad.choose("Circle1")
    pad.choose("Ring/.../unpin")
    assert "Ring/.../unpin" not in pad.choose("Circle1")
    pad.choose("Ring/.../pin")
    game.pad("a")
    assert "Ring/.../unpin" in pad.choose("Circle1")

    game.pad("b", "y")
    screen = game.wait_until(lambda _: "Inspector/Card" in game.pad("r3"))
    assert "Wind | resists" in game.look().text and "Ring/.../pin" not in screen
