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
    """Only `veteran` brings points. It and `expert-still-boss` meet the bosses in turn by seed."""
    perks = usual_perks(points_before(difficulty)) if bot == "veteran" else Perks()
    boss = BOSSES[seed % len(BOSSES)] if bot in ("veteran", "expert-still-boss") else None
    return start(stage, seed, difficulty, [perks] * players, boss, geometry)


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
