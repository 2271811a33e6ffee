"""The title, the map, the page before a battle and the codex, played with real input."""

import math
from functools import partial

import pytest

from baluarte.app.campaign.story import PARTS
from baluarte.app.profile import Profile, open_profile
from baluarte.app.settings import Settings, open_settings
from baluarte_rules.campaign import FRONTIER_STAGES, PLAY_ORDER, STAGES

STEPS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
KEYS = {"a": "Return", "b": "Escape"} | {way: way.capitalize() for way in STEPS}


@pytest.fixture
def start(start_game, tmp_path):
    def start(won=0, **settings):
        profile = Profile(lessons=tuple(part.lesson for part in PARTS))
        for stage in (*STAGES, *FRONTIER_STAGES)[:won]:
            profile = profile.with_win(stage, "normal", 2)
        open_profile(tmp_path).update(lambda _: profile)
        open_settings(tmp_path).update(lambda _: Settings(**{"reduced_motion": True} | settings))
        return start_game(env={"BALUARTE_HOME": str(tmp_path)})

    return start


def open_map(game):
    game.click("Campaign")
    return game.wait_for_scene("stage_map")


def damage(screen, summon):
    return screen[f"{summon}/.../Damage"].text


def chosen(screen):
    return {each.name for each in screen.controls if "/Races/" in each.path and each.pressed}


def steer(game, push, name):
    """Moves the focus to a control as a person would: towards it, trying another way if stuck."""
    screen, tried = game.wait_for(name), set()
    while screen.focused.path != screen[name].path:
        here, goal = screen.focused, screen[name].centre
        usable = ("up", "down") if here.kind == "HSlider" else STEPS
        ways = [way for way in usable if (here.path, way) not in tried]
        assert ways, f"{name} cannot be reached from {here.path}"
        ahead = {w: [c + s for c, s in zip(here.centre, STEPS[w], strict=True)] for w in ways}
        way = min(ways, key=lambda w: math.dist(ahead[w], goal))
        tried.add((here.path, way))
        screen = push(way)
    return screen


def move_focus(game, screen, key):
    """On a busy machine, the first look after a key can come before the game has seen it."""
    game.press(key)
    return game.wait_until(lambda s: s.focused and s.focused.path != screen.focused.path)


def assert_fits(screen, panel):
    """The panel is in the window, and the text in it stays inside it and inside its card."""

    def holds(outer, inner):
        (x, y, width, height), (left, top, across, down) = outer, inner
        return (
            x - 1 <= left <= left + across <= x + width + 1
            and y - 1 <= top <= top + down <= y + height + 1
        )

    whole = screen[panel]
    assert holds([0, 0, *screen.size], whole.box), f"{panel} leaves the window"
    inside = [each for each in screen.controls if each.path.startswith(whole.path)]
    frames = [whole, *(each for each in inside if each.kind == "Button")]
    for label in (each for each in inside if each.text and "Scroll/" not in each.path):
        for frame in (each for each in frames if label.path.startswith(each.path + "/")):
            assert holds(frame.box, label.box), f"{label.text!r} leaves {frame.path}"


def test_a_new_player_is_refused_what_is_locked_and_told_how_to_open_it(start):
    game = start()
    screen = open_map(game)
    assert screen.focused.name == "forest_1"
    assert screen["TotalStars"].text == "0 / 105"
    assert "Talents" not in screen

    screen = game.click("Pins/.../forest_2")
    assert "Start" not in screen
    assert screen["NoteText"].text.startswith("Win Blossom Falls to open it.")

    screen = game.click("Pins/.../forest_1")
    assert "Win Blossom Falls to earn your first." in screen["Advice"].text
    screen = game.click("heroic")
    assert (screen["normal"].pressed, screen["heroic"].pressed) == (True, False)
    assert screen["Advice"].text == "Win this stage to open Heroic."


def test_the_first_battles_page_shows_only_its_enemies_and_its_prize(start):
    game = start(language="es", interface_percent=120)
    open_map(game)
    screen = game.click("Pins/.../forest_1")
    healths = [screen[f"{each}/.../Health/Value"].text for each in ("light", "medium", "heavy")]
    assert healths == ["100", "250", "500"]
    assert screen["PrizeName"].text == "Sílfide de la brisa"
    for absent in ("Races", "Count", "Fire/Value"):
        assert absent not in screen
    assert_fits(screen, "Briefing/.../Panel")


def test_the_page_before_a_battle_shows_real_damage_and_keeps_the_choice(start, tmp_path):
    game = start(won=9)
    assert open_map(game)["TotalStars"].text == "18 / 105"

    screen = game.click("Pins/.../forest_2")
    assert damage(screen, "forest_light") == "Also hurts 1 of 3 kinds, by 2"
    assert damage(screen, "forest_heavy") == "Also hurts all, by 10-20"
    game.press("Escape")

    screen = game.click("Pins/.../ice_3")
    assert damage(screen, "ice_light") == "Also hurts 1 of 3 kinds, by 506"
    assert screen["enemy_ice_heavy/.../Health/Value"].text == "1,100"
    assert "no damage" not in screen.text
    assert "Extra damage from: frost 500." in game.click("enemy_ice_heavy")["Advice"].text

    assert chosen(game.click("forest_light")) == {"ice_light", "ice_medium", "ice_heavy"}
    assert game.look()["Advice"].text == "You can take only 3. Put one back first."
    game.click("ice_medium")
    assert chosen(game.click("forest_light")) == {"ice_light", "forest_light", "ice_heavy"}
    assert game.click("heroic")["heroic"].pressed
    game.click("Start")
    game.wait_for_scene("ice_3")
    assert set(open_profile(tmp_path).value.summons) == {"ice-light", "forest-light", "ice-heavy"}

    game.press("m")
    screen = game.click("Settings")
    assert "Music" in screen
    assert "StartAfresh" not in screen


@pytest.mark.parametrize("device", ["keyboard", "gamepad"])
def test_one_device_alone_reaches_every_menu(start, tmp_path, device):
    game = start(won=2)
    push = game.pad if device == "gamepad" else lambda button: game.press(KEYS[button])
    reach = partial(steer, game, push)

    reach("Codex")
    assert push("a")["Page/.../Title"].text == "Lookout"
    assert push("down")["Page/.../Title"].text == "Watchtower"
    assert push("right")["Page/.../Title"].text == "Breeze Sylph"
    assert push("b").focused.name == "Codex"

    reach("Settings")
    push("a")
    reach("Music")
    push("left")
    for name in ("Scale100", "ReducedMotion", "Back", "StartAfresh", "ResetKeys", "inspect"):
        reach(name)
    assert "Press the new key" in push("a")["KeyNote"].text
    assert "Press the new key" not in push("b")["KeyNote"].text
    assert push("b").focused.name == "Settings"
    assert open_settings(tmp_path).value.music_percent == 65

    reach("Campaign")
    push("a")
    assert game.wait_for_scene("stage_map").focused.name == "forest_4"
    reach("forest_2")
    assert push("a").focused.name == "Start"
    reach("heroic")
    assert push("a")["heroic"].pressed
    reach("forest_light")
    assert chosen(push("a")) == {"forest_medium"}
    reach("ice_light")
    screen = push("a")
    assert chosen(screen) == {"forest_medium"}
    assert screen["Advice"].text == "Win The Frozen Ship to earn this summon."
    assert push("b").focused.name == "forest_2"
    reach("Settings")
    assert "Music" in push("a")
    push("b")
    push("b")
    game.wait_for_scene("title")
    reach("Quit")


def test_every_page_fits_in_the_longer_language_at_the_largest_interface_size(start):
    game = start(won=9, language="es", interface_percent=120)
    assert_fits(game.click("Settings"), "SettingsPanel/.../Panel")
    game.press("Escape")

    screen, titles = game.click("Codex"), set()
    size = screen["Codex/.../Panel"].box
    for _chapter in range(10):
        while screen.focused.name != "Back":
            assert_fits(screen, "Codex/.../Panel")
            assert screen["Codex/.../Panel"].box == size, f"{screen.focused.text} is too long"
            titles.add(screen["Page/.../Title"].text)
            screen = move_focus(game, screen, "Down")
        screen = move_focus(game, screen, "Right")
    assert len(titles) > 6 + 9 + 9 + 4 + 14 + 15 + 11 + 10
    game.press("Escape")


def test_the_campaigns_pages_fit_in_the_longer_language_at_the_largest_interface_size(start):
    game = start(won=21, language="es", interface_percent=120)
    open_map(game)
    for stage in PLAY_ORDER:
        assert_fits(game.click(f"Pins/.../{stage.replace('-', '_')}"), "Briefing/.../Panel")
        game.press("Escape")
    for button, page in (("Endless", "Challenge"), ("Daily", "Challenge"), ("Talents", "Talents")):
        game.click(button)
        panel = f"{page}Page/.../Panel"
        assert_fits(game.wait_until(lambda s, panel=panel: panel in s), panel)
        game.press("Escape")
