import subprocess
import sys

import pytest

from baluarte.toolchain import cache
from baluarte.toolchain.errors import ToolchainError

BUILDER = """
import os, sys, time
from baluarte.toolchain import cache

def build(folder):
    print("building", flush=True)
    (folder / "half").touch()
    time.sleep(float(sys.argv[1]))
    (folder / "whole").touch()

assert (cache.entry("thing", build) / "whole").exists()
"""


def start_builder(seconds):
    return subprocess.Popen([sys.executable, "-c", BUILDER, seconds], stdout=subprocess.PIPE)


def test_an_entry_whose_builder_was_killed_is_built_again_from_nothing(empty_cache):
    with start_builder("60") as builder:
        assert builder.stdout.readline() == b"building\n"
        builder.kill()
    folder = cache.entry("thing", lambda folder: (folder / "again").touch())
    assert [path.name for path in folder.glob("[a-z]*")] == ["again"]


def test_set_ups_that_run_at_once_build_an_entry_once(empty_cache):
    builders = [start_builder("0.5") for _ in range(3)]
    assert b"".join(builder.communicate()[0] for builder in builders) == b"building\n"
    assert [builder.returncode for builder in builders] == [0, 0, 0]


def test_a_cache_that_cannot_be_made_says_how_to_choose_another(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "file"))
    with pytest.raises(ToolchainError, match="set XDG_CACHE_HOME"):
        cache.entry("thing", lambda folder: None)
