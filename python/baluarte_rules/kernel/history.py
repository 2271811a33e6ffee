"""A match's orders and checkpoints, as a linked list that snapshots and forks share.

It nests as deep as it is long, so it must never be pickled, copied or compared as it is.
Python frees nested tuples without recursion.
"""

from collections.abc import Iterable
from typing import TypeAlias

from baluarte_rules.kernel.contract import Checkpoint, Order

Entry: TypeAlias = Order | Checkpoint
History: TypeAlias = "tuple[Entry, History] | None"  # newest entry first


def entries_of(history: History) -> list[Entry]:
    """Oldest first."""
    entries = []
    while history is not None:
        entry, history = history
        entries.append(entry)
    return entries[::-1]


def history_of(entries: Iterable[Entry]) -> History:
    history: History = None
    for entry in entries:
        history = entry, history
    return history
