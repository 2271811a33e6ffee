"""Runs `baluarte` as a user does."""

import os
import struct
import subprocess
import sys


def baluarte(*args, cwd=None, **env):
    """The finished command. It has no display unless `env` gives it one."""
    inherited = {k: v for k, v in os.environ.items() if k not in ("DISPLAY", "WAYLAND_DISPLAY")}
    command = [sys.executable, "-m", "baluarte", *args]
    return subprocess.run(
        command, cwd=cwd, env=inherited | env, capture_output=True, text=True, timeout=600
    )


def png_size(path):
    return struct.unpack(">II", path.read_bytes()[16:24])
