"""Siege as shared code sees it."""

from baluarte_rules.kernel.contract import MAX_PLAYERS
from baluarte_rules.kernel.mode import Mode
from baluarte_rules.siege.balance import BALANCE
from baluarte_rules.siege.bots import BOTS
from baluarte_rules.siege.files import CHECK
from baluarte_rules.siege.geometry import Geometry
from baluarte_rules.siege.ids import BOSSES, DIFFICULTIES, STAGES
from baluarte_rules.siege.levels import points_before, usual_perks
from baluarte_rules.siege.match import SiegeMatch, start
from baluarte_rules.siege.stats import Perks


def start_for_bot(
    stage: str,
    bot: str,
    seed: int,
    difficulty: str,
    players: int,
    geometry: Geometry | None = None,
) -> SiegeMatch:
    """Only `veteran` brings points. It picks the bosses in turn, so five seeds meet them all."""
    if bot != "veteran":
        return start(stage, seed, difficulty, [Perks()] * players, None, geometry)
    perks = usual_perks(points_before(difficulty))
    return start(stage, seed, difficulty, [perks] * players, BOSSES[seed % len(BOSSES)], geometry)


MODE = Mode(
    id=SiegeMatch.mode,
    stages=STAGES,
    difficulties=DIFFICULTIES,
    max_players=MAX_PLAYERS,
    balance=BALANCE,
    _match_type=SiegeMatch,
    _bots=BOTS,
    _start=lambda stage, seed, level, players: start(stage, seed, level, [Perks()] * players),
    _start_for_bot=start_for_bot,
    _data=CHECK,
)
