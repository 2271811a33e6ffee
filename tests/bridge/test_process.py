"""What the bridge does to the engine's log, start and exit."""

import textwrap

import pytest

from tests.engine_log import assert_clean, run_godot, troubles

SCRIPT = """\
import sys
from godot import Node, exposed

@exposed
class Runner(Node):
    def _ready(self):
{body}
"""


def run_ready(engine, project, body, **options):
    source = SCRIPT.format(body=textwrap.indent(body, " " * 8))
    (project / "python/runner.py").write_text(source, encoding="utf-8")
    return run_godot(engine, project, "--quit-after", "3", **options)


def test_print_reaches_the_engines_log_file(engine, project):
    source = SCRIPT.format(body="        print('núcleo', 1)")
    (project / "python/runner.py").write_text(source, encoding="utf-8")
    run_godot(engine, project, "--quit-after", "3", "--log-file", project / "run.log")
    assert "núcleo 1\n" in (project / "run.log").read_text(encoding="utf-8")


def test_an_error_is_logged_with_its_traceback_file_and_line(engine, project):
    log = run_ready(engine, project, "pass\nself.add_child('a')").stdout
    assert "SCRIPT ERROR: Traceback" in log and "TypeError: expected Node, got str" in log
    assert "at: _ready (res://python/runner.py:8)" in log


def test_a_leaked_node_shows_in_the_log(engine, project):
    assert any("leaked" in line for line in troubles(run_ready(engine, project, "Node()").stdout))


def test_sys_exit_quits_with_its_status(engine, project):
    result = run_ready(engine, project, "sys.exit(7)")
    assert_clean(result.stdout)
    assert result.returncode == 7


def test_a_stray_environment_is_ignored(engine, project, tmp_path):
    (tmp_path / "json.py").write_text("raise SystemExit('wrong json')")
    stray = {"PYTHONHOME": "/nowhere", "PYTHONPATH": str(tmp_path), "LC_ALL": "C", "LANG": "C"}
    body = "print(sys.getfilesystemencoding(), sys.flags.isolated)"
    log = run_ready(engine, project, body, env=stray).stdout
    assert_clean(log)
    assert "utf-8 1" in log


@pytest.mark.parametrize(
    ("config", "cause"),
    [("", "missing or incomplete"), ("libpython=gone.so\nexecutable=x\n", "gone.so")],
)
def test_a_missing_python_is_explained(engine, project, config, cause):
    (project / ".bridge/runtime.cfg").write_text(config)
    log = run_godot(engine, project, "--quit-after", "3").stdout
    assert "Python scripts cannot run" in log and cause in log and "handle_crash" not in log


def test_outside_the_engine_importing_a_class_says_why():
    with pytest.raises(ImportError, match="only in scripts that Godot runs"):
        from godot import Node  # noqa: F401
