"""How soon a long save can be played, and how much replaying then goes on behind it."""

import tempfile
from collections.abc import Iterator
from pathlib import Path
from time import process_time

from timeline import lasting_battle

from baluarte.app import last_state
from baluarte.app.campaign.match_stats import CampaignStats
from baluarte.app.library import Library, read_recording
from baluarte.app.match_stats import MatchStats
from baluarte.app.session import Request, Session
from baluarte.app.siege.match_stats import SiegeStats
from baluarte.app.wires.match_stats import WiresStats
from baluarte_rules import AnyMatch, Recorder, advance, encode_recording, mode_of, record


def battles() -> Iterator[tuple[AnyMatch, MatchStats, int]]:
    """Each with the minutes that the expert plays it for, unless it ends sooner."""
    siege = "siege-crossroads"
    yield mode_of(siege).start_for_bot(siege, "expert", 1, "normal", 4), SiegeStats(), 60
    yield lasting_battle(1), CampaignStats(), 70
    # Its ten rounds last a quarter of an hour, so the rest passes before the first.
    wires = mode_of("wires").start_for_bot("wires", "expert", 1)
    while wires.seconds < 135 * 60:
        wires.step()
    yield wires, WiresStats(), 150


def measure(match: AnyMatch, stats: MatchStats, minutes: int, home: Path) -> None:
    stage = match.setup.stage
    bots = [mode_of(stage).bot("expert", 1, seat) for seat in range(match.setup.players)]
    while match.outcome is None and match.seconds < minutes * 60:
        advance(match, *bots)
    save = Library(home).new_save(stage)
    last_state.keep(save, stage, match.snapshot().state)
    save.write_bytes(encode_recording(record(match)))

    began = process_time()
    session = Session(Request.of(read_recording(save), save), lambda _: match, stats)
    Recorder(session.match).capture()  # as the first autosave does
    playable = process_time()
    assert not session.is_loading
    while session.is_checking:
        session.load(1000)
    print(
        f"{stage}, {match.seconds / 60:.0f} minutes: playable in {playable - began:.2f} s", end=""
    )
    print(f", and checked in {process_time() - playable:.1f} s more", flush=True)


if __name__ == "__main__":
    for battle in battles():
        with tempfile.TemporaryDirectory() as folder:
            measure(*battle, Path(folder))
