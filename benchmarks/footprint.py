"""Start-up time and draw calls. Run it on Linux, with a display or under xvfb-run."""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median
from typing import Any

RUN = Path(__file__).parents[1] / "run.py"
SCRIPT = Path(__file__).with_suffix(".gd").resolve()
BUSY_STAGES = "forest-3", "desert-3", "ice-3"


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
    for stage in BUSY_STAGES:
        busy = stage, "--bot=expert", "--at=240", f"--screenshot={tempfile.gettempdir()}/unused.png"
        counts = measure("draw_calls", "--fixed-fps 20", *busy)
        print(f"Draw calls in {stage}: median {median(counts):.0f}, most {max(counts):.0f}")


if __name__ == "__main__":
    main()
