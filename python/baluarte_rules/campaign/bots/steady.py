"""A sensible person, playing a stage for the first time."""

from baluarte_rules.campaign.bots.columns import traits_of
from baluarte_rules.campaign.bots.expert import Expert
from baluarte_rules.campaign.bots.style import Style
from baluarte_rules.campaign.generating import wave_of
from baluarte_rules.campaign.match import CampaignMatch
from baluarte_rules.campaign.stats import Group, Wave
from baluarte_rules.campaign.units import TICKS_PER_SECOND

_UNHURRIED = Style(
    think_ticks=2 * TICKS_PER_SECOND, plot_percent=20, pins=False, is_practised=False
)
_USUAL_SPACING_TICKS = {"light": 14, "medium": 22, "heavy": 32}
_USUAL_COUNT = 6


class Steady(Expert):
    """Looks up every two seconds, and judges plots roughly, as by their range rings.

    It knows the briefing's enemies, the waves that it has seen, and the preview of the next. It
    lets summons aim themselves, leaves guards where they stand, and neither times a reaction nor
    answers a boss's signal.
    """

    def __init__(self, seed: int, player: int) -> None:
        super().__init__(seed, player, _UNHURRIED)

    def _waves_in_mind(self, match: CampaignMatch) -> list[tuple[Wave, int]]:
        setup, started = match.setup, match.state.waves_started
        waves = [(wave, 60) for n in (started - 1, started) if (wave := wave_of(setup, n))]
        if preview := match.next_wave():
            waves.append((_imagined(match, preview.counts, preview.routes), 100))
            roster = {k.id: 1 if traits_of(k).boss else _USUAL_COUNT for k in setup.enemies}
            waves.append((_imagined(match, roster, tuple(range(len(match.tracks)))), 25))
        return waves


def _imagined(match: CampaignMatch, counts: dict[str, int], routes: tuple[int, ...]) -> Wave:
    """One kind after another, at a usual spacing, shared evenly between the routes."""
    groups, delay = [], 0
    for number, kind in enumerate(match.setup.enemies):
        if kind.id in counts:
            count, spacing = -(-counts[kind.id] // len(routes)), _USUAL_SPACING_TICKS[kind.weight]
            groups += [Group(number, route, count, delay, spacing) for route in routes]
            delay += count * spacing
    return Wave(tuple(groups), 1)
