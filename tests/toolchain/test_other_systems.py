"""Where Windows, macOS and other Linuxes differ from Debian, with each difference forced."""

import json
import platform
import shutil
import sys
import sysconfig
from pathlib import Path

import pytest

from baluarte import file_replace
from baluarte.cli import exported_libraries
from baluarte.toolchain import apt, bridge, compiler, engine, game, importer, project
from baluarte.toolchain.errors import ToolchainError
from tests.toolchain import fakes, tiny_project

pytestmark = pytest.mark.linux


@pytest.mark.parametrize(
    ("release", "expected"),
    [
        ({"ID": "debian"}, (True, True)),
        ({"ID": "ubuntu", "ID_LIKE": "debian"}, (False, True)),
        ({"ID": "linuxmint", "ID_LIKE": "ubuntu"}, (False, True)),
        ({"ID": "altlinux"}, (False, False)),
    ],
)
def test_debians_relatives_get_its_packages_but_not_its_godot(monkeypatch, release, expected):
    monkeypatch.setattr(platform, "freedesktop_os_release", lambda: release)
    monkeypatch.setattr(shutil, "which", lambda name: name)
    assert (apt.is_debian(), apt.is_like_debian()) == expected


@pytest.mark.parametrize(
    ("python", "expected"),
    [("win-amd64", "x86_64"), ("win-arm64", "arm64"), ("linux-aarch64", "arm64")],
)
def test_godot_is_chosen_for_pythons_processor_and_not_the_machines(monkeypatch, python, expected):
    monkeypatch.setattr(platform, "machine", lambda: "ARM64")
    monkeypatch.setattr(sysconfig, "get_platform", lambda: python)
    assert engine.architecture() == expected


@pytest.mark.parametrize(
    ("system", "variable"), [("linux", "XDG_CONFIG_HOME"), ("win32", "APPDATA"), ("darwin", "HOME")]
)
def test_set_up_keeps_the_editors_settings_in_the_cache(empty_cache, monkeypatch, system, variable):
    monkeypatch.setattr(sys, "platform", system)
    assert Path(engine.private_settings()[variable]).is_relative_to(empty_cache)


def test_the_stores_python_is_refused_before_godot_is_looked_for(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "base_prefix", "C:/Program Files/WindowsApps/Python.3.13")
    monkeypatch.setattr(project, "locate", lambda: tmp_path)
    with pytest.raises(ToolchainError, match="Microsoft Store's Python"):
        game.prepare()


@pytest.mark.parametrize(
    "cc",
    ["echo 'xcode-select: no developer tools' >&2; exit 1", 'for last; do :; done; echo >"$last"'],
)
def test_a_cc_that_makes_no_usable_library_gives_way_to_zig(tmp_path, empty_cache, monkeypatch, cc):
    fakes.program(tmp_path / "bin/cc", cc)
    fakes.program(tmp_path / "zig/zig", 'while [ "$1" != -o ]; do shift; done; echo zig >"$2"')
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    monkeypatch.setattr(compiler, "_zig_folder", lambda: tmp_path / "zig")
    assert compiler.shared_library(bridge.PACKAGE / "entry.c", "entry.so").read_text() == "zig\n"


@pytest.fixture
def import_with(tmp_path):
    def import_with(shell_code):
        editor = engine.Engine(fakes.program(tmp_path / "godot", shell_code), "4.6.stable")
        importer.import_if_changed(tiny_project.write(tmp_path / "project"), editor)

    return import_with


def test_an_editor_that_crashes_only_as_it_leaves_has_imported_the_project(import_with):
    crash, done = "echo 'ERROR: FATAL'; kill -KILL $$", "echo '[ DONE ] loading_editor_layout'"
    with pytest.raises(importer.ImportFailedError, match="ended with status -9"):
        import_with(crash)
    with pytest.raises(importer.ImportFailedError, match="bad scene"):
        import_with(f"echo 'ERROR: bad scene'; {done}; {crash}")
    import_with(f"{done}; {crash}")


def test_importing_is_left_to_an_editor_that_holds_the_bridge(import_with, monkeypatch, capsys):
    monkeypatch.setattr(bridge, "is_held_by_editor", lambda _: True)
    import_with("echo 'ERROR: Error copying library'")
    assert "The editor is open" in capsys.readouterr().err


def test_on_windows_a_move_waits_for_a_scanner_but_not_for_ever(tmp_path, monkeypatch):
    refusals, move = [PermissionError()] * 2, Path.replace

    def scanned(source, target):
        if refusals:
            raise refusals.pop()
        move(source, target)

    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr(Path, "replace", scanned)
    monkeypatch.setattr("time.sleep", lambda _: None)
    (tmp_path / "draft").write_text("new")
    file_replace.replace(tmp_path / "draft", tmp_path / "save")
    assert (tmp_path / "save").read_text() == "new"
    refusals += [PermissionError()] * 100
    with pytest.raises(PermissionError):
        file_replace.replace(tmp_path / "save", tmp_path / "draft")


@pytest.mark.parametrize(
    ("glibc", "expected"),
    [("glibc 2.9", ["libdrm.so.2"]), ("glibc 2.43", ["libdrm.so.2", "libxcb.so.1"])],
)
def test_a_build_uses_each_of_the_machines_libraries_that_is_as_new(tmp_path, glibc, expected):
    bundled_and_own = {
        "libdrm.so.2": ("libdrm.so.2.99.0", "libdrm.so.2.134.0"),
        "libstdc++.so.6": ("libstdc++.so.6.0.36", "libstdc++.so.6.0.30"),
        "libxcb.so.1": ("libxcb.so.1.1.0", "libxcb.so.1.1.0"),
    }
    files = {"libgbm.so.1": "libgbm.so.1.0.0"}
    for name, (bundled, own) in bundled_and_own.items():
        files[name] = bundled
        (tmp_path / own).touch()
        (tmp_path / name).symlink_to(own)
    (tmp_path / "versions").write_text(json.dumps({"glibc": "2.43", "files": files}))
    chosen = exported_libraries.as_new(tmp_path / "versions", tmp_path, glibc)
    assert [path.name for path in chosen] == expected
