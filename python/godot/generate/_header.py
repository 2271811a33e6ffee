"""The C interface, parsed ahead of time: at start-up it would cost most of a second."""

import contextlib
import io
import re
from pathlib import Path

import cffi


def interface_functions(header: str) -> dict[str, str]:
    """The typedef of each function, by the name that the engine knows it under."""
    pattern = r"@name (\w+).*?\*/\s*typedef[^;]*?\(\*(GDExtensionInterface\w+)\)"
    return dict(re.findall(pattern, header, flags=re.DOTALL))


def write_ffi_module(header: str, path: Path) -> None:
    header = re.sub(r"/\*.*?\*/|//[^\n]*", "", header, flags=re.DOTALL)
    not_for_cffi = r'^(#.*|extern "C" \{|\}|typedef \w+ char(16|32)_t;)\s*$'
    ffi = cffi.FFI()
    ffi.cdef(re.sub(not_for_cffi, "", header, flags=re.MULTILINE))
    ffi.set_source(path.stem, None)
    with contextlib.redirect_stdout(io.StringIO()):
        ffi.emit_python_code(str(path))
