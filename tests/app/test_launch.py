from pathlib import Path

import pytest

from baluarte.app.launch import OPTIONS, START_FOLDER_VARIABLE, Launch, LaunchError, parse, usage


def test_no_arguments_leave_every_choice_to_the_game():
    assert parse([]) == Launch()
    assert Launch().to_args() == []


def test_every_option_is_read(tmp_path):
    words = (
        "ice-3 --bot novice --seed=7 --speed 0.5 --difficulty heroic --lang es --size 800x600 "
        "--screenshot a.png --at 2.5 --json"
    )
    assert parse(words.split(), tmp_path) == Launch(
        stage="ice-3",
        bot="novice",
        seed=7,
        speed=0.5,
        difficulty="heroic",
        lang="es",
        size=(800, 600),
        screenshot=tmp_path / "a.png",
        at=2.5,
        json=True,
    )


def test_a_bot_plays_seed_one_unless_told_and_a_person_gets_any():
    assert parse(["forest-1", "--bot", "idle"]).seed == 1
    assert parse(["forest-1", "--bot", "idle", "--seed", "0"]).seed == 0
    assert parse(["forest-1"]).seed is None


@pytest.mark.parametrize(
    "args",
    [
        ["forest-1", "--bot", "expert", "--seed", "0", "--headless", "--speed", "8", "--json"],
        ["--screenshot", "José Ñ=遊戲.png", "--at", "0", "--size", "640x360", "--lang", "en"],
        ["--screenshot", "100%20off.png"],
        ["--replay", "match ", "--headless"],
    ],
)
def test_a_launch_survives_the_trip_through_the_engine_to_another_folder(tmp_path, args):
    (tmp_path / "match ").touch()
    launch = parse(args, tmp_path)
    as_godot_passes_them = [arg.strip().replace("%20", " ") for arg in launch.to_args()]
    assert parse(as_godot_passes_them, Path("/elsewhere")) == launch


def test_relative_paths_mean_the_folder_that_the_user_started_in(tmp_path, monkeypatch):
    monkeypatch.setenv(START_FOLDER_VARIABLE, str(tmp_path))
    assert parse(["--screenshot", "title.png"]).screenshot == tmp_path / "title.png"


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("forst-1", "unknown stage 'forst-1'; did you mean 'forest-1'?"),
        ("forest-1 forest-2", "unexpected argument 'forest-2'"),
        ("forest-1 --bot exprt", "unknown bot 'exprt'; did you mean 'expert'?"),
        ("forest-1 --difficulty Heroic", "did you mean 'heroic'?"),
        ("--sped 2", "unknown option '--sped'; did you mean '--speed'?"),
        ("forest-1 --bot", "--bot needs a value"),
        ("forest-1 --bot --json", "--bot needs a value"),
        ("forest-1 --json=yes", "--json takes no value"),
        ("--seed -1", "--seed must be a whole number from 0"),
        ("--seed 1.5", "--seed must be a whole number from 0"),
        ("--seed 9223372036854775808", "--seed must be a whole number from 0"),
        ("--speed 3", "--speed must be one of 0.5, 1, 2, 4, 8, not '3'"),
        ("--speed nan", "--speed must be one of"),
        ("--lang fr", "unknown language 'fr'; choose from en, es"),
        ("--size 1280", "--size must be a width and height"),
        ("--size 0x0", "--size must be a width and height"),
        ("--at 3", "needs --screenshot"),
        ("--screenshot a.png --at -1", "--at must be a number of seconds"),
        ("--screenshot a.png --at inf", "--at must be a number of seconds"),
        ("--screenshot a.txt", "must name a .png or .jpg file"),
        ("--screenshot missing/a.png", "there is no folder"),
        ("forest-1 --bot idle --headless --screenshot a.png", "cannot go with --screenshot"),
        ("--headless", "--headless needs a stage and --bot"),
        ("forest-1 --headless --json", "--headless needs a stage and --bot"),
        ("--json", "--json needs a stage"),
        ("--bot expert", "--bot needs a stage"),
        ("--replay missing", "there is no recording at"),
        ("forest-1 --replay missing", "a recording sets its own stage"),
    ],
)
def test_bad_arguments_get_one_line_that_names_the_cause(tmp_path, words, message):
    with pytest.raises(LaunchError) as raised:
        parse(words.split(), tmp_path)
    assert message in str(raised.value)
    assert "\n" not in str(raised.value)


def test_every_field_has_an_option_and_a_line_of_help():
    assert {"stage", *OPTIONS} == set(Launch.__struct_fields__)
    assert all(f"--{name}" in usage() for name in OPTIONS)
