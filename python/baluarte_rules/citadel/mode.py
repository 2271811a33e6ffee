"""Citadel as shared code sees it."""

from baluarte_rules.citadel.balance import BALANCE
from baluarte_rules.citadel.bots import BOTS
from baluarte_rules.citadel.content import CHECK
from baluarte_rules.citadel.ids import DIFFICULTIES, STAGES
from baluarte_rules.citadel.match import CitadelMatch, start
from baluarte_rules.kernel.mode import Mode

MODE = Mode(
    id=CitadelMatch.mode,
    stages=STAGES,
    difficulties=DIFFICULTIES,
    max_players=1,
    balance=BALANCE,
    _match_type=CitadelMatch,
    _bots=BOTS,
    _start=lambda stage, seed, difficulty, _players: start(stage, seed, difficulty),
    _data=CHECK,
)
