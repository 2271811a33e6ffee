"""Measures seeking, memory, saving and loading: `python benchmarks/timeline.py`.

Times are the processor's, so other programs disturb them little. Each is also given in ticks of
the whole stage measured in the same run, which carries over to other machines.
"""

import gc
import sys
import time
from collections.abc import Callable
from functools import partial
from statistics import median

from msgspec.structs import replace

from baluarte.app.campaign.match_stats import CampaignStats
from baluarte.app.session import Request, Session
from baluarte_rules import Recorder, campaign, decode_recording, simulate

STAGE = "forest-endless"
HUGE_CORE = 10**12
SAVE_SECONDS = 3


def seconds_of(work: Callable[[], object]) -> float:
    began = time.process_time()
    work()
    return time.process_time() - began


def megabytes_of(root: object) -> float:
    """Every object that `root` reaches, classes and code aside."""
    seen, waiting, total = set(), [root], 0
    while waiting:
        each = waiting.pop()
        if id(each) not in seen and not callable(each):
            seen.add(id(each))
            total += sys.getsizeof(each)
            # The collector does not look inside a Struct that it is told to ignore.
            fields = getattr(each, "__struct_fields__", ())
            waiting += [getattr(each, name) for name in fields] or gc.get_referents(each)
    return total / 10**6


def lasting_battle(seed: int) -> campaign.CampaignMatch:
    setup = campaign.stage_setup(STAGE, seed, summons=campaign.bot_summons(STAGE))
    return campaign.CampaignMatch(replace(setup, core_health=HUGE_CORE))


def worst_seek(session: Session) -> float:
    """Over moments all along the line, each just before a keyframe and so furthest from one."""
    timeline = session.timeline
    ticks = [keyframe.tick - 1 for keyframe in timeline._keyframes[1:]]
    ticks = ticks[:: len(ticks) // 300 + 1]
    return max(seconds_of(partial(timeline.seek, tick)) for tick in [*ticks, timeline.end_tick])


def load(data: bytes) -> None:
    session = Session(Request.of(decode_recording(data)), lasting_battle, CampaignStats())
    while session.is_loading:
        session.load(1000)


def main() -> None:
    began = time.process_time()
    stage = simulate("ice-3", "expert")
    stage_seconds = time.process_time() - began

    def report(what: str, seconds: float) -> None:
        ticks = seconds / stage_seconds * stage.tick
        print(f"{what:<36}{seconds * 1000:>10.2f} ms{ticks:>10.0f} ticks", flush=True)

    report("Simulating ice-3", stage_seconds)
    request = Request(stage=STAGE, seed=1, bot="expert")
    session = Session(request, lasting_battle, CampaignStats())
    match, recorder = session.match, Recorder(session.match)
    for minutes in (7, 60):
        saves = []
        while match.seconds < minutes * 60:
            session.run(SAVE_SECONDS * match.ticks_per_second)
            saves.append(seconds_of(recorder.capture))
        print(f"After {minutes} minutes: wave {match.state.waves_started}, ", end="")
        print(f"{len(match.state.enemies)} enemies, {megabytes_of(session.timeline):.1f} MB")
        report("  An autosave, on the main thread", median(saves[-20:]))
        report("  The worst seek", worst_seek(session))
    data = recorder.capture()()
    report(f"  Loading it ({len(data) // 1000} kB)", seconds_of(partial(load, data)))


if __name__ == "__main__":
    main()
