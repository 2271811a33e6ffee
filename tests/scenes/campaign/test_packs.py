"""Packs as a player meets them: added, played, removed, broken and odd."""

import shutil
from pathlib import Path

from baluarte.app import files
from baluarte.app.profile import open_profile
from tests.scenes.campaign_player import Keyboard, Mouse, buy

EXAMPLE = Path(__file__).parents[3] / "docs/example-pack"
STAGE = """
start_xp = { casual = 900, normal = 900, heroic = 900 }
core_health = { casual = 900, normal = 900, heroic = 900 }
"""
FORM = "damage = 90\nrange = 60\ncadence_seconds = 1\ncost = 30\nbuild_seconds = 1\n"
FORM += 'flight_seconds = 0.2\nevolves_from = "plot"\n'


def write(pack, contents):
    for name, text in contents.items():
        (pack / name).parent.mkdir(parents=True, exist_ok=True)
        (pack / name).write_text(text, encoding="utf-8")


def stage(name, *enemies):
    groups = ", ".join(f'{{ enemy = "{each}", count = 2, spacing = 0.5 }}' for each in enemies)
    return f'name = "{name}"{STAGE}[[waves]]\ngroups = [{groups}]\n'


def open_packs(user):
    user.choose("Campaign")
    user.game.wait_for_scene("stage_map")
    user.choose("Packs")
    return user.game.wait_for("LookAgain")


def test_a_dropped_pack_is_played_and_its_recording_outlives_it(start_game, tmp_path):
    pack = shutil.copytree(EXAMPLE, tmp_path / "Mill")
    write(pack, {"stages/old-mill.toml": stage("Short", "mill-rat")})
    game = start_game()
    user = Mouse(game)
    game.look(drop=shutil.make_archive(pack, "zip", pack))
    user.choose("ok")
    assert open_packs(user)["old_mill/Open"].text == "The Old Mill"
    user.choose("old_mill/Open")
    rat = game.wait_for("Start")["enemy_mill_rat/.../Habits"]
    assert rat.text == "Regrows · Speed 7/s"
    user.choose("Start")
    game.wait_for("Plot1")
    for form in ("base", "base-evo", "ballista"):
        buy(user, "Plot1", form)
        game.wait(11 if form == "ballista" else 6)
    user.choose("Plot1")
    game.move_to(5, 270)
    assert "Ballista | Shoots 3 enemies at once." in game.look().text
    user.back()
    user.act("call_wave")
    for _ in range(3):
        user.act("faster")
    game.wait_for("Result/.../Title")
    game.close()
    assert open_profile(files.home()).value.stars("old-mill") == 3

    (files.home() / "packs/Mill.zip").unlink()
    game = start_game()
    game.click("Recordings")
    assert game.wait_for("Watch")["Row1/.../Name"].text.startswith("old-mill")
    game.click("Watch")
    game.wait_for("Plot1")
    game.press("e", "e", "e")
    game.wait_for("Result/.../Title")
    game.click("Debrief")
    assert "ballista" in game.wait_for("Findings").text
    assert open_profile(files.home()).value.stars("old-mill") == 3


def test_odd_and_broken_packs_by_keyboard(start_game):
    odd, broken = files.home() / "packs/odd", files.home() / "packs/broken"
    towers = "".join(f"[forms.{name}]\n{FORM}" for name in ("sell", "scaffold", *"uvwxyz"))
    enemy = 'weight = "light"\nhealth = 10\nattack = 1\nresistance = {}\n'
    write(
        odd,
        {
            "pack.toml": 'format_version = 1\nname = "Odd"',
            "towers.toml": towers + "inflicts.frost = { frozen_seconds = 2 }",
            "enemies.toml": "".join(f"[enemies.e{number}]\n{enemy}" for number in range(7)),
            "summons.toml": '[summons.imp]\nweight = "light"\nmagic = "fire"\ndamage = 20\n'
            "lock_seconds = 5",
            "stages/zoo.toml": stage("Zoo", *(f"e{number}" for number in range(7))),
            "geometry/zoo.toml": (EXAMPLE / "geometry/old-mill.toml").read_text(encoding="utf-8"),
            "text/es.po": 'msgid "enemy.e3.name"\nmsgstr "{0} 5% [b]Ñu"',
        },
    )
    write(broken, {"pack.toml": 'format_version = 1\nname = "B"', "text/en.po": 'msgid "a'})
    game = start_game()
    user = Keyboard(game)
    screen = open_packs(user)
    assert "broken/text/en.po: line 1" in screen.text and screen["Pack2/.../Switch"].disabled
    user.choose("Pack1/.../Switch")
    user.choose("zoo/Open")
    user.go_to("enemy_e6")
    assert "{0} 5% [b]Ñu" in game.look().text
    user.choose("Start")
    user.choose("Plot1")
    user.choose("Ring/.../more_items")
    user.go_to("Ring/.../z")
    assert "Its hit leaves an enemy: frozen 2 s." in game.look().text
    user.act("accept")
    user.act("call_wave")
    for _ in range(3):
        user.act("faster")
    assert game.wait_for("Result/.../Title")["Result/.../Title"].text.startswith("Victory")
