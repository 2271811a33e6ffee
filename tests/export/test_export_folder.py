import pytest

from baluarte.toolchain.errors import ToolchainError
from baluarte.toolchain.export.folder import replacing


def export(out, name, fail=False):
    with replacing(out) as build:
        (build / "runtime").mkdir()
        (build / "runtime" / name).touch()
        if fail:
            raise ToolchainError("the pack failed")


def visible(folder):
    return sorted(str(path.relative_to(folder)) for path in folder.rglob("[a-z]*"))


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
