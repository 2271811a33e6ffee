"""How every mode refuses a setup that asks for too much work. docs/rules.md has the limits."""

from collections.abc import Iterator

TOO_MUCH = "asks for too much work"


def over_limit(key: str, amount: int, limit: int, what: str) -> Iterator[tuple[str, str]]:
    """The key and the cause, if the amount is over the limit."""
    if amount > limit:
        yield key, f"{TOO_MUCH}: {amount:,} {what}, where the limit is {limit:,}"
