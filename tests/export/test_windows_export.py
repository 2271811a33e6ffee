"""What can be checked with no Wine. `baluarte prove windows` runs a real build."""

import tomllib
from pathlib import Path

import pytest

from baluarte.toolchain.export import windows_python
from tests.toolchain.command import baluarte

LIBRARY = windows_python.LIBRARY_NAME


@pytest.mark.parametrize(
    ("args", "message"),
    [
        ("windows --template linux.bin", "linux.bin is not a 64-bit Windows program"),
        ("windows --template x86.exe", "x86.exe is not a 64-bit Windows program"),
        ("windows --template gone.exe", "gone.exe: No such file"),
        ("windows --python .", "has no python.exe"),
        ("linux --python .", "are for `export windows`"),
    ],
)
def test_a_wrong_path_is_refused_before_anything_is_made(run, tmp_path, monkeypatch, args, message):
    (tmp_path / "linux.bin").write_bytes(b"\x7fELF" + bytes(200))
    (tmp_path / "x86.exe").write_bytes(b"MZ" + bytes(58) + b"\x40\0\0\0PE\0\0\x4c\x01")
    monkeypatch.chdir(tmp_path)
    status, _, error = run("export", *args.split(), "--out", "out")
    assert status == 1
    assert message in error
    assert not (tmp_path / "out").exists()


def test_the_version_that_godot_writes_into_the_program_is_the_packages():
    checkout = Path(__file__).parents[2]
    version = tomllib.loads((checkout / "pyproject.toml").read_text("utf-8"))["project"]["version"]
    assert f'config/version="{version}"' in (checkout / "project.godot").read_text("utf-8")


@pytest.mark.engine
def test_the_dialogs_export_into_a_folder_in_use_is_refused_and_leaves_no_half_build(tmp_path):
    for name in ("Game.exe", "Game.pck", "runtime"):
        (tmp_path / name).write_text(name)
    result = baluarte("export", "windows", "--finish", "Game.exe", cwd=tmp_path)
    assert "Export to a new or empty folder" in result.stderr
    assert [path.read_text() for path in tmp_path.iterdir()] == ["runtime"]


def test_each_needed_dll_goes_where_windows_will_look_for_it(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    files = {
        "python.exe": f"{LIBRARY}\0KERNEL32.dll\0",
        LIBRARY: "\0ZLIB.dll\0ucrtbase.dll\0",
        "zlib.dll": "",
        "ucrtbase.dll": "",
        "Lib/os.py": "",
        "DLLs/_hashlib.pyd": f"\0libcrypto.dll\0{LIBRARY}\0",
        "DLLs/_tkinter.pyd": "\0tcl.dll\0",
        "Library/bin/libcrypto.dll": "\0helper.dll\0",
        "Library/bin/helper.dll": "",
        "Library/bin/tcl.dll": "",
    }
    for name, text in files.items():
        (tmp_path / "home" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "home" / name).write_text(text)
    target = tmp_path / "target"
    windows_python.copy(tmp_path / "home", target, ["_tkinter*"])
    assert {path.name for path in target.glob("*.*")} == {"python.exe", LIBRARY, "zlib.dll"}
    modules = {path.name for path in target.glob("DLLs/*")}
    assert modules == {"_hashlib.pyd", "libcrypto.dll", "helper.dll"}
