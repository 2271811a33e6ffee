"""A raid, round by round. The game, the war table and the bots all fight with this."""

from collections.abc import Callable, Sequence

from baluarte_rules.citadel import investments, stances
from baluarte_rules.citadel.ids import Ending, Stance, Unit
from baluarte_rules.citadel.state import Army, Blow, City, Raid, Round, Tower
from baluarte_rules.citadel.stats import CitadelSetup, Figures
from baluarte_rules.kernel.rng import Rng

OVER_THE_WALL: tuple[Unit, ...] = ("flyer", "mage")


def line_up(
    figures: Figures, towers: Sequence[Tower | None], garrison: Army, raiders: Army
) -> Raid:
    def health(army: Army) -> dict[Unit, int]:
        return {kind: count * figures.unit(kind).health for kind, count in army.items()}

    return Raid(list(towers), dict(garrison), dict(raiders), health(garrison), health(raiders), [])


def muster(setup: CitadelSetup, city: City, raiders: Army, is_warlords: bool, rng: Rng) -> Raid:
    """A raid on a city as it stands, with the first round's tactic chosen."""
    raid = line_up(setup.figures, city.towers, city.garrison, raiders)
    raid.wall, raid.is_warlords = city.wall, is_warlords
    raid.attack_percent = added_attack_percent(setup, city)
    raid.most_rounds = setup.city.most_rounds if setup.city else 0
    raid.tactic = stances.next_tactic(setup, raid, rng)
    return raid


def added_attack_percent(setup: CitadelSetup, city: City) -> int:
    return city.morale + sum(each.attack_percent for each in investments.finished(setup, city))


def attack_range(setup: CitadelSetup, army: Army) -> tuple[int, int]:
    """An army's least and greatest attack in one round, after terrain."""
    ranges = [_group_range(setup, kind, count) for kind, count in army.items() if count]
    return sum(least for least, _ in ranges), sum(most for _, most in ranges)


def magic_bonus(factor_percent: int, attack: tuple[int, int]) -> int:
    """What magic towers with this summed factor add to a garrison's attack."""
    return factor_percent * sum(attack) // 200


def fight_round(setup: CitadelSetup, raid: Raid, rng: Rng, stance: Stance | None = None) -> Round:
    """Both sides strike at once: all of it goes by those alive as the round begins."""
    figures, garrison, raiders = setup.figures, raid.garrison_left, raid.raiders_left
    stance, wall = stance or stances.captains_stance(raid), raid.wall
    terms = stances.modifiers(setup, raid, stance)
    blocked = 0

    def hit_raiders(damage: int, kind: Unit | None = None) -> int:
        if aimed := min(damage * terms.at_mages // 100, raid.raiders_health.get("mage", 0)):
            raid.raiders_health["mage"] -= aimed
        return _share(damage - aimed, _prey(figures, kind), raiders, raid.raiders_health)

    def hit_garrison(damage: int, kind: Unit) -> int:
        nonlocal blocked
        if raid.wall and kind not in OVER_THE_WALL:
            room = -(-raid.wall * 100 // terms.wall_damage)
            stopped = min(damage * terms.wall_cover // 100, room)
            raid.wall = max(0, raid.wall - stopped * terms.wall_damage // 100)
            blocked, damage = blocked + stopped, damage - stopped
        return _share(damage, _prey(figures, kind), garrison, raid.garrison_health)

    ours = _strike(setup, garrison, terms.garrison_attack, hit_raiders, rng)
    theirs = _strike(setup, raiders, terms.raiders_attack, hit_garrison, rng)
    towers, simple_damage = _tower_terms(setup, raid.towers, garrison, terms.garrison_attack, rng)
    cancelled = min(simple_damage, raiders.get("mage", 0) * figures.mage.cancels)
    hit_raiders(sum(towers) - cancelled)
    left = _living(figures, raid.garrison_health), _living(figures, raid.raiders_health)
    at_the_wall = blocked, wall - raid.wall, raid.wall
    raid.rounds.append(
        Round(ours, theirs, towers, cancelled, *left, stance, raid.tactic, *at_the_wall)
    )
    raid.ending = _ending(figures, raid)
    raid.tactic = stances.next_tactic(setup, raid, rng)
    return raid.rounds[-1]


def fight(setup: CitadelSetup, raid: Raid, rng: Rng, stance: Stance | None = None) -> Raid:
    """To the end, under one order or else the captain's."""
    while raid.ending is None:
        fight_round(setup, raid, rng, stance)
    return raid


def _group_range(setup: CitadelSetup, kind: Unit, count: int) -> tuple[int, int]:
    least, most = setup.figures.unit(kind).attack
    percent = setup.figures.attack_percent(kind, setup.terrain)
    return least * count * percent // 100, most * count * percent // 100


def _roll(least: int, most: int, rng: Rng) -> int:
    return least + rng.below(most - least + 1)


def _prey(figures: Figures, kind: Unit | None) -> Unit | None:
    return None if kind is None or kind == "mage" else figures.troops[kind].prey


def _strike(
    setup: CitadelSetup, army: Army, percent: int, hit: Callable[[int, Unit], int], rng: Rng
) -> Blow:
    """`hit` lands one kind's damage, and returns what doubling added."""
    rolled = terrain = doubled = ordered = 0
    for kind, count in army.items():
        if count:
            plain = _roll(*_group_range(setup, kind, count), rng)
            if plain:
                terrain += plain - plain * 100 // setup.figures.attack_percent(kind, setup.terrain)
            damage = plain * percent // 100
            rolled += damage
            ordered += damage - plain
            doubled += hit(damage, kind)
    return Blow(rolled, terrain, doubled, ordered)


def _tower_terms(
    setup: CitadelSetup, towers: Sequence[Tower | None], garrison: Army, percent: int, rng: Rng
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
            least, most = attack_range(setup, garrison)
            attack = least * percent // 100, most * percent // 100
            terms.append(magic_bonus(factor_percent, attack) - credited)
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
    return "retreated" if len(raid.rounds) >= (raid.most_rounds or figures.most_rounds) else None
