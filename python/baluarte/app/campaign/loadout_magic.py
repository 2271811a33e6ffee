"""What a battle's talents add to each of its summons."""

from baluarte_rules.campaign import CampaignMatch, CampaignSetup, Presence, Talent


def presences_of(setup: CampaignSetup, summon: str) -> list[tuple[Talent, Presence]]:
    return [(t, t.presence) for t in setup.talents if t.presence and t.presence.summon == summon]


def reactions_of(setup: CampaignSetup, summon: str) -> list[tuple[Talent, str]]:
    """Those that its magic takes part in, each with the other magic."""
    own = setup.summons[summon].magic
    pairs = [(talent, talent.reaction.magics) for talent in setup.talents if talent.reaction]
    return [(talent, pair[pair[0] == own]) for talent, pair in pairs if own in pair]


def ready_reaction(match: CampaignMatch, summon: str) -> str | None:
    """One that it would make with a summon that is on the field now."""
    setup = match.setup
    standing = {setup.summons[caster.summon].magic for caster in match.state.casters if caster}
    return next((t.id for t, other in reactions_of(setup, summon) if other in standing), None)
