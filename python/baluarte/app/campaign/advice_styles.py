"""The ways of playing that advice tries: the planner's styles, with a few more habits."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from baluarte_rules import Command
from baluarte_rules.campaign import (
    TARGETINGS,
    CampaignMatch,
    CampaignSetup,
    Pin,
    SetTargeting,
    Summon,
)
from baluarte_rules.campaign.bots.expert import PRACTISED, Expert
from baluarte_rules.campaign.bots.planner import _other_style
from baluarte_rules.campaign.bots.style import Style
from baluarte_rules.campaign.ids import Targeting
from baluarte_rules.kernel.rng import Rng


class AdviceStyle(Struct, frozen=True):
    planned: Style = PRACTISED
    targeting: Targeting | None = None
    """For every tower that shoots one enemy, in place of the expert's choice."""
    favourite: str | None = None
    """A summon that is taken whenever the bar has it."""
    retargets: bool = True


PLAIN = AdviceStyle(replace(PRACTISED, pins=False), retargets=False)


def varied(style: AdviceStyle, setup: CampaignSetup, rng: Rng) -> AdviceStyle:
    planned = _other_style(style.planned, setup, rng)
    if rng.chance(50):
        # Keeping the plots lets one change be judged by itself.
        planned = replace(
            planned, plot_seed=style.planned.plot_seed, plot_percent=style.planned.plot_percent
        )
    style = replace(style, planned=planned)
    if rng.chance(35):
        style = replace(style, targeting=rng.choice([None, *TARGETINGS]))
    if rng.chance(35):
        style = replace(style, favourite=rng.choice([None, *setup.summons]))
    return style


class StyledExpert:
    def __init__(self, player: int, style: AdviceStyle) -> None:
        self.player, self._style = player, style
        self._expert = Expert(0, player, style.planned)

    def commands(self, match: CampaignMatch) -> Iterator[Command]:
        style, state = self._style, match.state
        if match.tick % style.planned.think_ticks:
            return
        for command in self._expert.commands(match):
            if isinstance(command, Summon):
                yield from self._summoning(match, command)
            elif not isinstance(command, SetTargeting) or (
                style.retargets and not self._overrules(match, command.plot)
            ):
                yield command
        for plot, tower in enumerate(state.towers if style.targeting else ()):
            if tower and tower.targeting != style.targeting and self._overrules(match, plot):
                yield SetTargeting(plot, style.targeting or tower.targeting)

    def _summoning(self, match: CampaignMatch, order: Summon) -> Iterator[Command]:
        """Its aim is an order of its own, as it is for a person."""
        bar, favourite = match.state.bar, self._style.favourite
        yield Summon(bar.index(favourite) if favourite in bar else order.slot, order.circle)
        if order.pin:
            yield Pin(order.circle, order.pin)

    def _overrules(self, match: CampaignMatch, plot: int) -> bool:
        tower = match.state.towers[plot]
        if not (self._style.targeting and tower and tower.form):
            return False
        return not match.setup.forms[tower.form].splash_radius
