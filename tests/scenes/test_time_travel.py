"""Rewind, saves, recordings and the debrief, in a real window."""

import re
import shutil
from pathlib import Path

from msgspec.structs import replace

from baluarte.app import last_state
from baluarte.app.library import Library, read_recording
from baluarte.app.profile import Profile, open_profile
from baluarte_rules import Notes, encode_recording, record, simulate
from tests.app.battles import new_session, play
from tests.scenes.campaign_player import Gamepad, Mouse, buy, xp


def seconds_left(screen):
    return int(screen["Clock"].text.split()[0])


def drag_timeline_to(game, share):
    x, y, width, height = game.wait_for("Timeline/.../Slider")["Timeline/.../Slider"].box
    game.move_to(x + 2 + (width - 4) * share, y + height / 2)
    return game.click()


def test_a_defeat_is_explained_and_rewound(start_game, baluarte_home):
    game = start_game("forest-1", "--speed=8")
    start_xp = xp(game.look())
    buy(Mouse(game), "Plot1", "base")
    buy(Mouse(game), "Plot2", "base")
    screen = game.press("z")
    assert xp(screen) == start_xp - 25 and "Paused" in screen
    game.press("space", "w")
    game.wait_until(lambda s: "Result/.../Title" in s)
    debrief = game.click("Result/.../Debrief").text
    assert "XP unspent" in debrief and "Damage by tower | Lookout" in debrief
    game.press("Escape")

    screen = game.click("Result/.../Rewind")
    assert screen["CoreHealth"].text == "300/300" and "Timeline/.../Slider" in screen
    assert drag_timeline_to(game, 1)["CoreHealth"].text == "0/300"
    left = seconds_left(drag_timeline_to(game, 0.3))
    game.click("Plot5")
    assert "Ring/.../base" not in drag_timeline_to(game, 0.3), "a rewind closes the menu"
    game.click("PlayOn")
    screen = game.wait_until(lambda s: seconds_left(s) < left)
    assert "Timeline/.../Slider" not in screen and "Result/.../Title" not in screen
    assert "Paused" in game.look(unfocus=True)
    game.close()
    library = Library(baluarte_home)
    assert [read_recording(path).outcome for path in library.recordings()] == ["lost"]
    assert read_recording(library.saves()[0]).notes.rewinds == 2


def test_after_a_kill_continue_resumes_with_the_timeline(start_game):
    # Saves are spaced by the wall's clock.
    game = start_game("forest-1", "--speed=4", real_time=True)
    start = game.look()
    buy(Mouse(game), "Plot1", "base")
    game.press("w")
    left = seconds_left(game.wait_until(lambda s: seconds_left(s) <= seconds_left(start) - 20))
    game.kill()

    game = start_game()
    pad = Gamepad(game)
    pad.choose("Resume")
    screen = game.wait_until(lambda s: "Paused" in s and not s.busy)
    assert abs(seconds_left(screen) - left) <= 5
    game.tilt(5, 1.0)
    game.tilt(5, 0.0)
    assert xp(drag_timeline_to(game, 0)) == xp(start)
    assert seconds_left(game.pad("b")) == seconds_left(screen)


def test_a_long_save_opens_before_it_is_checked_and_is_still_checked(start_game, baluarte_home):
    session = play(new_session("forest-1"), last_state.FEWEST_TICKS)
    recording, save = record(session.match), Library(baluarte_home).new_save("forest-1")
    last_state.keep(save, "forest-1", session.match.snapshot().state)
    save.write_bytes(encode_recording(recording))
    game = start_game()
    game.click("Resume")
    left = seconds_left(game.wait_until(lambda s: "Paused" in s and not s.busy))
    game.press("t")
    game.wait_until(lambda s: "Timeline/.../Slider" in s and "Loading/.../Cancel" not in s)
    assert seconds_left(drag_timeline_to(game, 0)) > left + 150
    game.look(go="menus/title")
    game.wait_for("Resume")
    save.write_bytes(encode_recording(replace(recording, orders=recording.orders[:-1])))
    game.click("Resume")
    screen = game.wait_until(lambda s: "Dialog/.../ok" in s and "Campaign" in s and not s.busy)
    assert "does not play as it was recorded" in screen.text


def test_a_dropped_recording_is_watched_sought_and_taken_over(start_game, baluarte_home, tmp_path):
    shared = tmp_path / "from a friend.baluarte"
    notes = Notes(title="[b]Ñ{0} %s[/b]")
    shared.write_bytes(encode_recording(record(simulate("forest-1", "expert", 1), notes)))
    game = start_game()
    game.look(drop=str(shared))
    game.wait_until(lambda s: "TakeOver" in s and "Loading/.../Title" not in s and not s.busy)
    assert "only watching" in game.click("CallWave")["Refusal/.../Text"].text
    drag_timeline_to(game, 0.93)
    game.click("TakeOver")
    game.press("space", "e", "e", "e")
    result = game.wait_until(lambda s: "Result/.../Title" in s)
    assert result["Result/.../Title"].text == "Victory!" and "earns no progress" in result.text
    assert open_profile(baluarte_home).value.results == Profile().results

    game.click("Continue")
    game.wait_for_scene("stage_map")
    game.press("Escape")
    game.wait_for_scene("title")
    game.click("Recordings")
    screen = game.wait_for("Row2/.../Watch")
    assert "Taken over" in screen["Row1/.../Details"].text
    assert screen["Row2/.../Name"].text.endswith(notes.title)
    game.click("Row1/.../Delete")
    game.click("Dialog/.../delete")
    assert len(Library(baluarte_home).recordings()) == 1


def test_the_list_gives_a_turn_based_run_in_raids_and_others_in_time(start_game, baluarte_home):
    folder = Library(baluarte_home).recordings_folder
    folder.mkdir(parents=True)
    for mode in ("citadel", "campaign"):
        shutil.copy(Path(__file__).parents[1] / f"fixtures/{mode}-expert-v1.baluarte", folder)
    game = start_game()
    game.click("Recordings")
    lengths = [each.text.split(" · ")[2] for each in game.wait_for("Row2/.../Watch").all("Details")]
    time, raids = sorted(lengths)
    assert re.fullmatch(r"\d+:\d\d", time)
    assert raids == "Raids: 12"
