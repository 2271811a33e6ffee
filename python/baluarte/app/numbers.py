"""The one way that a number is written for the player."""

import re


def written(value: float, thousands_mark: str, decimal_mark: str) -> str:
    plain = f"{value:,}" if isinstance(value, int) else f"{value:z,.2f}".rstrip("0").rstrip(".")
    marks = {",": thousands_mark, ".": decimal_mark, "-": "\N{MINUS SIGN}"}
    return "".join(marks.get(character, character) for character in plain)


def tied_to_units(text: str) -> str:
    """So that a line never ends between a number, or the blank for one, and its seconds or XP."""
    return re.sub(r"(?<=[\d}]) (?=(s|XP)\b)", "\N{NO-BREAK SPACE}", text)
