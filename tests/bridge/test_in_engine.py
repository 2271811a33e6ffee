"""Reports each case of project/python/cases/, which run inside Godot, as a test of its own."""

import json
import re
from functools import cache
from pathlib import Path

import pytest

from tests.engine_log import assert_clean, run_godot

FILES = sorted((Path(__file__).parent / "project/python/cases").glob("*.py"))
CASES = [
    (file.stem, name)
    for file in FILES
    for name in re.findall(r"^def (test_\w+)", file.read_text(encoding="utf-8"), re.MULTILINE)
]


@cache
def run_module(engine, project, module):
    result = run_godot(engine, project, "--", f"cases.{module}")
    lines = result.stdout.splitlines()
    outcomes = dict(json.loads(line[5:]) for line in lines if line.startswith("CASE "))
    log = "\n".join(line for line in lines if not line.startswith("CASE "))
    return result.returncode, outcomes, log


@pytest.mark.parametrize(("module", "name"), CASES)
def test_case(engine, shared_project, module, name):
    _, outcomes, log = run_module(engine, shared_project, module)
    assert name in outcomes, log
    assert outcomes[name] is None, outcomes[name]


@pytest.mark.parametrize("module", [file.stem for file in FILES])
def test_the_engine_logs_no_error_and_leaks_nothing(engine, shared_project, module):
    status, _, log = run_module(engine, shared_project, module)
    assert_clean(log)
    assert status == 0
