"""Turns a file's bytes into TOML values, however an editor saved it."""

import codecs
import re
import tomllib
from typing import Any

from baluarte_rules.kernel.errors import ContentError, Problem

MAX_DATA_BYTES = 1_000_000
_DECIMAL_COMMA = re.compile(r"([\w-]+)\s*=\s*(-?\d+),(\d+)\s*(?:$|[,}#])")
_KEY = re.compile(r"\s*([\w.-]+)\s*=")


def parse_toml(file: str, data: bytes) -> dict[str, Any]:
    if len(data) > MAX_DATA_BYTES:
        raise ContentError([Problem(file, "", f"is larger than {MAX_DATA_BYTES:,} bytes")])
    text = _decoded(data).replace("\r\n", "\n").replace("\r", "\n").replace("\xa0", " ")
    try:
        return tomllib.loads(text)
    except RecursionError:
        raise ContentError([Problem(file, "", "is nested too deeply")]) from None
    except ValueError as error:
        raise ContentError(_syntax_problems(file, text, str(error))) from None


def _decoded(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", errors="replace")
    # Keys and values are ASCII, so an older Windows encoding can only spoil a comment.
    return data.decode("utf-8-sig", errors="replace")


def _syntax_problems(file: str, text: str, message: str) -> list[Problem]:
    lines = [line.partition("#")[0] for line in text.split("\n")]
    problems = {
        number: Problem(
            file,
            found[1],
            f"line {number} has a decimal comma; write {found[2]}.{found[3]}",
        )
        for number, line in enumerate(lines, 1)
        if (found := _DECIMAL_COMMA.search(line))
    }
    at_line = re.search(r"at line (\d+)", message)
    number = int(at_line[1]) if at_line else len(lines)
    key = _KEY.match(lines[number - 1])
    problems.setdefault(number, Problem(file, key[1] if key else "", f"not valid TOML: {message}"))
    return [problems[number] for number in sorted(problems)]
