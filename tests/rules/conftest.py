import shutil
from importlib.resources import files

import pytest

from baluarte_rules import MODES
from baluarte_rules.kernel import data_folder


@pytest.fixture
def data_copy(tmp_path, monkeypatch):
    """A folder with a copy of each `MODE/data/`, which the rules read in place of their own."""
    for mode in MODES:
        shutil.copytree(files("baluarte_rules") / mode.id / "data", tmp_path / mode.id / "data")
    monkeypatch.setattr(data_folder, "files", lambda _package: tmp_path)
    return tmp_path
