"""The settings panel, played with real input."""

from functools import partial

import pytest

from baluarte.app import pad_buttons
from baluarte.app.profile import Profile, open_profile
from baluarte.app.settings import Settings, open_settings, rebound
from baluarte.app.siege.roster import Roster, Seat, Survivor, open_roster
from baluarte_rules.siege import Perks, Record

W, Q, UP, ESCAPE = 87, 81, 4194320, 4194305
RIGHT_TRIGGER = 5


@pytest.fixture
def start(start_game, tmp_path):
    return partial(start_game, env={"BALUARTE_HOME": str(tmp_path)})


def key_of(screen, action):
    return screen[f"{action}/.../Key"].text


def test_settings_apply_at_once_and_survive_a_restart(start, tmp_path):
    game = start()
    width = game.wait_for("Quit")["Campaign"].box[2]
    game.click("Settings")
    screen = game.click("Spanish")
    assert (screen["Campaign"].text, key_of(screen, "pause")) == ("Campaña", "Espacio")
    for name in ("ReducedMotion", "Hints", "Scale80", "Effects"):
        game.click(name)
    game.press("Left")
    game.close()
    assert open_settings(tmp_path).value == Settings(
        language="es", effects_percent=45, interface_percent=80, reduced_motion=True, hints=False
    )

    game = start()
    screen = game.click("Settings")
    assert screen["Campaign"].text == "Campaña"
    assert screen["Campaign"].box[2] == pytest.approx(width * 0.8, rel=0.05)
    assert screen["EffectsPercent"].text == "45\xa0%"
    assert (screen["ReducedMotion"].pressed, screen["Hints"].pressed) == (True, False)


def test_the_command_line_wins_for_one_run_unless_the_player_chooses(start, tmp_path):
    stored = Settings(language="es", window="fullscreen")
    open_settings(tmp_path).update(lambda _: stored)
    game = start("--lang=en", "--size=960x540")
    screen = game.click("Settings")
    assert (screen["Campaign"].text, screen.size) == ("Campaign", [960, 540])
    assert screen["English"].pressed
    assert screen["Windowed"].pressed
    assert open_settings(tmp_path).value == stored
    assert game.click("Spanish")["Campaign"].text == "Campaña"


def test_a_key_is_rebound_swapped_kept_and_reset(start, tmp_path):
    game = start()
    game.click("Settings")
    game.click("ui_up")
    screen = game.press("Escape")
    assert key_of(screen, "ui_up") == "Up"

    game.click("ui_up")
    assert game.press("Tab")["KeyNote"].text.startswith("Tab cannot be used")
    screen = game.press("w")
    assert (key_of(screen, "ui_up"), key_of(screen, "call_wave")) == ("W", "Up")
    assert screen["KeyNote"].text == "W was taken, so “Start the next attack” is now on Up."
    assert screen["call_wave/.../Pad"].text == "Y"
    game.close()
    assert open_settings(tmp_path).value.keys == {"ui_up": W, "call_wave": UP}

    game = start()
    game.wait_for("Quit")
    assert game.press("Down", "Up").focused.name != "Campaign"
    assert game.press("w").focused.name == "Campaign"
    assert game.pad("down", "up").focused.name == "Campaign"
    game.click("Settings")
    assert key_of(game.click("ResetKeys"), "ui_up") == "Up"
    assert open_settings(tmp_path).value.keys == {}
    assert game.press("Up").focused.path.startswith(screen["Actions"].path)


def test_a_gamepad_button_is_rebound_swapped_and_obeyed_once_for_each_pull(start, tmp_path):
    game = start("forest-1")
    game.press("m")
    game.click("Settings")
    game.click("ui_up")
    assert game.pad("x")["KeyNote"].text.startswith("X cannot be used")
    game.pad("start")
    assert any(game.pad("down").focused.name == "faster" for _ in range(20))
    assert game.pad("a", "up")["KeyNote"].text.startswith("Up cannot be used")
    game.tilt(RIGHT_TRIGGER, 1)
    screen = game.tilt(RIGHT_TRIGGER, 0)
    assert (screen["faster/.../Pad"].text, screen["rewind/.../Pad"].text) == ("RT", "RB")
    stored = open_settings(tmp_path).value.buttons
    defaults = {"faster": "RB", "rewind": "RT"}
    assert pad_buttons.in_force(defaults, stored) == {"faster": "RT", "rewind": "RB"}

    game.pad("b", "b")
    for pull in (0.3, 0.6, 0.8, 1, 0.7, 0.4, 0):
        screen = game.tilt(RIGHT_TRIGGER, pull)
    assert (screen["Speed"].text[1:], "PlayOn" in screen) == ("2", False)
    assert "PlayOn" in game.pad("rb")


def test_buttons_written_by_hand_leave_the_menus_their_own():
    defaults = {"undo": "LT", "faster": "RB", "slot_1": "", "siege__fire": "RT"}
    chosen = {"undo": "A", "faster": "Turbo", "slot_1": "RB", "siege__fire": "Start", "gone": "X"}
    assert pad_buttons.in_force(defaults, chosen) == defaults
    assert pad_buttons.in_force(defaults, {"siege__fire": "A"})["siege__fire"] == "A"


def test_keys_written_by_hand_cannot_make_the_menus_unusable(start, tmp_path):
    keys = {"ui_accept": ESCAPE, "ui_left": 999_999, "ui_up": Q, "ui_down": Q, "gone": W}
    open_settings(tmp_path).update(lambda _: Settings(keys=keys))
    screen = start().click("Settings")
    shown = [control.text for control in screen.all("Key") if "__" not in control.path]
    assert len(set(shown)) == len(shown) >= 15
    assert (key_of(screen, "ui_accept"), key_of(screen, "ui_left")) == ("Enter", "Left")


def test_a_swap_never_leaves_an_action_without_a_key():
    assert rebound({"up": UP, "wave": W}, "up", W) == {"up": W, "wave": UP}
    assert rebound({"up": UP, "new": 0}, "new", UP) == {"up": UP, "new": 0}


def test_starting_afresh_asks_first_and_keeps_a_backup(start, tmp_path):
    progress = Profile(lessons=("build", "story-forest")).with_win("forest-1", "normal", 3)
    open_profile(tmp_path).update(lambda _: progress)
    veteran = Survivor(Record().plus("normal", 50, 5000, 3), Perks(damage=1), auto_aim=True)
    roster = Roster({"Ana": veteran}, party=(Seat("keyboard", "Ana"),))
    open_roster(tmp_path).update(lambda _: roster)
    game = start()
    game.click("Campaign")
    game.wait_for_scene("stage_map")
    game.click("Settings")
    game.click("HintsAgain")
    progress = Profile(progress.results, lessons=("story-forest",), achievements=("first-watch",))
    assert open_profile(tmp_path).value == progress

    game.click("StartAfresh")
    game.wait_for("erase")
    assert game.press("Return")["TotalStars"].text == "3 / 105"
    assert open_profile(tmp_path).value == progress

    game.click("StartAfresh")
    screen = game.click("erase")
    assert screen["TotalStars"].text == "0 / 105"
    assert open_profile(tmp_path).value == Profile()
    assert open_roster(tmp_path).value == Roster({"Ana": Survivor(auto_aim=True)}, roster.party)
    for name in ("profile", "siege"):
        (copy,) = tmp_path.glob(f"{name}.before-reset*")
        assert copy.name in screen.text
        copy.replace(tmp_path / f"{name}.json")
    assert (open_profile(tmp_path).value, open_roster(tmp_path).value) == (progress, roster)


def test_less_motion_stills_the_scenery_of_every_mode(start, tmp_path):
    def moves():
        for name in ("before", "after"):
            game.picture(tmp_path / f"{name}.png", only="scenery")
        return (tmp_path / "before.png").read_bytes() != (tmp_path / "after.png").read_bytes()

    open_settings(tmp_path).update(
        lambda _: Settings(reduced_motion=True, hints=False, scenery="moving")
    )
    game = start(size="480x270", draws=True)
    for stage in (
        "wires/stages/wires",
        "siege/stages/siege_yard",
        "citadel/stages/citadel_forest",
        "campaign/stages/forest_1",
    ):
        game.look(go=stage)
        game.wait_for_scene(stage.rpartition("/")[2])
        assert not moves(), stage
    game.press("m")
    game.click("Settings")
    game.click("ReducedMotion")
    game.press("Escape", "Escape")
    assert moves()
