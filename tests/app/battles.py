"""Sessions for tests, with a bot's orders given as a person's would be."""

from functools import cache

from baluarte.app.campaign.match_stats import CampaignStats
from baluarte.app.session import Request, Session
from baluarte_rules import MODES, campaign, mode_of, record

OTHER_MODES = tuple(mode.stages[0] for mode in MODES if mode.id != "campaign")
"""A stage of each mode but the Campaign."""
EVERY_MODE = ("forest-2", "ice-endless", "daily", *OTHER_MODES)
"""A stage of each mode, and of each of the Campaign's challenges."""
DAY = 20270101
"""A seed that suits any stage, since the Daily battle's is a date."""


def any_session(stage, **options):
    """On a stage of any mode, with no match stats."""
    request = Request(stage=stage, seed=DAY, **options)
    return Session(request, lambda seed: mode_of(stage).start_for_bot(stage, "expert", seed))


def open_session(request):
    summons = campaign.bot_summons(request.stage)
    session = Session(
        request,
        lambda seed: campaign.start(request.stage, seed, request.difficulty, summons),
        CampaignStats(),
    )
    while session.is_loading:
        session.load(500)
    return session


def new_session(stage="forest-2", **options):
    return open_session(Request(stage=stage, seed=1, **options))


def play(session, until_tick=10**6, like="expert", each_tick=None):
    """The bots keep no memory, so they repeat their orders after a rewind."""
    bot = mode_of(session.request.stage).bot(like, 1)
    while not session.is_over and session.match.tick < until_tick:
        for command in bot.commands(session.match):
            session.order(command)
            session.take_events()
        session.run(1)
        if each_tick:
            each_tick()
    return session


@cache
def two_tower_defeat():
    """Two towers, and then nothing."""
    session = new_session("forest-1")
    for command in (campaign.Build(0, "base"), campaign.Build(1, "base"), campaign.CallWave()):
        assert session.order(command) is None
    return record(play(session, like="idle").match)
