"""Reads a count as people type it."""

import re
import unicodedata

_MOST_DIGITS = 9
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
