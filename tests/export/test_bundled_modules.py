import fnmatch

import pytest

from baluarte.toolchain.errors import ToolchainError
from baluarte.toolchain.export import imports


@pytest.fixture
def used_by(tmp_path):
    def used_by(source):
        for name in ("scripts/game", "packages/msgspec"):
            (tmp_path / name).mkdir(parents=True, exist_ok=True)
        (tmp_path / "scripts/game/net.py").write_text(source)
        return imports.used_by(tmp_path / "scripts", tmp_path / "packages")

    return used_by


def left_out(used, files):
    patterns = imports.unused_standard_files(used)
    return [file for file in files if any(fnmatch.fnmatch(file, each) for each in patterns)]


def test_a_large_standard_module_travels_only_once_a_script_imports_it(used_by):
    files = ["ssl.py", "_ssl.pyd", "sqlite3", "hmac.py", "secrets.py", "_socket.pyd", "queue.py"]
    assert left_out(used_by("import game, msgspec.json"), files) == files[:3]
    assert left_out(used_by("def connect():\n    from ssl import SSLError"), files) == ["sqlite3"]


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("import numpy.fft", "python/game/net.py imports numpy, which builds do not carry"),
        ("\ndef broken(:", "python/game/net.py, line 2"),
    ],
)
def test_a_script_that_would_fail_in_the_build_stops_the_export(used_by, source, message):
    with pytest.raises(ToolchainError, match=message):
        used_by(source)


def test_an_import_that_only_a_type_checker_reads_is_not_needed(used_by):
    assert used_by("if TYPE_CHECKING:\n    import stubs\nelse:\n    import hmac") == {"hmac"}
