"""The shapes of `systems.toml` and `dilemmas.toml`, whose comments explain each entry.

They are part of a recording, so add only fields with defaults.
"""

from typing import Annotated, TypeAlias

from msgspec import Meta

from baluarte_rules.citadel.ids import (
    Investment,
    MageSupply,
    Stance,
    System,
    Tactic,
    Terrain,
    Troop,
    Ware,
)
from baluarte_rules.kernel.contract import Frozen, Id

Amount = Annotated[int, Meta(ge=0, le=10**7)]
Some = Annotated[int, Meta(ge=1, le=10**5)]
Percent = Annotated[int, Meta(ge=0, le=100)]
LargePercent = Annotated[int, Meta(ge=0, le=1000)]
GoodsList: TypeAlias = tuple[Amount, Amount, Amount, Amount, Amount]
_Scale = Annotated[int, Meta(ge=1, le=400)]
_Change = Annotated[int, Meta(ge=-100, le=100)]
_Share = Annotated[int, Meta(ge=-400, le=400)]
_Season = Annotated[int, Meta(ge=1, le=24)]
_Delay = Annotated[int, Meta(ge=1, le=4)]
_Tactics = Annotated[tuple[Tactic, ...], Meta(min_length=1, max_length=20)]


class StanceFigures(Frozen, frozen=True):
    """What an order makes of the garrison's attack and of the raiders', and where blows land."""

    attack_percent: _Scale
    taken_percent: _Scale
    wall_cover_percent: Percent
    at_mages_percent: Percent = 0


class TacticFigures(Frozen, frozen=True):
    """What a tactic makes of the raiders' attack, and of the part of it that hits the wall."""

    attack_percent: _Scale
    wall_damage_percent: _Scale = 100


class Learning(Frozen, frozen=True):
    """How a raid answers the defence that beat an earlier one."""

    from_share_percent: Percent
    hunters_percent: Percent
    from_simple_damage_percent: Percent
    mages_percent: _Scale


class WallLevel(Frozen, frozen=True):
    """`health` is the whole wall's at this level."""

    cost: GoodsList
    health: Amount


class Market(Frozen, frozen=True):
    """Prices are in gold for 100 of a ware."""

    prices: dict[Ware, Some]
    swing_percent: Annotated[int, Meta(ge=0, le=90)]
    selling_percent: Percent
    depth_percent: _Scale


class InvestmentLevel(Frozen, frozen=True):
    """Adds its figures to those of the levels below."""

    cost: GoodsList
    income: GoodsList = (0, 0, 0, 0, 0)
    pool_percent: Percent = 0
    wounded_percent: Percent = 0
    attack_percent: Percent = 0


class InvestmentFigures(Frozen, frozen=True):
    """Each level pays from `seasons` seasons after it is begun."""

    seasons: _Delay
    levels: Annotated[tuple[InvestmentLevel, ...], Meta(min_length=1, max_length=5)]


class Warlord(Frozen, frozen=True):
    """A city's rival, whose host is mostly of one kind and goes through `tactics` in turn."""

    id: Id
    leads: Troop
    tactics: _Tactics
    raid_percent: _Scale = 100
    mages_percent: _Scale = 100
    wall_damage_percent: _Scale = 100


class CityFigures(Frozen, frozen=True):
    """A city's rule, as changes to the usual figures."""

    rule: Id
    warlord: Warlord
    raid_percent: _Scale = 100
    income_percent: tuple[_Scale, _Scale, _Scale, _Scale, _Scale] = (100, 100, 100, 100, 100)
    plunder_percent: _Scale = 100
    pool_percent: _Scale = 100
    market_depth_percent: _Scale = 100
    wall_health_percent: _Scale = 100
    wall_regrowth_percent: Percent = 0
    sally_attack_percent: _Scale = 100
    most_rounds: Annotated[int, Meta(ge=0, le=100)] = 0


class Systems(Frozen, frozen=True):
    """All of `systems.toml`."""

    opens: dict[System, _Season]
    pool_climb_percent: LargePercent
    wounded_percent: Percent
    sacks_survived: Annotated[int, Meta(ge=0, le=24)]
    sack_takes_percent: Percent
    warlord_seasons: Annotated[tuple[_Season, ...], Meta(max_length=24)]
    usual_tactics: _Tactics
    mage_supply_percent: dict[MageSupply, _Scale]
    scouting_costs: Annotated[tuple[GoodsList, ...], Meta(max_length=5)]
    repair_cost: GoodsList
    walls: Annotated[tuple[WallLevel, ...], Meta(min_length=1, max_length=10)]
    learning: Learning
    market: Market
    stances: dict[Stance, StanceFigures]
    tactics: dict[Tactic, TacticFigures]
    investments: dict[Investment, InvestmentFigures]
    cities: dict[Terrain, CityFigures]


class Effect(Frozen, frozen=True):
    """What an answer does. Goods are in percent of the season's income, and troops of its pool."""

    gold: _Share = 0
    wood: _Share = 0
    stone: _Share = 0
    iron: _Share = 0
    crystal: _Share = 0
    warrior: LargePercent = 0
    archer: LargePercent = 0
    rider: LargePercent = 0
    flyer: LargePercent = 0
    veterans_percent: _Change = 0
    raid_percent: _Change = 0
    mages_percent: _Change = 0
    attack_percent: _Change = 0
    wall_percent: _Change = 0
    gold_income_percent: _Change = 0
    pool_percent: _Change = 0


class Later(Frozen, frozen=True):
    """After `seasons` seasons, `then` comes with this percent `chance`, or else `otherwise`."""

    seasons: _Delay
    then: Effect
    chance: Percent = 100
    otherwise: Effect = Effect()


class Choice(Frozen, frozen=True):
    """One answer to a dilemma."""

    now: Effect = Effect()
    later: Later | None = None


class Dilemma(Frozen, frozen=True):
    """Asked at most once in a run, from season `first` on, and only on `terrain` if it has one."""

    answers: Annotated[tuple[Choice, ...], Meta(min_length=2, max_length=3)]
    first: _Season = 1
    terrain: Terrain | None = None


class Dilemmas(Frozen, frozen=True):
    """All of `dilemmas.toml`."""

    dilemmas: dict[Id, Dilemma]
