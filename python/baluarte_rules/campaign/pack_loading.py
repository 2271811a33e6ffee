"""Lays packs over the game's content, leaving out those that are broken."""

from collections.abc import Collection, Sequence

from baluarte_rules.campaign.checking import problems_of
from baluarte_rules.campaign.ruleset import Ruleset, game_ruleset, stage_of
from baluarte_rules.kernel.errors import Problem
from baluarte_rules.kernel.pack import Pack


def sound_ruleset(
    packs: Sequence[Pack], taken: Collection[str]
) -> tuple[Ruleset, dict[str, list[Problem]]]:
    """With the mistakes of each pack that is left out, by its id. `taken` are others' stages."""
    own, left = game_ruleset(), list(packs)
    broken: dict[str, list[Problem]] = {}
    while left:
        ruleset = Ruleset(tuple(left), own._game)
        found = [(pack, _problems(pack, ruleset, taken)) for pack in left]
        faulty = [(pack, problems) for pack, problems in found if problems]
        if not faulty:
            return ruleset, broken
        # One at a time, since a pack also meets the mistakes of those that it builds on.
        pack, problems = next((each for each in faulty if _own(*each)), faulty[-1])
        broken[pack.id] = _own(pack, problems) or problems
        left.remove(pack)
    return own, broken


def _problems(pack: Pack, ruleset: Ruleset, taken: Collection[str]) -> list[Problem]:
    return problems_of(pack, ruleset) + [
        Problem(f"{pack.id}/{name}", "", "has the name of another mode's stage")
        for name in pack.files
        if stage_of(name) in taken
    ]


def _own(pack: Pack, problems: list[Problem]) -> list[Problem]:
    return [problem for problem in problems if problem.file.partition("/")[0] == pack.id]
