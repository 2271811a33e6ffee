"""Turns an engine's API dumps into the bridge's bindings and type stubs. Needs no engine."""

import json
from pathlib import Path

from godot.generate._header import interface_functions, write_ffi_module
from godot.generate._records import describe
from godot.generate._stubs import stubs

__all__ = ["generate"]


def generate(api_json: Path, interface_header: Path, out_dir: Path) -> None:
    """Reads the files of `--dump-extension-api` and `--dump-gdextension-interface`."""
    api = json.loads(api_json.read_bytes())
    if api["header"].get("precision", "single") != "single":
        raise ValueError("the bridge needs a single-precision build of Godot")
    header = interface_header.read_text(encoding="utf-8")
    index, records = describe(api)
    index["interface"] = interface_functions(header)
    index["records"] = {}

    out_dir.mkdir(parents=True, exist_ok=True)
    with (out_dir / "records.jsonl").open("wb") as lines:
        for name, record in records.items():
            line = json.dumps(record, separators=(",", ":")).encode() + b"\n"
            index["records"][name] = [lines.tell(), len(line)]
            lines.write(line)
    (out_dir / "index.json").write_text(json.dumps(index), encoding="utf-8")
    write_ffi_module(header, out_dir / "_godot_ffi.py")
    (out_dir / "_godot_ffi.pyi").write_text("from typing import Any\n\nffi: Any\n")
    (out_dir / "_godot_api.pyi").write_text(stubs(index, records), encoding="utf-8")
