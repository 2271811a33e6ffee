import shutil
from pathlib import Path

import pytest

from baluarte.toolchain import bridge


def copy_of_project(folder, engine):
    project = folder / "José Ñ" / "遊戲"
    shutil.copytree(Path(__file__).with_name("project"), project)
    bridge.install(project, engine)
    return project


@pytest.fixture(scope="session")
def shared_project(tmp_path_factory, engine):
    return copy_of_project(tmp_path_factory.mktemp("bridge"), engine)


@pytest.fixture
def project(tmp_path, engine):
    """A copy that the test may change."""
    return copy_of_project(tmp_path, engine)
