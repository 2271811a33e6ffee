"""Siege, played in a real window with real input."""

from msgspec.structs import replace

import baluarte_rules as rules
from baluarte.app.library import Library, read_recording
from baluarte.app.settings import open_settings
from baluarte.app.siege.roster import Seat, Survivor, open_roster
from baluarte_rules.siege import (
    Build,
    Buy,
    Dodge,
    Equip,
    Hold,
    Perks,
    Record,
    Relocate,
    Throw,
    Upgrade,
    UseAbility,
    current_figures,
)
from tests.scenes.campaign_player import Gamepad, Keyboard

RIGHT_STICK_X, LEFT_TRIGGER, RIGHT_TRIGGER = 2, 4, 5
FIGURES = current_figures()


def card(screen, seat, figure):
    return screen[f"Seat{seat}/.../{figure}"].text


def point_at(game, x, y):
    """In the field's pixels, which are twice the window's."""
    return game.move_to(x / 2, y / 2)


def saved_match(home):
    replay = rules.Replay(read_recording(Library(home).saves()[0]))
    replay.run()
    return replay.match


def orders_of(match, seat, kind):
    return [o.command for o in match.log if o.player == seat and isinstance(o.command, kind)]


def test_a_player_spends_a_point_builds_shoots_leaves_and_continues(start_game, baluarte_home):
    veteran = Survivor(Record({"normal": 3}, 30))
    open_roster(baluarte_home).update(lambda old: old.with_survivor("Player 1", veteran))
    game = start_game()
    game.click("Siege")
    assert game.wait_for("Seat1/.../Level")["Seat1/.../Level"].text == "Level 1 (+1)"
    game.click("Seat1/.../Level")
    assert "3/6 | Zombies killed | 30/120" in game.wait_for("Damage/More").text
    assert "10 > 10.4 a shot" in game.look().text
    assert "10.4 > 10.8 a shot" in game.click("Damage/More").text
    assert "It opens at level 5." in game.click("Tumbler").text
    assert "Farmer: Stomp" in game.click("Farmer").text
    game.click("Header/Name")
    game.press("A", "n", "a", "Return")
    assert game.click("Done")["Seat1/.../Who"].text == "Ana"
    game.click("Widow")
    game.click("Start")
    game.wait_for_scene("siege_yard")

    game.hold("w", 0.2)
    point_at(game, 570, 600)
    assert "cannot stand on the road" in game.press("e").text
    point_at(game, 300, 420)
    assert "so near the portal" in game.look().text
    point_at(game, 460, 420)
    gold = FIGURES.player.start_gold - FIGURES.turret.levels[0].cost
    assert card(game.click(), 1, "Gold") == str(gold)
    game.press("q")
    point_at(game, 470, 400)
    gold -= FIGURES.turret.move_cost
    assert card(game.press("q"), 1, "Gold") == str(gold)
    game.click("Barricade")
    point_at(game, 700, 500)
    assert "must stand on a road" in game.look().text
    point_at(game, 570, 600)
    game.click()
    game.click("Swap")
    assert "Not enough gold" in game.click("Flamer/.../Buy")["Shop/.../Note"].text
    game.click("Grenade/.../Buy")
    assert card(game.press("x"), 1, "Grenades") == "1"
    gold -= FIGURES.barricade.cost + FIGURES.grenade.cost

    point_at(game, 1500, 900)
    game.click()
    game.wait_until(lambda s: card(s, 1, "Ammo") == str(FIGURES.gun.magazine - 1))
    game.press("r")
    game.wait_until(lambda s: card(s, 1, "Ammo") == str(FIGURES.gun.magazine))
    game.press("g", "space")
    assert "Stomp" in game.press("c").text
    assert "not ready yet" in game.press("c").text
    assert "opens between waves" in game.press("n", "x").text
    game.press("v", "2", "2", "2")
    game.wait_until(lambda s: int(card(s, 1, "Gold")) > gold)
    game.hover("Close")
    # A person's click lasts many ticks.
    game.hold(1, 0.3)
    game.click("Dialog/.../yes")
    game.wait_for_scene("lobby")

    match = saved_match(baluarte_home)
    kills = match.state.players[0].kills
    assert (match.setup.boss, match.setup.perks) == (
        "widow",
        (Perks(damage=1, character="farmer"),),
    )
    assert orders_of(match, 0, Build | Relocate | Upgrade | Buy | Throw | UseAbility) == [
        Build(460, 420),
        Relocate(0, 470, 400),
        Build(570, 600, "barricade"),
        Buy("grenade"),
        Throw(1500, 900),
        UseAbility(),
    ]
    assert len(orders_of(match, 0, Dodge)) == 1
    assert 13 in {hold.move for hold in orders_of(match, 0, Hold)}
    assert open_roster(baluarte_home).value.survivor("Ana").record.kills == 30 + kills

    game.click("Back")
    game.click("Resume")
    game.wait_until(lambda s: "Paused" in s and "Loading" not in s)
    game.press("t", "Left", "Left", "Left")
    game.click("PlayOn")
    game.press("p")
    game.close()
    most = max(kills, saved_match(baluarte_home).state.players[0].kills)
    assert open_roster(baluarte_home).value.survivor("Ana").record.kills == 30 + most


def test_a_keyboard_a_gamepad_and_a_bot_share_a_screen_in_spanish(start_game, baluarte_home):
    open_settings(baluarte_home).update(
        lambda old: replace(old, language="es", interface_percent=120)
    )
    game = start_game()
    pad = Gamepad(game)
    Keyboard(game).choose("Siege")
    for button in ("Plaza", "AddPlayer", "AddBot"):
        screen = pad.choose(button)
    x, y, width, height = screen["Page"].box
    assert min(x, y) >= 0 and x + width <= screen.size[0] and y + height <= screen.size[1]
    pad.choose("Start")
    game.wait_for_scene("siege_plaza")

    game.tilt(0, -1)
    game.tilt(RIGHT_STICK_X, -1)
    game.tilt(RIGHT_TRIGGER, 1)
    game.wait_until(lambda s: int(card(s, 2, "Ammo")) < FIGURES.gun.magazine)
    game.tilt(LEFT_TRIGGER, 1)
    for axis in (0, RIGHT_STICK_X, LEFT_TRIGGER, RIGHT_TRIGGER):
        game.tilt(axis, 0)
    game.hold("Up", 0.3)
    game.hold("Left", 0.3)
    assert "Mortero" in game.press("f", "e", "x").text
    assert card(game.press("e"), 1, "Turrets") == f"1/{FIGURES.turret.each_player}"
    game.pad("right")
    x, _, width, _ = game.wait_for("Shop/.../Panel")["Shop/.../Panel"].box
    assert x >= 0 and x + width <= screen.size[0]
    assert pad.choose("Shotgun/.../Buy")["Shotgun/.../Take"].text == "Empuñada"
    game.pad("b", "y")
    game.wait_until(lambda s: "Zombis restantes" in s.text)
    game.pad("right", "l3")
    game.close()

    match = saved_match(baluarte_home)
    keyboard, gamepad = (orders_of(match, seat, Hold) for seat in (0, 1))
    assert Hold(move=9, aim=128, fire=True) in gamepad
    assert ({h.move for h in keyboard}, {h.move for h in gamepad}) == ({0, 9, 13}, {0, 9})
    assert [order.kind for order in orders_of(match, 0, Build)] == ["mortar"]
    assert orders_of(match, 1, Dodge | Buy | Equip | UseAbility) == [
        Dodge(9),
        Buy("shotgun"),
        Equip("pistol"),
        UseAbility(),
    ]
    assert open_roster(baluarte_home).value.party == (
        Seat("keyboard", "Jugador 1"),
        Seat("gamepad", "Jugador 2"),
        Seat("bot"),
    )
