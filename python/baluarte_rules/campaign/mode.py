"""The campaign as shared code sees it."""

from functools import partial

from baluarte_rules.campaign.balance import BALANCE
from baluarte_rules.campaign.bots import BOTS, bot_summons, bot_talents
from baluarte_rules.campaign.catalog import added_stages
from baluarte_rules.campaign.checking import CHECK
from baluarte_rules.campaign.ids import CHALLENGES, DIFFICULTIES, FRONTIER_STAGES, STAGES, TRIAL
from baluarte_rules.campaign.match import CampaignMatch, start
from baluarte_rules.campaign.progression import progress_before
from baluarte_rules.campaign.ruleset import Ruleset
from baluarte_rules.kernel.mode import Mode


def mode_under(ruleset: Ruleset | None) -> Mode:
    def start_alone(stage: str, seed: int, difficulty: str, _players: int) -> CampaignMatch:
        return start(stage, seed, difficulty, ruleset=ruleset)

    def start_for_bot(
        stage: str, bot: str, seed: int, difficulty: str, _players: int
    ) -> CampaignMatch:
        summons = bot_summons(stage, bot, ruleset, difficulty)
        talents = bot_talents(stage, bot, ruleset, difficulty)
        progress = progress_before(stage, ruleset)
        return start(stage, seed, difficulty, summons, None, ruleset, talents, progress)

    return Mode(
        id=CampaignMatch.mode,
        stages=(*STAGES, *CHALLENGES, *FRONTIER_STAGES),
        difficulties=(*DIFFICULTIES, TRIAL),
        max_players=1,
        balance=BALANCE,
        _match_type=CampaignMatch,
        _bots=BOTS,
        _start=start_alone,
        _start_for_bot=start_for_bot,
        _data=CHECK,
        _added_stages=partial(added_stages, ruleset),
    )


MODE = mode_under(None)
