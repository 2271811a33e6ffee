"""Citadel, played in a real window with real input."""

import json
from itertools import combinations

from msgspec.structs import replace

from baluarte.app.library import Library
from baluarte.app.profile import open_profile
from baluarte.app.settings import open_settings
from baluarte_rules import advance, encode_recording, mode_of, record, simulate
from baluarte_rules.citadel import Build, Recruit, start
from tests.engine_log import assert_clean
from tests.scenes.campaign.test_battle_layout import overlap, unreachable
from tests.scenes.campaign.test_stage_scenes import baluarte
from tests.scenes.campaign_player import Gamepad, Keyboard


def held(screen, resource="Gold"):
    return int(screen[f"Treasury/.../{resource}"].text.replace(",", ""))


def settled_odds(game):
    screen = game.wait_until(lambda s: "Chance" in s and "Working" not in s)
    return screen["Chance"].text, screen["Losses"].text


def type_count(game, card, *keys):
    game.click(f"{card}/.../Recruits")
    return game.press(*keys, "Return")


def play_season(user, slot, troop):
    """Builds, recruits and improves, then skips the raid and reads its report."""
    game = user.game
    user.choose(slot)
    assert "Lv 1" in user.choose("Ring/.../simple")[f"{slot}/.../Caption"].text
    assert held(user.choose(f"{troop}/.../Most")) < 330
    user.choose("WoodWorks")
    user.act("call_wave")
    game.wait_for("SkipRaid")
    user.act("call_wave")
    report = game.wait_for("Onward")
    assert "The city holds!" in report.text and "Simple tower, level 1" in report.text
    assert "Round 1 of" in user.choose("Later")["RaidReport/.../Page"].text
    user.choose("Onward")
    return game.wait_for("PlanningBar/.../Raid")


def assert_laid_out(game, *names):
    """At 21:9, 4:3 and 16:9."""
    for size in ((1260, 540), (720, 540), (960, 540)):
        game.look(size=size)
        screen = game.look(neighbours=True)
        boxes = [screen[name].box for name in ("Treasury", "Controls/Buttons", *names)]
        assert not any(overlap(*pair) for pair in combinations(boxes, 2))
        for x, y, width, height in boxes:
            assert 0 <= x <= size[0] - width and 0 <= y <= size[1] - height
        assert unreachable(screen) == []


def test_a_player_plans_by_mouse_and_the_war_table_follows(start_game):
    game = start_game("citadel-forest", "--seed", "1")
    game.wait_until(lambda s: "build a simple tower" in s.text)
    assert settled_odds(game)[0] == "0%"

    game.click("Slot1")
    assert "You need another 2,000 wood." in game.hover("Ring/.../magic").text
    screen = game.click()
    assert "Not enough wood" in screen.text and held(screen, "Wood") == 18_000
    assert held(game.click("Ring/.../simple"), "Wood") == 10_000

    assert "whole numbers" in type_count(game, "Warrior", "1", "period", "5").text
    screen = type_count(game, "Warrior", "2", "0", "space", "0", "0", "0")
    assert "pays for no more" in screen.text and screen["Warrior/.../Recruits"].text == "70"
    assert held(game.click("Undo")) == 14_000
    assert held(type_count(game, "Warrior", "4", "5")) == 5_000
    same = start("citadel-forest", seed=1)
    assert not (same.apply(Build(0, "simple")) or same.apply(Recruit("warrior", 45)))
    forecast = same.forecast().run(1000)
    assert settled_odds(game)[1] == f"Expected losses: {round(forecast.expected_losses)}"

    assert held(game.click("Warrior/.../Fewer")) == 6_000
    for gold in (5_000, 14_000, 16_000):
        assert held(game.click("Undo")) == gold
    assert "no order to undo" in game.click("Undo").text

    assert "expects the city to fall" in game.click("PlanningBar/.../Raid").text
    game.click("Dialog/.../yes")
    assert "The city has fallen" in game.wait_until(lambda s: "Onward" in s).text
    game.click("Onward")
    assert "The city fell in season 1" in game.wait_until(lambda s: "Retry" in s).text
    game.click("Result/.../Rewind")
    assert game.wait_for("PlanningBar/.../Raid")["Timeline/.../Time"].text == "Season 1"
    badge, icon = (game.look()[f"WoodWorks/.../{name}"].box for name in ("Badge", "Open"))
    assert icon[0] + icon[2] <= badge[0] + badge[2]
    game.click("PlayOn")
    assert held(game.click("Archer/.../More")) == 14_800


def test_keyboard_alone_and_gamepad_alone_each_play_a_season(start_game):
    game = start_game("citadel-forest", "--seed", "1")
    assert play_season(Keyboard(game), "Slot1", "Warrior")["Season"].text == "2/12"
    pad = Gamepad(game)
    assert play_season(pad, "Slot2", "Flyer")["Season"].text == "3/12"
    for name in ("Close", "Dialog/.../yes", "Heroic", "Cities/steppe"):
        pad.choose(name)
    game.wait_for_scene("citadel_steppe")


def test_a_saved_run_is_continued_in_spanish_won_and_remembered(start_game, baluarte_home):
    match, bot = start("citadel-desert", seed=1), mode_of("citadel-desert").bot("expert", 1)
    while not match.is_last_season:
        advance(match, bot)
    save = Library(baluarte_home).new_save("citadel-desert")
    save.parent.mkdir(parents=True, exist_ok=True)
    save.write_bytes(encode_recording(record(match)))
    settings = open_settings(baluarte_home)
    settings.update(lambda old: replace(old, language="es", interface_percent=120, hints=False))

    game = start_game()
    assert game.wait_for("Resume")["Resume"].text == "Continuar: Pozo de Ámbar"
    game.click("Resume")
    assert game.wait_for("Warrior/.../Most")["Season"].text == "12/12"
    screen = type_count(game, "Warrior", "1", "comma", "0", "0", "0")
    assert screen["Warrior/.../Recruits"].text == "1.000"
    game.click("Archer/.../Most")
    settled_odds(game)
    assert_laid_out(game, "Scouts", "PlanningBar")
    game.click("PlanningBar/.../Raid")
    game.wait_until(lambda s: "Ronda 1" in s.text)
    game.click("Pause")
    assert_laid_out(game, "RaidBar")
    game.click("SkipRaid")
    game.click("Onward")
    assert "resistió las 12 estaciones" in game.wait_for("Retry").text
    assert "Daño por origen" in game.click("Result/.../Debrief").text
    for name in ("Debrief/.../Back", "Result/.../Continue"):
        game.click(name)
    game.wait_until(lambda s: "Récord" in s.text)
    assert open_profile(baluarte_home).value.has_won("citadel-desert")

    game.click("Codex")
    game.wait_until(lambda s: "Entries/citadel_seasons" in s or not game.press("Left"))
    pages = " ".join(game.press("Down").text for _ in range(10))
    assert "20.000\N{EN DASH}25.000" in pages and "anula 100" in pages
    game.press("Escape", "Escape")
    game.click("Citadel")
    game.wait_for_scene("city_choice")


def test_play_and_simulate_give_the_same_hash(game_project):
    played = baluarte("play", "citadel-mountain", "--bot", "expert", "--headless", "--json")
    assert_clean(played.stderr)
    result = json.loads(played.stdout)
    assert (result["outcome"], result["hash"]) == (
        "won",
        simulate("citadel-mountain", "expert").hash(),
    )
