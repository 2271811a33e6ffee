"""The terms that a raid's damage is made of, as the battle bar and the report list them."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from baluarte.app.match_stats import Phrase
from baluarte_rules.citadel import Blow, CitadelMatch, Raid, Round, Terrain, Tower


class Term(NamedTuple):
    id: str
    label: Phrase
    picture: str
    """Under assets/art/."""
    amount: int


def tower_name(tower: Tower) -> Phrase:
    return Phrase(f"citadel.tower.{tower.kind}.at_level", {"level": tower.level})


def city_terms(raid: Raid, rounds: Sequence[Round], terrain: Terrain) -> list[Term]:
    """They add up to what the city dealt in those rounds."""
    terms = _troop_terms([each.garrison for each in rounds], "guard", terrain)
    if ordered := sum(each.garrison.ordered for each in rounds):
        picture = _picture_of({each.stance for each in rounds}, "captain")
        terms.append(Term("ordered", Phrase("citadel.term.ordered"), picture, ordered))
    for slot, tower in enumerate(raid.towers):
        if tower:
            amount = sum(each.towers[slot] for each in rounds)
            picture = f"citadel/icons/{tower.kind}"
            terms.append(Term(f"tower{slot + 1}", tower_name(tower), picture, amount))
    if raid.raiders.get("mage"):
        cancelled = sum(each.cancelled for each in rounds)
        label = Phrase("citadel.term.cancelled")
        terms.append(Term("cancelled", label, "citadel/portraits/raider_mage", -cancelled))
    return terms


def raider_terms(rounds: Sequence[Round], terrain: Terrain) -> list[Term]:
    """They add up to what the raiders dealt in those rounds."""
    terms = _troop_terms([each.raiders for each in rounds], "raider", terrain)
    if ordered := sum(each.raiders.ordered for each in rounds):
        picture = _picture_of({each.tactic for each in rounds}, "raid")
        terms.append(Term("ordered", Phrase("citadel.term.tactics"), picture, ordered))
    if blocked := sum(each.blocked for each in rounds):
        label = Phrase("citadel.term.blocked")
        terms.append(Term("blocked", label, "citadel/icons/wall", -blocked))
    return terms


def ending_key(match: CitadelMatch) -> str:
    """Names how the latest raid ended."""
    raid = match.state.raid
    assert raid is not None
    goes_on = match.can_survive_a_fall if match.state.phase == "fighting" else match.is_waiting
    return f"citadel.ending.{'sacked' if raid.ending == 'fell' and goes_on else raid.ending}"


def _picture_of(names: Collection[str | None], mixed: str) -> str:
    return f"citadel/icons/{next(iter(names)) if len(names) == 1 else mixed}"


def _troop_terms(blows: Sequence[Blow], side: str, terrain: Terrain) -> list[Term]:
    from_terrain = sum(blow.terrain for blow in blows)
    terms = {
        "troops": (
            f"citadel/portraits/{side}_warrior",
            sum(b.rolled - b.ordered for b in blows) - from_terrain,
        ),
        "terrain": (f"citadel/icons/{terrain}", from_terrain),
        "doubled": ("icons/weakness", sum(blow.doubled for blow in blows)),
    }
    return [Term(id_, Phrase(f"citadel.term.{id_}"), *rest) for id_, rest in terms.items()]
