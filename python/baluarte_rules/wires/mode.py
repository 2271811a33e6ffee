"""Wires as shared code sees it."""

from baluarte_rules.kernel.mode import Mode
from baluarte_rules.wires.balance import BALANCE
from baluarte_rules.wires.bots import BOTS
from baluarte_rules.wires.catalog import CHECK
from baluarte_rules.wires.ids import STAGE
from baluarte_rules.wires.match import WiresMatch, start

MODE = Mode(
    id=WiresMatch.mode,
    stages=(STAGE,),
    difficulties=("normal",),
    max_players=1,
    balance=BALANCE,
    _match_type=WiresMatch,
    _bots=BOTS,
    _start=lambda _stage, seed, _difficulty, _players: start(seed),
    _data=CHECK,
)
