"""Fixed build orders that never look at the enemy. A stage that they win asks no question."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import cycle
from typing import NamedTuple

from baluarte_rules.campaign.commands import Build, CallWave, Summon
from baluarte_rules.campaign.geometry import Geometry
from baluarte_rules.campaign.match import CampaignMatch
from baluarte_rules.campaign.track import track_of
from baluarte_rules.campaign.units import TICKS_PER_SECOND, Point, squared_distance
from baluarte_rules.kernel.contract import Command

_SIGHT = 1600
_FALLBACK = "base-evo"


class Recipe(NamedTuple):
    """`towers` repeat over the plots, and rise together in batches of `batch`."""

    towers: tuple[str, ...]
    batch: int
    summons: str  # the weight that it prefers
    talents: tuple[str, ...] = ()


RECIPES = {
    "recipe-mortars": Recipe(("b-evo",) * 4 + ("a-evo",) * 2, 4, "light"),
    "recipe-archers": Recipe(("a-evo",), 3, "heavy"),
    "recipe-mixed": Recipe(("b-evo", "a-evo"), 2, "light"),
    "recipe-spread": Recipe(("a-evo", "b-evo"), 100, "medium"),
    "recipe-guards": Recipe(("b-evo", "guard-keep", "a-evo"), 3, "light", ("guards",)),
    "recipe-tar": Recipe(("a-evo", "tar-works", "b-evo", "a-evo"), 4, "medium", ("tar",)),
}


class RecipeBot:
    """Builds on the plots that see most road, and summons whenever it can."""

    def __init__(self, seed: int, player: int, recipe: Recipe) -> None:
        self.player, self._recipe = player, recipe

    def commands(self, match: CampaignMatch) -> Iterator[Command]:
        if match.tick % TICKS_PER_SECOND:
            return
        state, geometry = match.state, match.setup.geometry
        if order := self._purchase(match):
            yield order
        elif not state.waves_started and not any(t and t.construction for t in state.towers):
            yield CallWave()
        free = [circle for circle, caster in enumerate(state.casters) if caster is None]
        if free and state.bar and state.enemies and not match.lock_seconds_left:
            yield Summon(
                0, min(free, key=lambda n: squared_distance(geometry.circles[n], geometry.core))
            )

    def _purchase(self, match: CampaignMatch) -> Build | None:
        """The next step of the least advanced tower, in the first batch that is unfinished."""
        plots = [p for p in _by_road_seen(match.setup.geometry) if not match.is_under_rubble(p)]
        goals = list(zip(plots, cycle(self._recipe.towers)))
        for first in range(0, len(goals), self._recipe.batch):
            steps = [
                (left[0].cost, place, Build(plot, left[0].id))
                for place, (plot, goal) in enumerate(goals[first : first + self._recipe.batch])
                if match.options(plot)
                and (left := match.steps_to(plot, goal if goal in match.setup.forms else _FALLBACK))
            ]
            if steps:
                cost, _, order = min(steps)
                return order if cost <= match.state.xp and not match.refusal(order) else None
        return None


@lru_cache(maxsize=4)
def _by_road_seen(geometry: Geometry) -> list[int]:
    def road_seen(site: Point) -> int:
        tracks = map(track_of, geometry.routes)
        return sum(far - near for each in tracks for near, far in each.spans_within(site, _SIGHT))

    return sorted(range(len(geometry.plots)), key=lambda plot: -road_seen(geometry.plots[plot]))
