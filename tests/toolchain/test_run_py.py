"""run.py on a checkout whose package has no dependencies, so that no index is needed."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pip
import pytest

from baluarte.toolchain import apt, virtual_screen
from baluarte.toolchain.errors import ToolchainError
from tests.toolchain import fakes

pytestmark = pytest.mark.linux

CHECKOUT = Path(__file__).parents[2]
PYPROJECT = '[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]\n'
BACKEND = r"""
import os, zipfile

def build_editable(folder, config_settings=None, metadata_directory=None):
    assert not os.path.exists("offline"), "the index is out of reach"
    name, info = "baluarte-1-py3-none-any.whl", "baluarte-1.dist-info"
    with zipfile.ZipFile(os.path.join(folder, name), "w") as wheel:
        wheel.writestr("baluarte.pth", os.path.abspath("python"))
        wheel.writestr(f"{info}/METADATA", "Metadata-Version: 2.1\nName: baluarte\nVersion: 1\n")
        wheel.writestr(f"{info}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\n")
        wheel.writestr(f"{info}/RECORD", "")
    return name
"""
# Installing pip takes ten seconds, and .ci/run does it for real, so this checkout borrows one.
BORROW_PIP = f"""
def _ensure_pip(python):
    (packages,) = python.parents[1].glob("lib/*/site-packages")
    if not (packages / "pip").exists():
        (packages / "pip").symlink_to({pip.__path__[0]!r})
"""
MAIN = "import json, os, sys; print(json.dumps([sys.prefix, os.getcwd(), sys.argv[1:]])); exit(7)"


def run_py(checkout, *args, cwd):
    """Through a link to Python, as uv installs it, and in a locale that is not UTF-8."""
    link = cwd / "python3"
    if not link.exists():
        link.symlink_to(Path(sys.executable).resolve())
    command = [link, checkout / "run.py", *args]
    env = os.environ | {"PIP_NO_INDEX": "1", "LC_ALL": "C"}
    return subprocess.run(command, cwd=cwd, env=env, capture_output=True, text=True, timeout=300)


def test_set_up_resumes_after_failing_then_does_nothing_until_the_checkout_moves(tmp_path):
    checkout = tmp_path / "José Ñ/遊戲"
    unused = shutil.ignore_patterns("nodes", "app")
    shutil.copytree(CHECKOUT / "python/baluarte", checkout / "python/baluarte", ignore=unused)
    with (checkout / "python/baluarte/toolchain/environment.py").open("a") as script:
        script.write(BORROW_PIP)
    shutil.copy(CHECKOUT / "run.py", checkout)
    (checkout / "python/baluarte/__main__.py").write_text(MAIN)
    (checkout / "pyproject.toml").write_text(PYPROJECT)
    (checkout / "backend.py").write_text(BACKEND)
    (checkout / "constraints.txt").touch()

    (checkout / "offline").touch()
    failed = run_py(checkout, cwd=tmp_path)
    assert failed.returncode == 1
    assert "the index is out of reach" in failed.stderr
    assert failed.stderr.endswith("Run again to resume.\n")

    (checkout / "offline").unlink()
    first = run_py(checkout, "play", "a b", cwd=tmp_path)
    assert first.stderr == "Installing Python packages...\n"
    assert json.loads(first.stdout) == [str(checkout / ".venv"), str(tmp_path), ["play", "a b"]]
    assert first.returncode == 7
    home = Path(sys.executable).resolve().parent
    assert f"home = {home}\n" in (checkout / ".venv/pyvenv.cfg").read_text()

    assert run_py(checkout, cwd=tmp_path).stderr == ""

    moved = checkout.rename(tmp_path / "moved")
    assert json.loads(run_py(moved, cwd=tmp_path).stdout)[0] == str(moved / ".venv")


@pytest.fixture
def machine_without_xvfb(tmp_path, monkeypatch):
    for name in ("xauth", "xdotool"):
        fakes.program(tmp_path / name, "")
    fakes.program(tmp_path / "apt-get", f'echo "$@" >> "{tmp_path}/asked"')
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(apt, "is_debian", lambda: True)
    return tmp_path / "asked"


def test_root_on_debian_gets_xvfb_installed(machine_without_xvfb, monkeypatch):
    monkeypatch.setattr(os, "geteuid", lambda: 0)
    virtual_screen.ensure()
    assert machine_without_xvfb.read_text().endswith("--yes --no-install-recommends xvfb\n")


def test_anyone_else_is_told_how_to_install_xvfb(machine_without_xvfb, monkeypatch):
    monkeypatch.setattr(os, "geteuid", lambda: 1000)
    with pytest.raises(ToolchainError, match="sudo apt install xvfb`"):
        virtual_screen.ensure()
    assert not machine_without_xvfb.exists()
