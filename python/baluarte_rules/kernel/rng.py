"""A seeded generator small enough to live in the state, and the same on every Python."""

from collections.abc import Sequence
from hashlib import sha256
from typing import Self, TypeVar

from msgspec import Struct

MAX_SEED = 2**63 - 1
"""Seeds run from 0 to this."""
_MASK = 2**64 - 1
T = TypeVar("T")


class Rng(Struct, forbid_unknown_fields=True):
    """SplitMix64."""

    word: int

    @classmethod
    def seeded(cls, seed: int, purpose: str) -> Self:
        """One seed gives unrelated streams for different purposes."""
        return cls(int.from_bytes(sha256(f"{purpose}:{seed}".encode()).digest()[:8], "big"))

    def below(self, bound: int) -> int:
        """A whole number from 0 to `bound` - 1."""
        self.word = mixed = (self.word + 0x9E3779B97F4A7C15) & _MASK
        mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9 & _MASK
        mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB & _MASK
        return (mixed ^ mixed >> 31) * bound >> 64

    def chance(self, percent: int) -> bool:
        return self.below(100) < percent

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Sequence[T]) -> list[T]:
        left = list(items)
        return [left.pop(self.below(len(left))) for _ in items]
