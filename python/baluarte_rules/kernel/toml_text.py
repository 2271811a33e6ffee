"""Turns a file's bytes into TOML values, however an editor saved it."""

import codecs
import re
import tomllib
from typing import Any
from unicodedata import normalize

from baluarte_rules.kernel.errors import ContentError, Problem

MAX_DATA_BYTES = 1_000_000
"""The size of the largest data file that is read."""
_DECIMAL_COMMA = re.compile(r"([\w-]+)\s*=\s*(-?\d+),(\d+)\s*(?:$|[,}#])")
_KEY = re.compile(r"\s*([\w.-]+)\s*=")
_POINT_BEFORE_THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2}\.\d{3}")
_HINTS = {
    "[\u2018\u2019\u201c\u201d]": 'use straight quotes (") in place of curly ones',
    r"=\s*(True|TRUE|False|FALSE)\b": "write true or false in small letters",
    r"=\s*[A-Za-z]": "put a name in quotes",
    r"=\s*-?\.\d": "put a 0 before the point",
    r"=\s*-?[\d.]+\s*[A-Za-z%]": "leave out the unit",
}


class MaybeThousands(float):
    """A number written like 1.000, which in Spanish is a thousand."""


def parse_toml(file: str, data: bytes) -> dict[str, Any]:
    if len(data) > MAX_DATA_BYTES:
        raise ContentError([Problem(file, "", f"is larger than {MAX_DATA_BYTES:,} bytes")])
    text = _decoded(data).replace("\r\n", "\n").replace("\r", "\n").replace("\xa0", " ")
    try:
        return tomllib.loads(normalize("NFC", text), parse_float=_number)
    except RecursionError:
        raise ContentError([Problem(file, "", "is nested too deeply")]) from None
    except ValueError as error:
        raise ContentError(_syntax_problems(file, text, str(error))) from None


def _decoded(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", errors="replace")
    # An older Windows encoding does no harm in a comment. In a value, the reader reports it.
    return data.decode("utf-8-sig", errors="replace")


def _number(written: str) -> float:
    return MaybeThousands(written) if _POINT_BEFORE_THOUSANDS.fullmatch(written) else float(written)


def without_comma(number: str) -> str:
    """How to write a number that may hold a comma."""
    whole, _, rest = number.strip().partition(",")
    if len(rest) == 3:
        return f"{whole}{rest} or {float(f'{whole}.{rest}'):g}"
    return f"{whole}.{rest}" if rest else whole


def _syntax_problems(file: str, text: str, message: str) -> list[Problem]:
    lines = [line.partition("#")[0] for line in text.split("\n")]
    problems = {
        number: Problem(
            file,
            found[1],
            f"line {number} has a decimal comma; write {without_comma(f'{found[2]},{found[3]}')}",
        )
        for number, line in enumerate(lines, 1)
        if (found := _DECIMAL_COMMA.search(line))
    }
    at_line = re.search(r"at line (\d+)", message)
    number = int(at_line[1]) if at_line else len(lines)
    line = lines[number - 1]
    key = _KEY.match(line)
    hint = next((f"; {hint}" for sign, hint in _HINTS.items() if re.search(sign, line)), "")
    is_repeat = message.startswith(("Cannot", "Duplicate"))
    cause = f"not valid TOML: {message}{'' if is_repeat else hint}"
    problems.setdefault(number, Problem(file, key[1] if key else "", cause))
    return [problems[number] for number in sorted(problems)]


def merged(base: dict[str, Any], changes: dict[str, Any]) -> dict[str, Any]:
    """`base` with `changes` over it: tables key by key, in any letter case, and lists whole."""
    values = {key.lower(): value for key, value in base.items()}
    unchanged = set(values)
    for written, value in changes.items():
        key = written.lower() if written.lower() in unchanged else written
        if key in unchanged and isinstance(value, dict) and isinstance(values[key], dict):
            value = merged(values[key], value)
        unchanged.discard(key)
        values[key] = value
    return values
