"""“Advise me”, and the proof of the Daily battle."""

from datetime import date

from msgspec.structs import replace

from baluarte.app.advice.playout import finish
from baluarte.app.advice.suggestion import Trials
from baluarte.app.campaign import daily_proof, progress
from baluarte.app.campaign.adviser import CampaignAdviser
from baluarte_rules import Replay, campaign
from tests.app.battles import DAY, new_session, play


def test_a_suggestion_can_be_given_and_does_not_depend_on_what_is_hidden():
    session = new_session("forest-2")
    session.order(campaign.CallWave())
    match = play(session, 200, like="idle").match
    before = match.hash()
    told = [finish(Trials(each, CampaignAdviser()).run()) for each in (match, match.fork(77))]
    assert told[0] == told[1] and match.hash() == before
    assert isinstance(told[0].command, campaign.Build) and match.refusal(told[0].command) is None


def test_a_date_that_is_not_won_gives_way_to_the_next_draw(monkeypatch):
    day, start = date(2027, 1, 1), campaign.start

    def start_hopeless_on_the_date(stage, seed, ruleset):
        match = start(stage, seed, ruleset=ruleset)
        hopeless = replace(match.setup, start_xp=0, core_health=1, summons={})
        return campaign.CampaignMatch(hopeless) if seed == DAY else match

    monkeypatch.setattr(campaign, "start", start_hopeless_on_the_date)
    win = finish(daily_proof.DailyProof(day).run())
    assert win.setup.seed in progress.daily_seeds(day)[1:]
    assert win.setup == campaign.stage_setup("daily", win.setup.seed)
    replay = Replay(win)
    replay.run()
    assert replay.match.outcome == "won"
