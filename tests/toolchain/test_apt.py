import hashlib
import shutil
import subprocess

import pytest

from baluarte.toolchain import apt
from baluarte.toolchain.errors import ToolchainError

pytestmark = pytest.mark.skipif(not shutil.which("apt-get"), reason="this route needs apt")


def publish(server, tmp_path, packages):
    """Serve a suite of packages, given as name -> (version, more control lines)."""
    index = []
    for name, (version, more) in packages.items():
        control = (
            f"Package: {name}\nVersion: {version}\nArchitecture: all\n"
            f"Maintainer: none\nDescription: none\n{more}"
        )
        tree = tmp_path / f"{name}-{version}"
        (tree / "DEBIAN").mkdir(parents=True, exist_ok=True)
        (tree / "DEBIAN/control").write_text(control)
        (tree / name).write_text(version)
        deb = server.folder / f"{tree.name}.deb"
        subprocess.run(["dpkg-deb", "--build", tree, deb], check=True, capture_output=True)
        checksum = hashlib.sha256(deb.read_bytes()).hexdigest()
        index.append(
            f"{control}Filename: {deb.name}\nSize: {deb.stat().st_size}\nSHA256: {checksum}\n"
        )
    (server.folder / "Packages").write_text("\n".join(index))


@pytest.fixture
def suite(server, tmp_path, empty_cache):
    # A machine that has dpkg installed must be given it all the same.
    needs = "Depends: dpkg\nRecommends: extra\n"
    publish(server, tmp_path, {"game": ("1", needs), "dpkg": ("1", ""), "extra": ("1", "")})
    return apt.Apt(empty_cache, f"deb [trusted=yes] {server.url} ./")


def test_a_package_comes_with_all_that_it_depends_on_and_no_more(suite, tmp_path):
    for package in suite.download_with_dependencies(["game"]):
        apt.unpack(package, tmp_path / "root")
    assert sorted(path.name for path in (tmp_path / "root").iterdir()) == ["dpkg", "game"]


def test_a_second_try_downloads_only_what_the_first_did_not(suite, server):
    hidden = (server.folder / "game-1.deb").rename(server.folder / "hidden")
    with pytest.raises(ToolchainError, match="Could not download game"):
        suite.download_with_dependencies(["game"])
    hidden.rename(server.folder / "game-1.deb")
    server.requests.clear()
    assert len(suite.download_with_dependencies(["game"])) == 2
    assert [path for path, _ in server.requests if path.endswith(".deb")] == ["/game-1.deb"]


def test_downloads_that_the_suite_has_since_replaced_are_dropped(suite, server, tmp_path):
    suite.download_with_dependencies(["game"])
    publish(server, tmp_path, {"game": ("2", "")})
    assert [deb.name for deb in suite.download_with_dependencies(["game"])] == ["game_2_all.deb"]


def test_a_package_with_the_wrong_sum_is_refused(suite, server):
    deb = server.folder / "game-1.deb"
    deb.write_bytes(deb.read_bytes()[::-1])
    with pytest.raises(ToolchainError, match="Could not download game"):
        suite.download_with_dependencies(["game"])


def test_one_package_comes_in_the_newest_version_when_the_wanted_one_has_gone(suite):
    assert suite.download("game", "0.9").name == "game_1_all.deb"
