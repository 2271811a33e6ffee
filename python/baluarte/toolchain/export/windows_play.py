"""Copied into a Windows build as runtime/play.py, which play.cmd runs."""

import importlib
import sys
from pathlib import Path

if __name__ == "__main__":
    runtime = Path(__file__).resolve().parent
    sys.path[:0] = [str(runtime / "scripts"), str(runtime / "packages")]
    main = importlib.import_module("baluarte.cli.exported").main
    sys.exit(main([str(runtime.parent / "@PROGRAM@")], runtime, sys.argv[1:]))
