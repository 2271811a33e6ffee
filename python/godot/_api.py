"""Reads the engine's API as `godot.generate` wrote it: an index, and one record per class."""

import json
from functools import cache
from pathlib import Path
from typing import Any

import _godot_ffi

Spec = dict[str, Any]

_FOLDER = Path(_godot_ffi.__file__).parent
INDEX: Spec = json.loads((_FOLDER / "index.json").read_bytes())
VARIANT_TYPES: list[str] = INDEX["variant_types"]
"""Type names, in the order of the engine's Variant.Type."""
TYPE_IDS = {name: number for number, name in enumerate(VARIANT_TYPES)}


@cache
def spec(name: str) -> Spec:
    start, length = INDEX["records"][name]
    with (_FOLDER / "records.jsonl").open("rb") as records:
        records.seek(start)
        found: Spec = json.loads(records.read(length))
    return found
