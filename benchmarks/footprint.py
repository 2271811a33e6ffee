"""Start-up time, draw calls and memory. Run it on Linux, with a display or under xvfb-run."""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

RUN = Path(__file__).parents[1] / "run.py"
SCRIPT = Path(__file__).with_suffix(".gd").resolve()


def measure(figure: str, engine_options: str, *play_arguments: str) -> Any:
    with tempfile.TemporaryDirectory() as home:
        options = ["--audio-driver", "Dummy", *engine_options.split(), "--script", str(SCRIPT)]
        output = subprocess.check_output(
            [sys.executable, RUN, "godot", *options, "--", *play_arguments],
            env={**os.environ, "BALUARTE_HOME": home, "FOOTPRINT": figure},
            cwd=home,
            stderr=subprocess.DEVNULL,
            text=True,
        )
    return json.loads(output.partition("FIGURE ")[2].splitlines()[0])


def seconds_to_title() -> float:
    started = time.time()
    return float(measure("title_time", "")) - started


def main() -> None:
    seconds_to_title()  # does any set-up that is missing
    print(f"Title screen: {sorted(seconds_to_title() for _ in range(3))[1]:.1f} s")
    busy = "ice-3", "--bot=expert", "--at=240", f"--screenshot={tempfile.gettempdir()}/unused.png"
    print(f"Draw calls in a busy stage: {measure('draw_calls', '--fixed-fps 20', *busy):.0f}")
    battle = "forest-3", "--bot=expert", "--speed=8", "--headless"
    memory = measure("megabytes_after_each_battle", "--headless --fixed-fps 20", *battle)
    print("Memory after battles 1, 10, 25 and 50:", *(memory[n - 1] for n in (1, 10, 25, 50)), "MB")


if __name__ == "__main__":
    main()
