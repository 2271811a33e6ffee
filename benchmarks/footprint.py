"""Start-up time, and a drawn frame's time, video memory and draw calls at 1280x720.

Run it on Linux. Under xvfb-run it draws in software, which stands in for a weak graphics chip.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

HERE = Path(__file__).resolve().parents[1]
SCRIPT = Path(__file__).with_suffix(".gd").resolve()
START_UP = "start-up"
SECONDS_IN = {"forest-3": 240, "siege-crossroads": 60}

Figures = dict[str, float]


def measure(checkout: Path, screen: str, picture: Path | None) -> Figures:
    engine = ["--audio-driver", "Dummy", "--resolution", "1280x720", "--script", str(SCRIPT)]
    play = ["--size=1280x720"]
    with tempfile.TemporaryDirectory() as home:
        settings = {"BALUARTE_HOME": home, "FOOTPRINT": "start_up"}
        if screen != START_UP:
            engine += "--fixed-fps", "20"
            settings["FOOTPRINT"] = "drawn_frame"
        if screen not in (START_UP, "title"):
            # Only a screenshot skips ahead. The game quits before it is taken.
            play += screen, "--bot=expert", "--seed=1", f"--at={SECONDS_IN.get(screen, 60)}"
            play.append(f"--screenshot={home}/unused.png")
        if picture:
            settings["FOOTPRINT_PICTURE"] = str(picture.resolve())
        began = time.time()
        output = subprocess.check_output(
            [sys.executable, checkout / "run.py", "godot", *engine, "--", *play],
            env=os.environ | settings,
            cwd=home,
            stderr=subprocess.STDOUT,
            text=True,
        )
    if "FIGURE " not in output or "ERROR" in output:
        sys.exit(f"Measuring {screen} in {checkout} failed:\n{output}")
    figures: Figures = json.loads(output.partition("FIGURE ")[2].splitlines()[0])
    if screen == START_UP:
        figures["wall_s"] = figures.pop("clock") - began
    return figures


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    screens = START_UP, "title", *SECONDS_IN
    parser.add_argument("screens", nargs="*", default=screens, help="start-up, title or a stage")
    parser.add_argument("--beside", type=Path, help="another checkout, measured in turn with this")
    parser.add_argument("--rounds", type=int, default=3, help="medians are told")
    parser.add_argument("--pictures", type=Path, help="a folder for the last frame of each")
    options = parser.parse_args()
    if options.pictures:
        options.pictures.mkdir(parents=True, exist_ok=True)
    checkouts = {"this": HERE} | ({"other": options.beside.resolve()} if options.beside else {})
    for screen in options.screens:
        rounds: dict[str, list[Figures]] = {name: [] for name in checkouts}
        for _ in range(options.rounds):
            for name, checkout in checkouts.items():
                picture = options.pictures and options.pictures / f"{screen}-{name}.png"
                rounds[name].append(measure(checkout, screen, picture))
        for figure in rounds["this"][0]:
            this, *other = (median(each[figure] for each in row) for row in rounds.values())
            beside = f"{other[0]:>10.1f}   ratio {this / other[0]:.2f}" if other else ""
            print(f"{screen:<20}{figure:<14}{this:>10.1f}{beside}", flush=True)


if __name__ == "__main__":
    main()
