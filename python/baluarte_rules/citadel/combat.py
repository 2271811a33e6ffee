"""A raid, round by round. The game, the war table and the bots all fight with this."""

from collections.abc import Sequence

from baluarte_rules.citadel.ids import Ending, Unit
from baluarte_rules.citadel.state import Army, Blow, Raid, Round, Tower
from baluarte_rules.citadel.stats import CitadelSetup, Figures
from baluarte_rules.kernel.rng import Rng


def line_up(
    figures: Figures, towers: Sequence[Tower | None], garrison: Army, raiders: Army
) -> Raid:
    def health(army: Army) -> dict[Unit, int]:
        return {kind: count * figures.unit(kind).health for kind, count in army.items()}

    return Raid(list(towers), dict(garrison), dict(raiders), health(garrison), health(raiders), [])


def attack_range(setup: CitadelSetup, army: Army) -> tuple[int, int]:
    """An army's least and greatest attack in one round, after terrain."""
    ranges = [_group_range(setup, kind, count) for kind, count in army.items() if count]
    return sum(least for least, _ in ranges), sum(most for _, most in ranges)


def magic_bonus(factor_percent: int, attack: tuple[int, int]) -> int:
    """What magic towers with this summed factor add to a garrison's attack."""
    return factor_percent * sum(attack) // 200


def fight_round(setup: CitadelSetup, raid: Raid, rng: Rng) -> Round:
    """Both sides strike at once: all of it goes by those alive as the round begins."""
    figures, garrison, raiders = setup.figures, raid.garrison_left, raid.raiders_left
    ours = _strike(setup, garrison, raiders, raid.raiders_health, rng)
    theirs = _strike(setup, raiders, garrison, raid.garrison_health, rng)
    towers, simple_damage = _tower_terms(setup, raid.towers, garrison, rng)
    cancelled = min(simple_damage, raiders.get("mage", 0) * figures.mage.cancels)
    _share(sum(towers) - cancelled, None, raiders, raid.raiders_health)
    left = _living(figures, raid.garrison_health), _living(figures, raid.raiders_health)
    raid.rounds.append(Round(ours, theirs, towers, cancelled, *left))
    raid.ending = _ending(figures, raid)
    return raid.rounds[-1]


def fight(setup: CitadelSetup, raid: Raid, rng: Rng) -> Raid:
    """To the end."""
    while raid.ending is None:
        fight_round(setup, raid, rng)
    return raid


def _group_range(setup: CitadelSetup, kind: Unit, count: int) -> tuple[int, int]:
    least, most = setup.figures.unit(kind).attack
    percent = setup.figures.attack_percent(kind, setup.terrain)
    return least * count * percent // 100, most * count * percent // 100


def _roll(least: int, most: int, rng: Rng) -> int:
    return least + rng.below(most - least + 1)


def _strike(setup: CitadelSetup, army: Army, foes: Army, health: dict[Unit, int], rng: Rng) -> Blow:
    figures = setup.figures
    rolled = terrain = doubled = 0
    for kind, count in army.items():
        if count:
            damage = _roll(*_group_range(setup, kind, count), rng)
            rolled += damage
            if damage:
                terrain += damage - damage * 100 // figures.attack_percent(kind, setup.terrain)
            prey = None if kind == "mage" else figures.troops[kind].prey
            doubled += _share(damage, prey, foes, health)
    return Blow(rolled, terrain, doubled)


def _tower_terms(
    setup: CitadelSetup, towers: Sequence[Tower | None], garrison: Army, rng: Rng
) -> tuple[tuple[int, ...], int]:
    """Each slot's term, and how much of their sum the simple towers rolled."""
    terms: list[int] = []
    simple_damage = factor_percent = 0
    for tower in towers:
        if tower is None:
            terms.append(0)
        elif tower.kind == "simple":
            terms.append(_roll(*setup.figures.simple_tower[tower.level - 1].damage, rng))
            simple_damage += terms[-1]
        else:
            # The factors are added before rounding; each tower is credited with its step.
            factor_percent += setup.figures.magic_tower[tower.level - 1].factor_percent
            credited = sum(terms) - simple_damage
            terms.append(magic_bonus(factor_percent, attack_range(setup, garrison)) - credited)
    return tuple(terms), simple_damage


def _share(damage: int, prey: Unit | None, foes: Army, health: dict[Unit, int]) -> int:
    """Shares damage by headcount, passing overkill on undoubled. Returns what doubling added."""
    doubled = 0
    while damage and (standing := [kind for kind in foes if health[kind]]):
        heads, unshared, damage = sum(foes[kind] for kind in standing), damage, 0
        for kind in standing:
            share = unshared * foes[kind] // heads
            unshared -= share
            heads -= foes[kind]
            times = 2 if kind == prey else 1
            wound = min(share * times, health[kind])
            spent = -(-wound // times)
            health[kind] -= wound
            doubled += wound - spent
            damage += share - spent
    return doubled


def _living(figures: Figures, health: dict[Unit, int]) -> Army:
    return {kind: -(-left // figures.unit(kind).health) for kind, left in health.items()}


def _ending(figures: Figures, raid: Raid) -> Ending | None:
    if not any(raid.raiders_health.values()):
        return "held"
    if not any(raid.garrison_health.values()):
        return "fell"
    return "retreated" if len(raid.rounds) >= figures.most_rounds else None
