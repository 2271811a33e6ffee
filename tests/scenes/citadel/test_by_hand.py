"""Citadel, played in a real window with real input."""

from itertools import combinations, takewhile
from pathlib import Path

from msgspec.structs import replace

from baluarte.app.citadel.pages import market_page
from baluarte.app.library import Library
from baluarte.app.profile import open_profile
from baluarte.app.settings import open_settings
from baluarte_rules import advance, decode_recording, encode_recording, mode_of, record, simulate
from baluarte_rules.citadel import (
    RESOURCES,
    Answer,
    Build,
    CitadelMatch,
    Recruit,
    Repair,
    Scout,
    StartRaid,
    start,
)
from tests.engine_log import play_headless
from tests.scenes.campaign.test_battle_layout import overlap, unreachable
from tests.scenes.campaign_player import Gamepad, Keyboard

FIXTURE = Path(__file__).parents[2] / "fixtures/citadel-expert-v1.baluarte"


def held(screen, resource="Gold"):
    return int(screen[f"Treasury/.../{resource}"].text.replace(",", "").replace(".", ""))


def settled_odds(game):
    screen = game.wait_until(lambda s: "Chance" in s and "Working" not in s)
    return screen["Chance"].text, screen["Losses"].text


def losses(forecast):
    return f"Expected losses: {round(forecast.run(1000).expected_losses)}"


def type_count(game, card, *keys):
    game.click(f"{card}/.../Recruits")
    return game.press(*keys, "Return")


def play_season(user, slot, troop):
    """Builds, recruits and improves, orders one round, then skips to the raid's report."""
    game = user.game
    user.choose(slot)
    assert "Lv 1" in user.choose("Ring/.../simple")[f"{slot}/.../Caption"].text
    assert user.choose(f"{troop}/.../Most")[f"{troop}/.../Most"].text == "Max"
    assert held(user.act("accept")) < 1000
    user.choose("WoodWorks")
    user.act("call_wave")
    user.choose("Sally/Choose")
    game.wait_until(lambda s: "Round 1" in s["RaidBar/.../Round"].text)
    user.act("call_wave")
    report = game.wait_for("Onward")
    assert "The city holds!" in report.text and "Simple tower, level 1" in report.text
    assert "Sally against" in user.choose("Later")["RaidReport/.../Page"].text
    user.choose("Onward")
    user.choose("answer1/Choose")
    return game.wait_for("PlanningBar/.../Raid")


def continue_saved(start_game, home, match, **settings):
    save = Library(home).new_save(match.setup.stage)
    save.parent.mkdir(parents=True, exist_ok=True)
    save.write_bytes(encode_recording(record(match)))
    open_settings(home).update(lambda old: replace(old, hints=False, **settings))
    game = start_game()
    game.click("Resume")
    game.wait_for("PlanningBar/.../Raid")
    return game


def at_season(stage, season):
    match, bot = start(stage, seed=1, difficulty="casual"), mode_of(stage).bot("steady", 1)
    while match.state.season < season:
        advance(match, bot)
    return match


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
    same = start("citadel-forest", seed=1)
    wood, gold = (same.state.city.goods[name] for name in ("wood", "gold"))

    game.click("Slot1")
    assert held(game.click("Ring/.../simple"), "Wood") == wood - 8_000
    game.click("Slot2")
    assert f"You need another {28_000 - wood:,} wood" in game.hover("Ring/.../magic").text
    screen = game.click()
    assert "Not enough wood" in screen.text and held(screen, "Wood") == wood - 8_000
    game.press("Escape")

    assert same.apply(Build(0, "simple")) is None
    pool = same.state.city.pools["warrior"]
    game.hover("Warrior/.../Most")
    assert settled_odds(game)[1] == losses(same.forecast(Recruit("warrior", pool)))
    assert "If you do this" in game.look()["WarTable/.../Heading"].text
    assert "whole numbers" in type_count(game, "Warrior", "1", "period", "5").text
    screen = type_count(game, "Warrior", "2", "0", "space", "0", "0", "0")
    assert "pays for no more" in screen.text and int(screen["Warrior/.../Price"].text) > 200
    assert screen["Warrior/.../Recruits"].text == str(same.most_recruits("warrior"))
    assert held(game.click("Undo")) == gold - 2_000
    assert held(type_count(game, "Warrior", "2", "5")) == gold - 7_000
    assert same.apply(Recruit("warrior", 25)) is None
    assert settled_odds(game)[1] == losses(same.forecast())

    assert held(game.click("Warrior/.../Fewer")) == gold - 6_000
    for spent in (7_000, 2_000, 0):
        assert held(game.click("Undo")) == gold - spent
    assert "no order to undo" in game.click("Undo").text

    for ending in ("The city is sacked", "The city has fallen"):
        assert "expects the city to fall" in game.click("PlanningBar/.../Raid").text
        game.click("Dialog/.../yes")
        game.click("Captain")
        assert ending in game.wait_until(lambda s: "Onward" in s).text
        game.click("Onward")
        if ending == "The city is sacked":
            assert "carried off your goods" in game.wait_for("Leave").text
            assert "Decide later" in game.click("Leave").text
            assert "A defeat ends the run" in game.click("Leave").text
    assert "The city fell in season 2" in game.wait_until(lambda s: "Retry" in s).text
    game.click("Result/.../Rewind")
    assert game.wait_for("PlanningBar/.../Raid")["Timeline/.../Time"].text == "Season 2"
    badge, icon = (game.look()[f"WoodWorks/.../{name}"].box for name in ("Badge", "Open"))
    assert icon[0] + icon[2] <= badge[0] + badge[2]
    game.click("PlayOn")
    assert held(game.look()) > held(game.click("Archer/.../More"))


def test_keyboard_alone_and_gamepad_alone_each_play_a_season(start_game):
    game = start_game("citadel-forest", "--seed", "1")
    assert play_season(Keyboard(game), "Slot1", "Warrior")["Season"].text == "2/12"
    pad = Gamepad(game)
    assert play_season(pad, "Slot2", "Flyer")["Season"].text == "3/12"
    for name in ("Close", "Dialog/.../yes", "Heroic", "Cities/steppe"):
        pad.choose(name)
    game.wait_for_scene("citadel_steppe")


def test_a_saved_run_is_continued_in_spanish_won_and_remembered(start_game, baluarte_home):
    same = at_season("citadel-desert", 12)
    game = continue_saved(start_game, baluarte_home, same, language="es", interface_percent=120)
    screen = game.look()
    assert screen["Season"].text == "12/12" and "lo dirige Sahira" in screen.text
    assert "Perder acaba la partida" in screen.text

    # Each purchase is made on the screen and in `same`, and the treasuries must agree.
    market = {offer.name: offer.order for offer in market_page(same).offers}
    for names, order in (
        (("Sites/Market", "sell_more_wood/Choose"), market["sell_more_wood"]),
        (("buy_crystal/Choose",), market["buy_crystal"]),
        (("Leave", "SendScouts"), Scout()),
        (("Letter", "answer1/Choose"), Answer(1)),
        (("Sites/Gate", "Ring/.../repair"), Repair(same.most_repair())),
    ):
        screen = [game.click(name) for name in names][-1]
        assert same.apply(order) is None
        assert {name: held(screen, name.title()) for name in RESOURCES} == same.state.city.goods
    game.click("Sites/Hall")
    assert "último asalto" in game.click("farms/Choose").text
    assert_laid_out(game, "Scouts", "PlanningBar", "Page/.../Panel")
    game.press("Escape")

    for troop in ("Warrior", "Archer", "Rider"):
        game.click(f"{troop}/.../Most")
    assert_laid_out(game, "Scouts", "PlanningBar")
    game.click("PlanningBar/.../Raid")
    game.wait_for("Brace/Choose")
    assert game.wait(3)["RaidBar/.../Round"].text == "Da tu orden"
    game.press("2")
    assert game.wait(4)["RaidBar/.../Round"].text == "Ronda 1"
    assert_laid_out(game, "RaidBar", "OrdersPanel")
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
    pages = " ".join(game.press("Down").text for _ in range(23))
    assert "20.000\N{EN DASH}25.000" in pages and "anula 100" in pages
    assert "Oro habitual por 100" in pages and "Ulzhan la Incansable dirige" in pages
    game.press("Escape", "Escape")
    game.click("Citadel")
    game.wait_for_scene("city_choice")


def test_a_run_saved_under_the_first_rules_is_played_by_them(start_game, baluarte_home):
    old = decode_recording(FIXTURE.read_bytes())
    match = CitadelMatch(old.setup)
    for order in takewhile(lambda order: not isinstance(order.command, StartRaid), old.orders):
        assert match.apply(order.command) is None
    game = continue_saved(start_game, baluarte_home, match)
    assert not any(name in game.look() for name in ("Pool", "Stake", "Letter"))
    game.click("PlanningBar/.../Raid")
    assert "OrdersPanel" not in game.wait_until(lambda s: "Round 2" in s.text)
    game.click("SkipRaid")
    game.click("Onward")
    assert game.wait_for("PlanningBar/.../Raid")["Season"].text == "2/12"


def test_play_and_simulate_give_the_same_hash(engine, blank_project):
    result = play_headless(engine, blank_project, "citadel-desert", "--bot=expert")
    simulated = simulate("citadel-desert", "expert")
    assert result["hash"] == simulated.hash() and result["seasons_held"] >= 6
