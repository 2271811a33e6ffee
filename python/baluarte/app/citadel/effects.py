"""What a dilemma's answer does, in words and amounts."""

from collections.abc import Iterator, Sequence
from functools import reduce

from baluarte.app.match_stats import Phrase
from baluarte_rules.citadel import CitadelMatch, Effect, Later

PERCENTS = ("veterans", "raid", "mages", "attack", "wall", "gold_income", "pool")


def listed(phrases: Sequence[Phrase]) -> Phrase:
    if not phrases:
        return Phrase("citadel.effect.nothing")
    return reduce(lambda a, b: Phrase("citadel.effect.list", {"first": a, "then": b}), phrases)


def changes(match: CitadelMatch, effect: Effect, seasons_ahead: int = 0) -> Iterator[Phrase]:
    """All but the goods."""
    for kind, count in match.troops_of(effect, seasons_ahead).items():
        yield Phrase(f"citadel.effect.joins.{kind}", {"count": count})
    for name in PERCENTS:
        if percent := getattr(effect, f"{name}_percent"):
            yield Phrase(
                f"citadel.effect.{name}", {"sign": _sign(percent), "percent": abs(percent)}
            )


def whole(match: CitadelMatch, effect: Effect, seasons_ahead: int = 0) -> Phrase:
    amounts = [goods(*each) for each in match.goods_of(effect, seasons_ahead).items()]
    return listed([*amounts, *changes(match, effect, seasons_ahead)])


def goods(name: str, amount: int) -> Phrase:
    some = Phrase(f"citadel.resource.{name}.some", {"amount": abs(amount)})
    return Phrase("citadel.effect.goods", {"sign": _sign(amount), "goods": some})


def to_come(match: CitadelMatch, later: Later, season: int) -> Phrase:
    ahead = season - match.state.season
    then, otherwise = (whole(match, each, ahead) for each in (later.then, later.otherwise))
    key = "citadel.effect.later" if later.chance == 100 else "citadel.effect.maybe"
    if later.chance < 100 and later.otherwise != Effect():
        key = "citadel.effect.either"
    return Phrase(
        key, {"season": season, "chance": later.chance, "then": then, "otherwise": otherwise}
    )


def _sign(amount: int) -> str:
    return "+" if amount > 0 else "\N{MINUS SIGN}"
