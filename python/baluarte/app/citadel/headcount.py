"""Counts as people type them, and round ones to offer."""

import re
import unicodedata

_MOST_DIGITS = 9
_ROUND: list[int] = [digit * 10**power for power in range(7) for digit in (1, 2, 5)]
_GROUPED = re.compile(r"[1-9]\d{0,2}([ .,'])\d{3}(\1\d{3})*")


class HeadcountError(ValueError):
    """Its text is the cause: `empty`, `negative`, `not-digits`, `fraction`, `grouping`, `huge`."""


def parse_headcount(typed: str) -> int:
    """Takes `20000`, `20 000`, `20.000` and `20,000` alike, in any language."""
    # Turns narrow and unbreakable spaces, and full-width digits, into plain ones.
    text = " ".join(unicodedata.normalize("NFKC", typed).split()).removeprefix("+")
    if not text:
        raise HeadcountError("empty")
    if re.match(r"[-\N{MINUS SIGN}] ?\d", text):
        raise HeadcountError("negative")
    if not re.fullmatch(r"[\d .,']*\d[\d .,']*", text):
        raise HeadcountError("not-digits")
    if not (text.isdecimal() or _GROUPED.fullmatch(text)):
        raise HeadcountError("fraction" if re.search(r"[.,]\d+$", text) else "grouping")
    digits = re.sub(r"\D", "", text).lstrip("0")
    if len(digits) > _MOST_DIGITS:
        raise HeadcountError("huge")
    return int(digits or 0)


def round_count(near: float) -> int:
    return min(_ROUND, key=lambda count: abs(count - near))
