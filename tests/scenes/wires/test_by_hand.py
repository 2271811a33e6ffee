"""Wires, played in a real window with real input."""

from functools import reduce
from itertools import combinations

from msgspec.structs import replace

from baluarte.app.library import Library
from baluarte.app.profile import Profile, open_profile
from baluarte.app.settings import open_settings
from baluarte_rules import advance, encode_recording, mode_of, record, simulate, wires
from tests.engine_log import play_headless
from tests.scenes.campaign.test_battle_layout import overlap, unreachable
from tests.scenes.campaign_player import Gamepad, Keyboard


def money(screen):
    return int(screen["Money"].text.replace(",", ""))


def load(screen, line):
    return int(screen[f"Gauge{line + 1}/.../Load"].text.partition("/")[0])


def save_expert_run(home, until):
    """Leaves a run for the title's Continue button, stopped when `until(match)` holds."""
    match, bot = wires.start(seed=1), mode_of("wires").bot("expert-endless", 1)
    while not until(match):
        assert match.outcome is None
        advance(match, bot)
    save(home, match)
    return match


def save(home, match):
    path = Library(home).new_save("wires")
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(encode_recording(record(match)))


def resume(game):
    game.click("Resume")
    game.wait_for_scene("wires")
    return game.wait_until(lambda screen: "Paused" in screen and "Loading/Shade" not in screen)


def test_a_new_player_is_taught_places_by_each_device_loses_and_plays_again(start_game):
    game = start_game()
    game.click("Wires")
    game.wait_for_scene("map")
    game.press("Return")
    game.wait_for_scene("wires")
    assert "Pick a squirrel" in game.wait_for("Hint/.../Text").text
    assert "unlocks in a later round" in game.click("ToolBar/.../boxer").text

    game.click("ToolBar/.../normal")
    screen = game.click("Tile1_7")
    assert (money(screen), load(screen, 0)) == (40, 18)
    assert min(screen["RoundPanel"].box[:2]) > 0
    game.click("ToolBar/.../normal")  # Picking it again for the next one must not put it down.
    screen = game.click("Tile2_7")
    assert "opens in a later" in screen.text and money(screen) == 40
    game.click(button=3)
    game.click("Tile1_7")
    assert "Squirrel | Health | 60" in game.wait_for("SpotCard").text
    game.click(button=3)

    for user, tile, left in ((Keyboard(game), "Tile1_6", 20), (Gamepad(game), "Tile1_8", 0)):
        user.choose("ToolBar/.../normal")
        assert money(user.choose(tile)) == left
        assert user.back().focused.name == "normal"
    assert "Not enough acorns" in game.click("ToolBar/.../worker").text
    for tile in ("Tile1_6", "Tile1_7", "Tile1_8"):
        game.click("ToolBar/.../remove")
        screen = game.click(tile)
    assert (money(screen), load(screen, 0)) == (0, 0)

    game.press("w", "e", "e", "e")
    assert "Rounds completed: 0" in game.wait_for("Result/.../Retry").text
    game.click("Result/.../Retry")
    game.wait_until(lambda screen: "Money" in screen and money(screen) == 60)


def test_a_discharge_is_answered_by_each_device_and_kills_when_it_is_not(start_game, baluarte_home):
    open_settings(baluarte_home).update(lambda old: replace(old, hints=False))
    match = save_expert_run(baluarte_home, lambda m: m.level == 3 and m.warned_line is not None)
    line = match.warned_line
    squirrels = match.burden(line).squirrels
    game = start_game()
    resume(game)
    assert "Discharge!" in game.wait_for("Alarm/.../Prompt").text

    def after_the_discharge():
        began = int(game.look()["Status"].text.split()[1])
        game.press("space")
        game.wait_until(lambda screen: int(screen["Status"].text.split()[1]) <= began - 5)
        return load(game.press("space"), line)

    for answer in (lambda: game.press(str(line + 1)), lambda: game.pad("x")):
        answer()
        game.wait_until(lambda screen: "Alarm" not in screen)
        game.press("z")
        game.wait_for("Alarm")
    game.click(f"Tile{line + 1}_2")
    assert after_the_discharge() >= squirrels > 0
    game.press("z")
    game.wait_for("Alarm")
    assert after_the_discharge() <= squirrels - match.setup.squirrels["normal"].weight


def test_the_last_round_is_won_and_the_hud_fits_every_window(start_game, baluarte_home):
    def is_all_but_won(match):
        birds = [bird for line in match.state.lines for bird in line.birds]
        is_ending = match.level == 10 and match.is_in_round and not match.state.arrivals
        return is_ending and len(birds) == 1 and birds[0].health <= 60

    open_settings(baluarte_home).update(
        lambda old: replace(old, language="es", interface_percent=120, hints=False)
    )
    save_expert_run(baluarte_home, is_all_but_won)
    game = start_game()
    resume(game)
    game.press("space")
    assert "Has superado 10 rondas" in game.wait_for("Dialog/.../prepare").text
    game.click("Dialog/.../prepare")

    for size in ((1260, 540), (720, 540), (960, 540)):
        game.look(size=size)
        screen = game.look(neighbours=True)
        names = "RoundPanel", "Controls/Buttons", "ToolBar/Frame", "Gauge1", "Gauge2", "Gauge3"
        boxes = [screen[name].box for name in (*names, "Tile1_1", "Tile3_6")]
        assert not [pair for pair in combinations(boxes, 2) if overlap(*pair)]
        assert all(x >= 0 and x + w <= size[0] and y + h <= size[1] for x, y, w, h in boxes)
        assert unreachable(screen) == []

    game.press("w")
    game.click("Dialog/.../finish")
    assert "Rondas completadas: 10" in game.wait_for("Result/.../Debrief").text
    game.click("Result/.../Debrief")
    assert "Avisos atendidos" in game.wait_for("Facts").text
    profile = open_profile(baluarte_home).value
    assert (profile.stars("wires"), profile.scores["wires"]) == (1, 10)
    assert profile.scores["wires/cleared"] == 10


def test_moving_throwing_and_rescuing_and_the_lost_round_again(start_game, baluarte_home):
    open_settings(baluarte_home).update(lambda old: replace(old, hints=False))
    setup = replace(wires.run_setup(seed=1), start_money=400)
    match = wires.WiresMatch(setup)
    for tile in (3, 4, 5):
        match.apply(wires.Place(0, tile, "normal"))
    match.apply(wires.StartRound())
    while match.is_in_round:
        match.step()
    save(baluarte_home, match)
    acorns, weight = match.state.money, setup.squirrels["normal"].weight
    game = start_game()
    screen = resume(game)
    for line in (0, 1):
        shown = screen[f"Gauge{line + 1}/.../normal/.../Count"].text
        assert int(shown) == match.birds_left(line)["normal"]

    game.click("Tile1_4")
    assert load(game.click("Tile2_4"), 1) == weight
    game.hover("Tile1_5")
    assert load(game.drag_to("Tile2_5"), 1) == 2 * weight
    for user, origin, to, count in (
        (Keyboard(game), "Tile1_6", "Tile2_6", 3),
        (Gamepad(game), "Tile2_6", "Tile1_6", 2),
    ):
        user.choose(origin)
        screen = user.choose(to)
        assert (load(screen, 1), money(screen)) == (count * weight, acorns)

    game.click("ToolBar/.../rescue")
    left = acorns - setup.actions.rescue_cost
    assert money(game.click("Tile1_2")) == left
    screen = game.click("ToolBar/.../worker")
    left -= setup.worker.cost
    assert money(screen) == left
    assert int(screen["worker/.../Cost"].text) == setup.worker.cost + setup.worker.cost_step
    assert "only during a round" in game.click("Shelter1/Button").text

    game.press("w")
    game.click("ToolBar/.../throw")
    assert money(game.click("Tile1_9")) == left - setup.actions.throw_cost
    assert "not ready" in game.press("r").text
    game.click("Shelter2/Button")
    assert "already in the tree" in game.press("2").text

    for tile in ("Tile2_4", "Tile2_5"):
        game.click("ToolBar/.../remove")
        game.click(tile)
    game.press("space", "e", "e", "e")
    game.wait_until(lambda screen: "Result/.../RoundAgain" in screen)
    game.click("Result/.../RoundAgain")
    screen = game.wait_for("RoundPanel/.../Start")
    assert (money(screen), load(screen, 0), load(screen, 1)) == (acorns, 3 * weight, 0)


def test_the_engine_plays_the_same_run_as_simulate(engine, blank_project):
    result = play_headless(engine, blank_project, "wires-3", "--bot=steady")
    assert result["hash"] == simulate("wires-3", "steady").hash()


def test_the_third_line_is_news_even_to_one_who_was_told_of_the_second(start_game, baluarte_home):
    told = "wires.new_line", "wires.new_line_2"
    open_profile(baluarte_home).update(lambda old: reduce(Profile.with_lesson, told, old))
    end = save_expert_run(baluarte_home / "other", lambda match: match.level == 4).tick
    save_expert_run(baluarte_home, lambda match: match.tick == end - 1)
    game = start_game()
    resume(game)
    game.press("space")
    news = game.wait_until(lambda screen: "New in round 4" in screen.text, 10)
    assert "Another line" in news.text
