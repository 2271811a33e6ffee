"""“Show me how” and “Advise me” in a real window, by mouse, keyboard and gamepad."""

from baluarte.app.library import Library, read_recording
from baluarte.app.settings import Settings, open_settings
from baluarte_rules import Replay, encode_recording, record
from tests.app.battles import two_tower_defeat
from tests.scenes.campaign_player import Gamepad, Keyboard, xp


def shown(game, name):
    return game.wait_until(lambda s: name in s and not s.busy)


def test_a_defeat_is_searched_and_followed_and_a_pause_is_advised(start_game, baluarte_home):
    replay = Replay(two_tower_defeat())
    while replay.match.tick < replay.recording.ticks - 5:
        replay.step()
    library = Library(baluarte_home)
    save = library.new_save("forest-1")
    save.parent.mkdir(parents=True)
    save.write_bytes(encode_recording(record(replay.match)))
    open_settings(baluarte_home).update(lambda _: Settings(reduced_motion=True))
    game = start_game(size="640x360")
    game.press("Return")
    shown(game, "Paused/.../Advise")
    assert "costs this battle's ribbon" in game.press("a").text
    game.press("Escape", "space")

    game.click("Result/.../ShowMe")
    assert "Result/.../Title" in game.press("Escape"), "the search is cancelled"
    game.click("Result/.../ShowMe")
    card = shown(game, "AdviceCard/.../Text")
    assert card["AdviceCard/.../Text"].text.startswith(f"Go back to {card['Time'].text[:4]}")
    screen = Keyboard(game).choose("AdviceCard/.../try")
    assert screen["Step1/When"].text == "now" and "Slider" not in screen
    assert "Paused for your order" in screen.text

    game.pad("start")
    Gamepad(game).choose("BattleMenu/.../Advise")
    before = xp(shown(game, "AdviceCard/.../do_it"))
    assert xp(game.pad("a")) < before

    game.click("NextOrders/.../Hide")
    assert "Step1/When" not in game.look()
    game.close()
    assert read_recording(library.saves()[0]).notes.rewinds == 2
