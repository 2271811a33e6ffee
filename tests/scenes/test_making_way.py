"""Hints, refusals, prompts and the timeline cover nothing that matters, in any mode or window."""

import re

from msgspec.structs import replace

from baluarte.app.settings import open_settings
from baluarte.app.siege.roster import Seat, open_roster
from tests.scenes.campaign.test_battle_layout import overlap
from tests.scenes.wires.test_by_hand import save_expert_run

TIMES = "\N{MULTIPLICATION SIGN}"
SIZES = ((1260, 540), (720, 540), (960, 540))
SITE = re.compile(r"(Plot|Circle|Slot)\d+|\w+Works|Tile1_\d+")
OVERLAYS = ("Hint/Bubble", "Refusal/Panel", "Summoner/Panel", "Timeline/Frame")


def covered(screen):
    """Each overlay that shows, with every other panel, button or site that it lies on."""
    found = []
    for overlay in (screen[name] for name in OVERLAYS if name in screen):
        x, y, width, height = overlay.box
        if min(x, y) < 0 or x + width > screen.size[0] + 1 or y + height > screen.size[1] + 1:
            found.append((overlay.path, "the window's edge"))
        for other in screen.controls:
            is_site = SITE.fullmatch(other.name) and other.kind == "Button"
            is_field = re.search(r"/(Sites|Tiles)/(?!Gauge)|Card($|/)", other.path)
            is_hud = other.kind in ("PanelContainer", "Button") and not is_field
            box = [*other.centre, 1, 1] if is_site else other.box
            is_apart = not other.path.startswith(overlay.path)
            if (is_site or is_hud) and is_apart and overlap([x, y + 1, width, height - 2], box):
                found.append((overlay.path, other.path))
    return found


def test_overlays_make_way_in_every_mode(start_game, baluarte_home):
    """In the longer language and at the largest size, where there is least room."""
    open_settings(baluarte_home).update(
        lambda old: replace(old, language="es", interface_percent=120)
    )
    game, faults = start_game(), {}
    stages = "campaign/stages/desert_3", "wires/stages/wires", "citadel/stages/citadel_forest"
    for stage in (*stages, "siege/stages/siege_yard"):
        game.look(go=stage)
        game.wait_for_scene(stage.rpartition("/")[2])
        for size in SIZES:
            game.look(size=size)
            game.wait(0.6)
            game.press("z")
            screen = game.wait(0.6)
            assert "Hint/Bubble" in screen and "Refusal/Panel" in screen, (stage, screen.text)
            faults[stage, size] = covered(screen)
            if "desert" in stage:
                assert "Summoner/Panel" in game.press("1")
                faults[stage, size, "prompt"] = covered(game.wait(0.6))
                game.press("1")
            game.click("Controls/.../Rewind")
            screen = game.wait(0.6)
            assert "Timeline/Frame" in screen
            faults[stage, size, "timeline"] = covered(screen)
            game.click("ToNow")
    assert not [f"{where}: {each}" for where, found in faults.items() for each in found]


def test_a_discharge_on_the_last_line_stays_in_view_and_slows_the_game(start_game, baluarte_home):
    open_settings(baluarte_home).update(lambda old: replace(old, hints=False))
    match = save_expert_run(baluarte_home, lambda m: m.warned_line == 2)
    assert any(match.state.lines[2].tiles)
    game = start_game()
    game.click("Resume")
    screen = game.wait_until(lambda screen: "Loading/Shade" in screen)
    assert "Hud/Screen" not in screen
    game.wait_until(lambda screen: "Paused" in screen)
    for size in SIZES:
        game.look(size=size)
        game.press("w")
        screen = game.wait(0.6)
        assert "Alarm/Panel" in screen and "Refusal/Panel" in screen and covered(screen) == []

    game.click("Controls/.../Rewind")
    game.press("Left", "Left")
    game.wait_until(lambda screen: "Alarm" not in screen)
    assert game.press("e", "e")["Controls/.../Speed"].text == f"{TIMES}4"
    game.click("PlayOn")
    game.wait_until(lambda screen: "Alarm" in screen)
    screen = game.wait_until(lambda screen: "Alarm" not in screen)
    assert screen["Controls/.../Speed"].text == f"{TIMES}1"


def test_a_lost_battle_is_looked_back_on_and_left(start_game, baluarte_home):
    open_settings(baluarte_home).update(lambda old: replace(old, interface_percent=120))
    game = start_game("forest-1")
    game.press("w", "e", "e", "e")
    assert game.wait_for("Result/.../Continue")["Result/.../Continue"].text == "Leave"
    game.click("Result/.../Debrief")
    assert "Result/Shade" not in game.wait_for("Findings")
    assert game.press("Escape").focused.name == "Debrief"
    assert game.click("Result/.../Rewind")["Controls/.../Speed"].text == f"{TIMES}1"

    save_expert_run(baluarte_home, lambda match: match.is_in_round)
    game.look(go="menus/title")
    game.wait_for_scene("title")
    for size in (*SIZES, (864, 540)):
        game.look(size=size)
        screen = game.wait(1)
        _, y, _, height = screen["Column"].box
        assert not overlap(screen["Resume"].box, screen["Logo"].box) and y + height <= size[1]


def test_a_name_that_the_game_gave_follows_the_language(start_game, baluarte_home):
    open_settings(baluarte_home).update(lambda old: replace(old, language="es"))
    party = (Seat("keyboard", "Player 1"),)
    open_roster(baluarte_home).update(lambda old: replace(old, party=party))
    game = start_game()
    game.click("Siege")
    screen = game.wait_for_scene("lobby")
    assert "Jugador 1" in screen.text and "Player" not in screen.text


def test_a_refusal_keeps_clear_of_the_card_that_is_being_read(start_game):
    game = start_game("citadel-desert")
    for _ in range(3):
        game.click("Flyer/.../Most")
    screen = game.wait(0.3)
    cards = [each for each in screen.controls if each.name.endswith("Card")]
    assert cards and "Not enough gold" in screen["Refusal/Panel/Text"].text
    assert not [each.path for each in cards if overlap(each.box, screen["Refusal/Panel"].box)]
