"""The rules of Baluarte: no engine, clock or network. docs/rules.md is the manual.

This module holds what every mode shares, and each mode has a package, such as `campaign`.
Only the names in their `__all__` lists are public.

    match = mode_of("forest-1").start_for_bot("forest-1", "expert", seed=1)
    bot = mode_of("forest-1").bot("expert", seed=1)
    while match.outcome is None:
        events = advance(match, bot)
"""

from baluarte_rules.kernel.balance import Balance, Tally, Trial, Verdict
from baluarte_rules.kernel.contract import Command, Event, Order, Outcome
from baluarte_rules.kernel.errors import ContentError, Problem, RecordingError, RulesError
from baluarte_rules.kernel.match import AnyMatch, Bot, Match, Snapshot, Summary, advance
from baluarte_rules.kernel.mode import Mode
from baluarte_rules.kernel.pack import Pack, read_pack
from baluarte_rules.kernel.recorder import Recorder
from baluarte_rules.kernel.recording import MAX_FILE_BYTES as MAX_RECORDING_BYTES
from baluarte_rules.kernel.recording import Notes, Recording, encode_recording, record
from baluarte_rules.kernel.replay import Replay
from baluarte_rules.kernel.rng import MAX_SEED
from baluarte_rules.kernel.toml_text import MAX_DATA_BYTES
from baluarte_rules.registry import (
    MODES,
    Ruleset,
    check_content,
    check_file,
    decode_recording,
    load_ruleset,
    mode_of,
    pack_problems,
    simulate,
)

__all__ = [
    "MAX_DATA_BYTES",
    "MAX_RECORDING_BYTES",
    "MAX_SEED",
    "MODES",
    "AnyMatch",
    "Balance",
    "Bot",
    "Command",
    "ContentError",
    "Event",
    "Match",
    "Mode",
    "Notes",
    "Order",
    "Outcome",
    "Pack",
    "Problem",
    "Recorder",
    "Recording",
    "RecordingError",
    "Replay",
    "RulesError",
    "Ruleset",
    "Snapshot",
    "Summary",
    "Tally",
    "Trial",
    "Verdict",
    "advance",
    "check_content",
    "check_file",
    "decode_recording",
    "encode_recording",
    "load_ruleset",
    "mode_of",
    "pack_problems",
    "read_pack",
    "record",
    "simulate",
]
