"""Every mode describes itself, and shared code knows it only by that."""

import re
from pathlib import Path

import pytest

from baluarte.app.mode_description import descriptions
from baluarte.cli.main import main
from baluarte_rules import MODES

ROOT = Path(__file__).parents[2]
PACKAGE = ROOT / "python/baluarte"
IDS = [mode.id for mode in MODES]


@pytest.mark.parametrize("mode", IDS)
def test_all_that_a_description_names_exists(mode):
    description = descriptions()[mode]
    files = [f"assets/art/{description.icon}.svg", f"python/baluarte/nodes/{mode}/description.py"]
    if description.menu_scene:
        files.append(f"scenes/{description.menu_scene}.tscn")
    if description.bench:
        files.append(f"scenes/{mode}/bench.tscn")
    assert [file for file in files if not (ROOT / file).is_file()] == []
    actions = re.findall(r"^(\w+)=\{", (ROOT / "project.godot").read_text(), re.MULTILINE)
    assert set(description.fixed_pad_actions) <= set(actions)


def test_shared_code_has_no_string_that_leads_to_a_mode():
    """import-linter sees to the imports. This finds an id, a scene, a text key or an action."""
    leads = re.compile(rf"""["'/]({"|".join(IDS)})(?:["'/.]|__)""")
    found = {
        (file.relative_to(PACKAGE).as_posix(), mode)
        for file in PACKAGE.rglob("*.py")
        for mode in leads.findall(file.read_text("utf-8"))
        if mode not in file.relative_to(PACKAGE).parts
    }
    assert found == {("cli/bench.py", "siege")}  # `bench --siege` is a released flag.


def test_bench_refuses_a_mode_that_has_no_benchmark(capsys):
    assert main(["bench", "--mode", "wires"]) == 1
    assert "'wires' has no benchmark; choose from campaign, siege" in capsys.readouterr().err
