import os
import shutil
import tarfile

import pytest

from baluarte.toolchain.errors import ToolchainError
from baluarte.toolchain.export.folder import replacing


def export(out, name, fail=False, archive="game.tar.xz", compress=False):
    with replacing(out, archive, compress=compress) as build:
        (build / "runtime").mkdir()
        (build / "runtime" / name).touch()
        if fail:
            raise ToolchainError("the pack failed")


def visible(folder):
    return sorted(path.relative_to(folder).as_posix() for path in folder.rglob("[a-z]*"))


def test_a_folder_that_is_not_an_export_is_left_alone(tmp_path):
    (tmp_path / "thesis").write_text("chapter one")
    with pytest.raises(ToolchainError, match="is not an earlier export"):
        export(tmp_path, "new")
    with pytest.raises(ToolchainError, match="is a file"):
        export(tmp_path / "thesis", "new")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["chapter one"]


def test_an_earlier_export_is_replaced_and_files_put_beside_it_are_kept(tmp_path):
    export(tmp_path, "old")
    (tmp_path / "screenshot").touch()
    export(tmp_path, "new")
    assert visible(tmp_path) == ["runtime", "runtime/new", "screenshot"]


def test_a_failed_export_leaves_the_earlier_one_whole(tmp_path):
    export(tmp_path, "old")
    with pytest.raises(ToolchainError, match="the pack failed"):
        export(tmp_path, "new", fail=True)
    assert visible(tmp_path) == ["runtime", "runtime/old"]


@pytest.mark.parametrize("archive", ["game.tar.xz", "game.zip"])
def test_the_archive_holds_the_new_build_and_nothing_put_beside_it(tmp_path, archive):
    out = tmp_path / "out"
    export(out, "old", archive=archive, compress=True)
    (out / "screenshot").touch()
    export(out, "new", archive=archive, compress=True)
    shutil.unpack_archive(out / archive, tmp_path / "got")
    assert visible(tmp_path / "got") == ["baluarte", "baluarte/runtime", "baluarte/runtime/new"]


def test_an_export_with_no_archive_removes_the_stale_one(tmp_path):
    export(tmp_path, "old", compress=True)
    export(tmp_path, "new")
    assert visible(tmp_path) == ["runtime", "runtime/new"]


@pytest.mark.linux
def test_anyone_can_read_what_a_private_user_archived(tmp_path):
    usual = os.umask(0o077)
    try:
        with replacing(tmp_path, "game.tar.xz", compress=True) as build:
            (build / "program").touch(0o700)
            (build / "text").touch()
    finally:
        os.umask(usual)
    with tarfile.open(tmp_path / "game.tar.xz") as tar:
        assert [member.mode for member in tar] == [0o755, 0o644]
