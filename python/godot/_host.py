"""What the engine handed over at start-up. Importable anywhere."""

from pathlib import Path

get_proc_address = 0
library_token = 0
scripts_folder = Path()
"""The real folder that `res://python/` stands for."""


def in_engine() -> bool:
    return get_proc_address != 0
