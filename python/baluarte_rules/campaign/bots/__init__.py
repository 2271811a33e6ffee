"""The campaign's bots.

They give ordinary commands, and never read the generator or the bag. They carry on correctly after
a rewind, and count in whole numbers, as the rules do.
"""

from collections.abc import Callable, Mapping
from functools import partial

from baluarte_rules.campaign.bots.expert import Expert
from baluarte_rules.campaign.bots.loadouts import Choices, Loadout
from baluarte_rules.campaign.bots.planner import Planner, searched_loadout
from baluarte_rules.campaign.bots.recipes import RECIPES, RecipeBot
from baluarte_rules.campaign.bots.simple import Idle, Novice, Staller
from baluarte_rules.campaign.bots.steady import Steady
from baluarte_rules.campaign.bots.style import Style
from baluarte_rules.campaign.ids import CHALLENGES, DAILY, SUMMONS
from baluarte_rules.campaign.ruleset import Ruleset, game_ruleset
from baluarte_rules.campaign.stats import MAX_SUMMONS
from baluarte_rules.kernel.errors import require_known
from baluarte_rules.kernel.match import Bot

STALLERS = {
    f"staller-{summon}{suffix}": (summon, calls_early)
    for summon in ("ice-light", "forest-light", "ice-heavy")
    for suffix, calls_early in (("", False), ("-early", True))
}
BARRABLE = (
    *("guards", "tar", "conduit", "a", "b"),
    *SUMMONS,
    *("storm", "wildfire", "overload", "steam", "blizzard", "shatter"),
)
"""The tower lines, branches, summons and reactions, each of which must be missed somewhere."""
_PLANNERS = {"planner": "", **{f"planner-no-{id_}": id_ for id_ in BARRABLE}}

BOTS: Mapping[str, Callable[[int, int], Bot]] = {
    "idle": Idle,
    "novice": Novice,
    "expert": Expert,
    "expert-no-summons": Expert,
    "expert-only-a": partial(Expert, style=Style(tastes=(("b", 0),))),
    "expert-only-b": partial(Expert, style=Style(tastes=(("a", 0),))),
    **{name: partial(Staller, calls_early=early) for name, (_, early) in STALLERS.items()},
    "expert-no-talents": Expert,
    "steady": Steady,
    **{name: partial(RecipeBot, recipe=recipe) for name, recipe in RECIPES.items()},
    **{name: partial(Planner, barred=barred) for name, barred in _PLANNERS.items()},
}


def bot_summons(
    stage: str, bot: str = "expert", ruleset: Ruleset | None = None, difficulty: str = "normal"
) -> tuple[str, ...]:
    """The summons that a bot takes into a stage, from those that the stages before it unlock.

    Only a staller takes its one summon anywhere, as a player who comes back to a stage could.
    It takes none into the Daily battle, which draws its own. `planner` plays for some seconds to
    choose, the first time that it is asked.
    """
    return _loadout(stage, bot, ruleset or game_ruleset(), difficulty).summons


def bot_talents(
    stage: str, bot: str = "expert", ruleset: Ruleset | None = None, difficulty: str = "normal"
) -> tuple[str, ...]:
    """The talents that go with `bot_summons`, bought with the stars of `progress_before`."""
    return _loadout(stage, bot, ruleset or game_ruleset(), difficulty).talents


def _loadout(stage: str, bot: str, ruleset: Ruleset, difficulty: str) -> Loadout:
    require_known("stage", stage, (*ruleset.stages, *CHALLENGES))
    require_known("bot", bot, BOTS)
    return ruleset._kept(
        f"loadout {stage} {bot} {difficulty}", partial(_chosen, stage, bot, ruleset, difficulty)
    )


def _chosen(stage: str, bot: str, ruleset: Ruleset, difficulty: str) -> Loadout:
    if stage == DAILY or bot == "idle":
        return Loadout()
    choices = Choices(stage, difficulty, ruleset, _PLANNERS.get(bot, ""))
    if bot in STALLERS:
        return Loadout(tuple(filter(choices.allows, STALLERS[bot][:1])))
    if recipe := RECIPES.get(bot):
        return Loadout(
            choices.summons_of_weight(recipe.summons), choices.affordable(recipe.talents)
        )
    if bot == "novice":
        return Loadout(tuple(choices.summons[-MAX_SUMMONS:]))
    if bot == "expert-no-talents":
        return Loadout(choices.best_summons())
    if bot in _PLANNERS:
        return searched_loadout(choices, _PLANNERS[bot])
    return choices.practised(() if bot == "expert-no-summons" else choices.best_summons())
