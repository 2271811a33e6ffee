"""Rescues the novice's campaign defeats on Normal: `python benchmarks/advice.py [DEFEATS]`."""

import sys
import time
from collections.abc import Iterator
from itertools import count, islice
from statistics import median
from typing import NamedTuple

from baluarte.app.advice.search import Search
from baluarte.app.mode_description import descriptions
from baluarte_rules import Recording, Replay, decode_recording, encode_recording, record, simulate
from baluarte_rules.campaign import PLAY_ORDER


class Rescue(NamedTuple):
    seconds: float
    longest_slice: float
    mark_share: float | None
    orders: int


def defeats() -> Iterator[Recording]:
    """Every stage in turn on seed 1, then on seed 2, and so on."""
    matches = (simulate(stage, "novice", seed) for seed in count(1) for stage in PLAY_ORDER)
    return (record(match) for match in matches if match.outcome == "lost")


def rescue(lost: Recording) -> Rescue:
    began = last = time.process_time()
    work, longest = Search(lost, descriptions()[lost.mode].adviser).run(), 0.0
    try:
        while True:
            next(work)
            before, last = last, time.process_time()
            longest = max(longest, last - before)
    except StopIteration as end:
        line, seconds = end.value.line, time.process_time() - began
    if line is None:
        return Rescue(seconds, longest, None, 0)
    replay = Replay(decode_recording(encode_recording(line.recording)))
    replay.run()
    assert replay.match.outcome == "won"
    return Rescue(seconds, longest, line.tick / lost.ticks, len(line.steps))


def main(wanted: int) -> None:
    rescues = []
    for lost in islice(defeats(), wanted):
        rescues.append(each := rescue(lost))
        way = "no way" if each.mark_share is None else f"from {each.mark_share:.0%} of the defeat"
        name = f"{lost.setup.stage} {lost.setup.seed}"
        print(f"{name:<16}{each.seconds:6.1f} s{each.orders:5} orders  {way}", flush=True)
    won = [each for each in rescues if each.mark_share is not None]
    seconds = [each.seconds for each in rescues]
    print(f"Rescued {len(won)} of {len(rescues)}")
    print(f"CPU seconds: median {median(seconds):.1f}, most {max(seconds):.1f}")
    print(f"Longest slice: {1000 * max(each.longest_slice for each in rescues):.0f} ms")
    print(f"Median mark: {median(each.mark_share or 0 for each in won):.0%} of the defeat")
    print(f"Median orders: {median(each.orders for each in won):g}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 50)
