"""Memory over fifty battles in a row, headless, in every mode. Run it on Linux."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from baluarte.toolchain import bridge
from baluarte.toolchain.engine import private_settings
from baluarte.toolchain.game import prepare

STAGES = ("forest-3", "ice-endless", "daily", "wires", "siege-crossroads", "citadel-forest")
READ_AFTER = (1, 10, 25, 50)
BATTLE_FRAMES = 100
"""At 20 frames a second and 8 times the speed: 40 s of battle."""


def run_inside_game(
    script: Path, orders: object, frames_a_second: int = 20, source: Path | None = None
) -> tuple[Any, str]:
    """Runs a copy of the game with `script` as one more autoload, and empty stored data.

    The script finds `orders` in its environment. Returns what it answers, and the engine's log.
    The `source` is the project to copy, if not the checkout.
    """
    game = prepare()
    source = source or game.project
    with tempfile.TemporaryDirectory() as folder:
        project = Path(folder)
        for name in ("assets", "scenes", ".godot", "project.godot", "default_bus_layout.tres"):
            (project / name).symlink_to(source / name)
        shutil.copytree(source / "python", project / "python")
        shutil.copy(script, project / "python")
        (project / "override.cfg").write_text(f'[autoload]\nGuest="*res://python/{script.name}"\n')
        bridge.install(project, game.engine)
        own = {"BALUARTE_HOME": str(project / "home"), "ORDERS": json.dumps(orders)}
        log = subprocess.run(
            [
                game.engine.path,
                "--headless",
                "--no-header",
                "--path",
                project,
                "--fixed-fps",
                str(frames_a_second),
            ],
            env={**os.environ, **private_settings(), **own},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            timeout=3600,
            check=False,
        ).stdout
    if "ANSWER " not in log:
        raise RuntimeError(f"{script.name} gave no answer:\n{log}")
    return json.loads(log.partition("ANSWER ")[2].splitlines()[0]), log


def play_in_a_row(stages: Sequence[str], read_after: Sequence[int], frames: int) -> tuple[Any, str]:
    """Each stage's readings, and the engine's log."""
    orders = {"stages": stages, "read_after": read_after, "frames": frames}
    return run_inside_game(Path(__file__).with_name("battles_in_a_row.py"), orders)


def main() -> None:
    print("After battles", *READ_AFTER)
    for stage in sys.argv[1:] or STAGES:
        readings = play_in_a_row([stage], READ_AFTER, BATTLE_FRAMES)[0][stage]
        print(stage)
        for figure in readings[0]:
            print(f"  {figure}:", *(reading[figure] for reading in readings), flush=True)


if __name__ == "__main__":
    main()
