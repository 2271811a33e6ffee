"""Wires as shared code sees it."""

from baluarte_rules.kernel.mode import Mode
from baluarte_rules.wires.balance import BALANCE
from baluarte_rules.wires.bots import BOTS, bot_party
from baluarte_rules.wires.catalog import CHECK
from baluarte_rules.wires.ids import NEIGHBOURHOODS, STAGE
from baluarte_rules.wires.match import WiresMatch, start

MODE = Mode(
    id=WiresMatch.mode,
    stages=(STAGE, *NEIGHBOURHOODS),
    difficulties=("normal",),
    max_players=1,
    balance=BALANCE,
    _match_type=WiresMatch,
    _bots=BOTS,
    _start=lambda stage, seed, _difficulty, _players: start(seed, stage),
    _start_for_bot=lambda stage, bot, seed, *_: start(seed, stage, bot_party(stage, bot)),
    _data=CHECK,
)
