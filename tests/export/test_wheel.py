"""The wheel's contents. `baluarte prove install` installs one with pip and plays it."""

import os
import subprocess
import sys
import zipfile
from pathlib import Path

from hatchling.builders.wheel import WheelBuilder

CHECKOUT = Path(__file__).parents[2]
LOCATE = "from baluarte.toolchain import project; print(project.locate())"


def needed_to_play():
    """Every file that the engine or Python may load, by the folders that Godot does not skip."""
    folders = [
        folder
        for folder in CHECKOUT.glob("[!.]*/")
        if not any((folder / name).exists() for name in (".gdignore", "project.godot"))
        and folder.name not in ("build", "dist", "__pycache__")
    ]
    files = [CHECKOUT / "project.godot", *CHECKOUT.glob("*.tres")]
    files += [path for folder in folders for path in folder.rglob("*") if path.is_file()]
    # Set-up places the font.
    return [f for f in files if "__pycache__" not in f.parts and f.suffix != ".ttf"]


def test_an_installed_wheel_copies_the_whole_project_to_a_cache_of_its_own_version(tmp_path):
    (wheel,) = WheelBuilder(str(CHECKOUT)).build(directory=str(tmp_path), versions=["standard"])
    site = tmp_path / "site"
    zipfile.ZipFile(wheel).extractall(site)

    def locate():
        env = os.environ | {"PYTHONPATH": str(site), "XDG_CACHE_HOME": str(tmp_path / "遊戲")}
        said = subprocess.check_output([sys.executable, "-c", LOCATE], env=env, cwd=tmp_path)
        return Path(said.decode().strip())

    project = locate()
    assert project.is_relative_to(tmp_path / "遊戲")
    names = [file.relative_to(CHECKOUT) for file in needed_to_play()]
    assert len(names) > 500
    assert [name for name in names if not (project / name).is_file()] == []
    assert locate() == project

    (record,) = site.glob("*.dist-info/RECORD")
    record.write_text(record.read_text().replace("sha256=", "sha256=changed", 1))
    assert locate() != project
