import json
from dataclasses import replace

import pytest

import baluarte_rules
from baluarte.cli import balance, play
from baluarte_rules import Trial, Verdict
from baluarte_rules.campaign.schemas import DATA

IDLE = ["simulate", "forest-1", "--bot", "idle"]


def test_simulate_prints_the_match_as_one_json_line(run):
    status, out, _ = run(*IDLE, "--seed", 4, "--difficulty", "casual", "--json")
    match = baluarte_rules.simulate("forest-1", "idle", 4, "casual")
    assert status == 0
    assert json.loads(out) == {
        "stage": "forest-1",
        "seed": 4,
        "difficulty": "casual",
        "outcome": "lost",
        "seconds": match.seconds,
        "hash": match.hash(),
        "core_health": 0,
        "stars": 0,
        "kills": 0,
    }


def test_many_seeds_count_up_in_order_on_any_number_of_processes(run):
    one, two = (run(*IDLE, "--seed", 7, "--seeds", 3, "--jobs", n, "--json") for n in (1, 2))
    assert one == two
    assert [json.loads(line)["seed"] for line in one[1].splitlines()] == [7, 8, 9]


def test_a_recorded_match_replays_to_the_same_line(run, tmp_path):
    file = tmp_path / "José Ñ 遊戲.baluarte"
    run(*IDLE, "--record", file)
    recorded = run("simulate", "forest-2", "--bot", "expert", "--record", file)
    assert run("replay", file) == recorded
    assert recorded[1].startswith("forest-2 (normal, seed 1): won after ")
    assert list(tmp_path.iterdir()) == [file]


def test_watching_hands_only_a_readable_recording_to_the_game(run, tmp_path, monkeypatch):
    watched = []
    monkeypatch.setattr(play, "watch", lambda *args: watched.append(args))
    file = tmp_path / "match"
    run(*IDLE, "--record", file)
    assert run("replay", file, "--watch", "--json")[0] == 0
    file.write_bytes(file.read_bytes()[:-9])
    status, _, error = run("replay", file, "--watch")
    assert (status, error) == (1, f"baluarte: {file}: the recording is damaged: it is cut short\n")
    assert watched == [(file, True)]


def test_recording_never_replaces_another_kind_of_file(run, tmp_path):
    file = tmp_path / "notes.txt"
    file.write_text("precious")
    status, _, error = run(*IDLE, "--record", file)
    assert (status, file.read_text()) == (1, "precious")
    assert "was left as it is" in error


@pytest.mark.parametrize(
    ("args", "message"),
    [
        (["simulate", "forest1", "--bot", "idle"], "did you mean 'forest-1'"),
        (["simulate", "forest-1", "--bot", "exprt"], "did you mean 'expert'"),
        (["simulate", "forest-1"], "--bot"),
        ([*IDLE, "--difficulty", "hard"], "choose from casual, normal, heroic"),
        ([*IDLE, "--players", "2"], "forest-1 is for 1 player, not 2"),
        ([*IDLE, "--seeds", "0"], "--seeds"),
        ([*IDLE, "--seed", 2**63 - 1, "--seeds", "2"], "the seed must be from 0"),
        ([*IDLE, "--seeds", "2", "--record", "x"], "cannot go with --seeds"),
        ([*IDLE, "--record", "missing/x"], "cannot write"),
        ([*IDLE, "--record", "."], "is not a file"),
        (["replay", "missing"], "cannot read missing"),
        (["replay", "."], "cannot read ."),
        (["balance", "chess"], "unknown mode 'chess'; choose from campaign"),
    ],
)
def test_bad_input_gets_one_message_and_no_result(run, args, message, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    status, out, error = run(*args)
    assert status != 0
    assert (out, error.count("\n"), list(tmp_path.iterdir())) == ("", 1, [])
    assert message in error


def test_check_passes_the_games_own_data(run):
    assert run("check") == (0, "No problems found.\n", "")


def test_check_lists_the_problems_of_every_file_and_folder(run, tmp_path):
    file, missing = tmp_path / "my towers.toml", tmp_path / "missing.toml"
    file.write_bytes(DATA.read("towers.toml").replace(b"sell_percent", b"sel_percent"))
    status, out, error = run("check", tmp_path, missing)
    assert out.splitlines() == [
        f"{file}: sel_percent: unknown key 'sel_percent'; did you mean 'sell_percent'?",
        f"{missing}: cannot be read: No such file or directory",
    ]
    assert (status, error) == (1, "baluarte: found 2 problems\n")


def test_balance_prints_measured_wins_and_owns_up_to_a_missed_target(run, monkeypatch):
    mode = baluarte_rules.mode_of("forest-1")
    idle, novice = Trial("lazy", "idle"), Trial("new", "novice")
    small = replace(
        mode.balance,
        trials=(idle, novice),
        judge=lambda tallies: [Verdict("lazy wins", tallies[idle, "forest-1"].wins > 0, "never")],
    )
    monkeypatch.setattr(balance, "MODES", [replace(mode, stages=("forest-1",), balance=small)])
    status, out, _ = run("balance", "campaign", "--seeds", 2, "--jobs", 1)
    rows = [[cell.strip() for cell in line.split("|")[1:-1]] for line in out.splitlines()]
    healths = [baluarte_rules.simulate("forest-1", "novice", n).summary() for n in (1, 2)]
    mean = sum(each["core_health"] for each in healths) / 2
    assert status == 0
    assert ["lazy", "0"] in rows
    assert ["new", f"2 ({mean:.0f})"] in rows
    assert ["lazy wins", "NO", "never"] in rows
