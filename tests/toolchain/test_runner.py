"""How a launch becomes an engine process, with a shell script for an engine."""

import os
import signal
import subprocess
import sys

import pytest

from baluarte.app.launch import Launch
from baluarte.cli import runner
from baluarte.cli.errors import CommandError
from tests.toolchain import fakes

pytestmark = pytest.mark.linux

BOT_MATCH = Launch(stage="forest-1", bot="idle", seed=1, headless=True, json=True)
RESULT = '{"stage": "forest-1", "hash": "abc"}'


@pytest.fixture
def play(tmp_path):
    return lambda code, launch: runner.run([str(fakes.program(tmp_path / "godot", code))], launch)


@pytest.fixture
def no_display(monkeypatch):
    monkeypatch.delenv("DISPLAY", raising=False)
    monkeypatch.delenv("WAYLAND_DISPLAY", raising=False)


def test_with_json_the_result_is_alone_on_stdout(play, capsys):
    play(f"echo chatter; echo '{RESULT}'; echo '{{not json'", BOT_MATCH)
    assert capsys.readouterr() == (f"{RESULT}\n", "chatter\n{not json\n")


def test_a_line_that_ends_as_on_windows_is_passed_on_with_one_ending(play, capsys):
    play(rf"printf '%s\r\n' '{RESULT}'", BOT_MATCH)
    assert capsys.readouterr().out == f"{RESULT}\n"


@pytest.mark.parametrize(
    ("code", "message"),
    [
        ("exit 3", "ended with status 3"),
        ("kill -KILL $$", "ended with signal 9"),
        ("true", "closed before the match ended"),
        (f"echo 'SCRIPT ERROR: oops' >&2; echo '{RESULT}'", "The game failed"),
        ("echo 'ERROR: Failed loading scene' >&2; sleep 600", "The game failed"),
    ],
)
def test_a_game_that_fails_is_an_error_and_never_a_hang(play, code, message):
    with pytest.raises(CommandError, match=message):
        play(code, BOT_MATCH)


def test_a_game_that_explains_its_failure_gets_no_second_message(play, capsys):
    with pytest.raises(SystemExit, match=r"^2$"):
        play("echo 'baluarte: bad recording' >&2; exit 2", BOT_MATCH)
    assert capsys.readouterr() == ("", "baluarte: bad recording\n")


def test_a_game_run_in_another_folder_is_told_the_users(tmp_path, capsys, monkeypatch):
    engine = fakes.program(tmp_path / "build/godot", 'pwd; echo "$BALUARTE_START_FOLDER"')
    monkeypatch.chdir(tmp_path)
    runner.run([str(engine)], Launch(headless=True), engine.parent)
    assert capsys.readouterr().out == f"{engine.parent}\n{tmp_path}\n"


def test_only_unattended_games_outrun_the_clock(tmp_path):
    assert runner.engine_options(BOT_MATCH)[-2:] == ["--fixed-fps", "20"]
    assert "--fixed-fps" in runner.engine_options(Launch(screenshot=tmp_path / "a.png"))
    assert "--fixed-fps" not in runner.engine_options(Launch(stage="forest-1", bot="idle"))


def test_a_window_with_no_display_says_so(play, no_display):
    with pytest.raises(CommandError, match="There is no display"):
        play("true", Launch(stage="forest-1", json=True))


def test_a_screenshot_with_no_display_gets_a_virtual_one(play, no_display, tmp_path):
    shot = tmp_path / "shot.png"
    play(f'xdotool getdisplaygeometry > "{shot}"', Launch(screenshot=shot, size=(2560, 720)))
    assert shot.read_text() == "2560 1080\n"


def test_an_older_picture_does_not_pass_for_the_screenshot(play, display, tmp_path, monkeypatch):
    monkeypatch.setenv("DISPLAY", display)
    (tmp_path / "shot.png").touch()
    with pytest.raises(CommandError, match="closed without saving"):
        play("true", Launch(screenshot=tmp_path / "shot.png"))


@pytest.mark.parametrize("ending", [signal.SIGTERM, signal.SIGINT])
def test_ending_the_command_ends_the_game(tmp_path, ending):
    engine = fakes.program(tmp_path / "godot", "echo $$; exec sleep 600")
    code = (
        "import signal, sys; from baluarte.cli.runner import Launch, run;"
        "signal.signal(signal.SIGINT, signal.default_int_handler);"
        "run(sys.argv[1:], Launch(headless=True))"
    )
    with subprocess.Popen([sys.executable, "-c", code, engine], stdout=subprocess.PIPE) as command:
        game = int(command.stdout.readline())
        command.send_signal(ending)
    with pytest.raises(ProcessLookupError):
        os.kill(game, 0)
