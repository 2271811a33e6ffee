import hashlib
import os
import zipfile

import pytest

from baluarte.toolchain import apt, template
from baluarte.toolchain.engine import Engine, architecture, find_or_fetch
from baluarte.toolchain.errors import ToolchainError
from tests.toolchain import fakes

pytestmark = pytest.mark.linux

VERSION = "4.6.3.stable.official.0123abc"
EDITOR = f"Godot_v4.6.3-stable_linux.{architecture()}"
ARCHIVE = f"{EDITOR}.zip"
TEMPLATE = f"linux_debug.{architecture()}"


@pytest.fixture(autouse=True)
def release(server, empty_cache, tmp_path, monkeypatch):
    """A machine that is not Debian and has no Godot, and a release for it on loopback."""
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.setenv("BALUARTE_GODOT_URL", server.url)
    monkeypatch.setattr(apt, "is_debian", lambda: False)
    folder = server.folder / "4.6.3-stable"
    folder.mkdir()
    with zipfile.ZipFile(folder / ARCHIVE, "w") as archive:
        archive.writestr(EDITOR, f"#!/bin/sh\necho {VERSION}\n#{'padding' * 1000}\n")
    with zipfile.ZipFile(folder / "Godot_v4.6.3-stable_export_templates.tpz", "w") as archive:
        archive.writestr(f"templates/{TEMPLATE}", "template")
        for kind in ("debug", "release"):
            archive.writestr(f"templates/windows_{kind}_x86_64.exe", kind)
    sums = [f"{hashlib.sha512(f.read_bytes()).hexdigest()}  {f.name}\n" for f in folder.iterdir()]
    (folder / "SHA512-SUMS.txt").write_text("".join(sums))
    return folder


def test_the_godot_variable_comes_before_the_path(tmp_path, monkeypatch):
    fakes.godot(tmp_path / "bin/godot", "4.6.stable.official.a")
    monkeypatch.setenv("GODOT", str(fakes.godot(tmp_path / "mine", "4.10.1.rc2.custom_build")))
    assert find_or_fetch() == Engine(tmp_path / "mine", "4.10.1.rc2.custom_build")
    assert find_or_fetch().release == "4.10.1-rc2"


@pytest.mark.parametrize(
    ("version", "message"),
    [
        ("3.5.1.stable.debian", "is Godot 3.5.1"),
        ("4.5.stable.official", "is Godot 4.5"),
        ("5.0.dev1.official", "is Godot 5.0"),
        ("hello", "does not answer as Godot"),
        (None, "There is no program at"),
    ],
)
def test_a_wrong_godot_variable_is_an_error(tmp_path, monkeypatch, version, message):
    if version:
        fakes.godot(tmp_path / "mine", version)
    monkeypatch.setenv("GODOT", str(tmp_path / "mine"))
    with pytest.raises(ToolchainError, match=rf"(?s){message}.*Set GODOT to Godot 4\.6"):
        find_or_fetch()


def test_a_program_that_never_answers_is_given_up_on(tmp_path, monkeypatch):
    monkeypatch.setattr("baluarte.toolchain.engine._ANSWER_SECONDS", 0.2)
    monkeypatch.setenv("GODOT", str(fakes.program(tmp_path / "mine", "exec /bin/sleep 600")))
    with pytest.raises(ToolchainError, match="did not finish"):
        find_or_fetch()


def test_an_old_godot_on_the_path_is_passed_over(tmp_path, monkeypatch, server):
    fakes.godot(tmp_path / "bin/godot", "3.5.1.stable.debian")
    recent = fakes.godot(tmp_path / "later/godot", VERSION)
    monkeypatch.setenv("PATH", f"{tmp_path / 'bin'}{os.pathsep}{recent.parent}")
    assert find_or_fetch().path == recent
    assert server.requests == []


def test_an_upgraded_godot_is_asked_its_version_again(tmp_path):
    fakes.godot(tmp_path / "bin/godot", "4.6.stable.official")
    assert find_or_fetch().release == "4.6-stable"
    fakes.godot(tmp_path / "bin/godot", "4.7.1.stable.official")
    assert find_or_fetch().release == "4.7.1-stable"


def test_the_official_release_is_fetched_into_the_cache_once(server, empty_cache):
    engine = find_or_fetch()
    assert engine.version == VERSION
    assert engine.path.is_relative_to(empty_cache)
    server.requests.clear()
    assert find_or_fetch() == engine
    assert server.requests == []


@pytest.mark.parametrize("honours_ranges", [True, False])
def test_a_broken_download_resumes(server, honours_ranges):
    server.cut_after[ARCHIVE] = 3000
    server.honours_ranges = honours_ranges
    with pytest.raises(ToolchainError, match="Run again to resume"):
        find_or_fetch()
    assert find_or_fetch().version == VERSION
    assert server.requests[-1] == (f"/4.6.3-stable/{ARCHIVE}", "bytes=3000-")


def test_a_download_with_the_wrong_sum_is_never_unpacked(release, empty_cache):
    good = (release / ARCHIVE).read_bytes()
    (release / ARCHIVE).write_bytes(good + b"!")
    with pytest.raises(ToolchainError, match="does not match its SHA-512 sum"):
        find_or_fetch()
    assert list(empty_cache.rglob("Godot*")) == []
    (release / ARCHIVE).write_bytes(good)
    assert find_or_fetch().version == VERSION


def test_a_spoilt_download_of_full_length_is_fetched_afresh(empty_cache):
    (empty_cache / "downloads").mkdir(parents=True)
    (empty_cache / "downloads" / ARCHIVE).write_bytes(bytes(100_000))
    assert find_or_fetch().version == VERSION


def test_a_file_that_the_list_of_sums_leaves_out_is_refused(release):
    (release / "SHA512-SUMS.txt").write_text("00  another.zip\n")
    with pytest.raises(ToolchainError, match="SHA-512 list has no"):
        find_or_fetch()


def test_a_failed_download_says_how_to_supply_godot(release):
    (release / ARCHIVE).unlink()
    with pytest.raises(ToolchainError, match=r"(?s)Not Found.*on PATH or set GODOT"):
        find_or_fetch()


def test_the_official_engine_gets_the_official_template():
    found = template.find_or_fetch(find_or_fetch())
    assert (found.program.read_text(), found.libraries) == ("template", None)


def test_windows_gets_the_release_template_and_the_dialog_finds_the_download():
    assert template.for_windows(find_or_fetch()).read_text() == "release"
    assert template.windows_places(find_or_fetch(), "debug")[-1].read_text() == "debug"


def test_an_installed_official_template_is_preferred_to_debians(tmp_path):
    editor = fakes.godot(tmp_path / "bin/godot", VERSION)
    debians = fakes.godot(editor.with_name("godot-template-debug"), VERSION)
    assert template.find_or_fetch(find_or_fetch()).program == debians
    installed = tmp_path / "data/godot/export_templates/4.6.3.stable" / TEMPLATE
    fakes.godot(installed, VERSION)
    assert template.find_or_fetch(find_or_fetch()).program == installed
