"""Campaign sessions for tests, with a bot's orders given as a person's would be."""

from baluarte.app.campaign_chronicle import CampaignChronicler
from baluarte.app.session import Request, Session
from baluarte_rules import campaign, mode_of


def open_session(request):
    summons = campaign.bot_summons(request.stage)
    session = Session(
        request,
        lambda seed: campaign.start(request.stage, seed, request.difficulty, summons),
        CampaignChronicler(),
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
