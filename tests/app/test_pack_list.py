"""What the Packs menu lists, and adding a zip."""

import shutil
from pathlib import Path

import pytest

from baluarte.app import pack_list, packs
from baluarte_rules import ContentError, Problem

EXAMPLE = Path(__file__).parents[2] / "docs/example-pack"


def test_each_pack_is_listed_with_its_own_state_and_mistakes(tmp_path):
    folder = packs.folder(tmp_path)
    shutil.copytree(EXAMPLE, folder / "a-mill")
    for name, file, text in (
        ("b-cheap", "towers.toml", "[forms.base]\ncost = 1"),
        ("c-needs-mill", "towers.toml", "[forms.ballista]\ncost = 1"),
        ("d-broken", "towers.toml", "[forms.base]\ncost = -1"),
        ("e-undrawable", "a.svg", '<svg width="9" height="9"/>'),
    ):
        (folder / name).mkdir()
        (folder / name / "pack.toml").write_text('format_version = 1\nname = "P"')
        (folder / name / file).write_text(text)
    (folder / "f.zip").write_text("not a zip")

    def check(files):
        return [Problem("a.svg", "", "cannot be drawn")] if "a.svg" in files else []

    found = pack_list.listing(packs.installed(tmp_path), packs.load([folder / "a-mill"]), check)
    assert [(e.is_on, e.changes_game, [p.file for p in e.problems]) for e in found] == [
        (True, False, []),
        (False, True, []),
        (False, False, []),
        (False, False, ["d-broken/towers.toml"]),
        (False, False, ["e-undrawable/a.svg"]),
        (False, False, ["f.zip"]),
    ]


def test_a_newer_zip_keeps_the_older_aside_and_what_is_no_pack_is_refused(tmp_path):
    home, pack = tmp_path / "home", shutil.copytree(EXAMPLE, tmp_path / "mill")
    source = Path(shutil.make_archive(pack, "zip", pack))
    older = source.read_bytes()
    assert pack_list.install(source, home) == pack_list.install(source, home)
    (pack / "readme.txt").write_text("Newer")
    shutil.make_archive(pack, "zip", pack)
    pack_list.install(source, home)
    expected = {"mill.old-1.zip": older, "mill.zip": source.read_bytes()}
    source.write_text("not a zip")
    with pytest.raises(ContentError):
        pack_list.install(source, home)
    assert {path.name: path.read_bytes() for path in packs.installed(home)} == expected
