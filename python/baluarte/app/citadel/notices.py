"""What the scouts say besides their numbers: who leads a raid, and what it has learnt."""

from collections.abc import Iterator

from baluarte.app.citadel.effects import listed
from baluarte.app.match_stats import Phrase
from baluarte_rules.citadel import CitadelMatch, Notice, Scouting

_MAGE = "citadel/portraits/raider_mage"


def scout_notices(match: CitadelMatch) -> Iterator[tuple[Phrase, str]]:
    """At most a line for each raid and one for the run, with a picture under assets/art/."""
    state = match.state
    for when, notice, report in zip(("now", "next"), state.notices, state.scouted, strict=False):
        if sayings := list(_sayings(match, notice, report)):
            said = listed([text for text, _ in sayings])
            yield Phrase(f"citadel.notice.{when}", {"notice": said}), sayings[0][1]
    if state.mage_supply in ("few", "many"):
        yield Phrase(f"citadel.mage_supply.{state.mage_supply}"), _MAGE


def _sayings(match: CitadelMatch, notice: Notice, report: Scouting) -> Iterator[tuple[Phrase, str]]:
    if notice.warlord and (city := match.setup.city):
        name = Phrase(f"citadel.warlord.{city.warlord.id}.name")
        yield (
            Phrase("citadel.notice.warlord", {"name": name}),
            f"citadel/portraits/{city.warlord.id}",
        )
    if notice.hunts:
        yield (
            Phrase(f"citadel.notice.hunts.{notice.hunts}"),
            f"citadel/portraits/guard_{notice.hunts}",
        )
    # The first raids have no mages to bring more of.
    if notice.more_mages and report["mage"][1]:
        yield Phrase("citadel.notice.mages"), _MAGE
