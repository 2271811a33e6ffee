"""The campaign as shared code sees it."""

from baluarte_rules.campaign.added import added_stages
from baluarte_rules.campaign.balance import BALANCE
from baluarte_rules.campaign.bots import BOTS, bot_summons
from baluarte_rules.campaign.checking import CHECK
from baluarte_rules.campaign.ids import CHALLENGES, DIFFICULTIES, STAGES
from baluarte_rules.campaign.match import CampaignMatch, start
from baluarte_rules.kernel.mode import Mode


def _start_for_bot(stage: str, bot: str, seed: int, difficulty: str, players: int) -> CampaignMatch:
    return start(stage, seed, difficulty, bot_summons(stage, bot))


MODE = Mode(
    id=CampaignMatch.mode,
    stages=(*STAGES, *CHALLENGES),
    difficulties=DIFFICULTIES,
    max_players=1,
    balance=BALANCE,
    _match_type=CampaignMatch,
    _bots=BOTS,
    _start=lambda stage, seed, difficulty, _players: start(stage, seed, difficulty),
    _start_for_bot=_start_for_bot,
    _data=CHECK,
    _added_stages=added_stages,
)
