"""Plays the Daily battle to a win before it is offered."""

from datetime import date

from baluarte.app.advice.climber import Climber
from baluarte.app.advice.playout import Work
from baluarte.app.campaign.adviser import CampaignAdviser
from baluarte.app.campaign.progress import daily_seeds
from baluarte_rules import Recording, Ruleset, campaign, record

_TRIES = 12


class DailyProof:
    """It counts play-outs and not seconds, so every machine settles on the same battle."""

    task = "advice.task.daily"

    def __init__(self, day: date, ruleset: Ruleset | None = None) -> None:
        self._seeds, self._ruleset = daily_seeds(day), ruleset
        self._climber = Climber(CampaignAdviser())

    @property
    def share_done(self) -> float:
        """Most days need one play-out, and nothing says beforehand which need more."""
        return 1 - 1 / (2 + self._climber.playouts)

    def run(self) -> Work[Recording | None]:
        """A win of the day's battle, whose setup has the seed to offer. None if there is none."""
        for seed in self._seeds:
            match = campaign.start(campaign.DAILY, seed, ruleset=self._ruleset)
            playout = yield from self._climber.from_start(match, _TRIES)
            if playout.is_won:
                return record(playout.match)
        return None
