"""The figures that balancing may never change, each as a literal."""

import pytest

from baluarte_rules import RulesError, campaign
from baluarte_rules.campaign import MAGICS, STAGES, enemy_kinds, magic_damage, summon_kinds
from tests.rules.campaign.scenario import points

IMM = None


@pytest.mark.parametrize(
    ("name", "parent", "damage", "reach", "cadence", "cost", "build"),
    [
        ("base", None, 35, 10, 1.2, 25, 1),
        ("base-evo", "base", 45, 12, 1, 50, 5),
        ("a", "base-evo", 55, 18, 0.9, 80, 10),
        ("a-evo", "a", 70, 25, 0.7, 120, 20),
        ("b", "base-evo", 65, 14, 1.5, 80, 10),
        ("b-evo", "b", 90, 16, 1.75, 120, 20),
    ],
)
def test_each_tower_form_has_its_figures(name, parent, damage, reach, cadence, cost, build):
    form = campaign.forms()[name]
    assert (form.parent, points(form.damage), form.range / 100) == (parent, damage, reach)
    assert (form.cadence_ticks / 20, form.cost, form.build_ticks / 20) == (cadence, cost, build)
    assert bool(form.splash_radius) == (name in ("b", "b-evo"))


@pytest.mark.parametrize(
    ("name", "stage", "damage", "magic", "lock", "stay"),
    [
        ("forest-light", "forest-1", 7, "wind", 12, 30),
        ("forest-medium", "forest-2", 14, "lightning", 24, 45),
        ("forest-heavy", "forest-3", 25, "wind", 38, 60),
        ("desert-light", "desert-1", 8, "fire", 14, 30),
        ("desert-medium", "desert-2", 13, "fire", 22, 45),
        ("desert-heavy", "desert-3", 25, "fire", 38, 60),
        ("ice-light", "ice-1", 6, "frost", 10, 30),
        ("ice-medium", "ice-2", 15, "lightning", 25, 45),
        ("ice-heavy", "ice-3", 25, "frost", 38, 60),
    ],
)
def test_each_summon_has_its_figures_and_its_stage(name, stage, damage, magic, lock, stay):
    kind = summon_kinds()[name]
    assert (points(kind.damage), kind.magic) == (damage, magic)
    assert (kind.lock_ticks / 20, kind.stay_ticks / 20) == (lock, stay)
    assert campaign.summon_unlocked_by(stage) == name


def test_heavier_summons_burst_wider_and_hit_more():
    light, medium, heavy = list(summon_kinds().values())[:3]
    assert light.burst_radius < medium.burst_radius < heavy.burst_radius
    assert light.burst_limit < medium.burst_limit < heavy.burst_limit


def test_magic_has_its_figures():
    magic = campaign.magic_figures()
    assert (magic.range / 100, magic.cadence_ticks / 20) == (100, 15)
    assert (magic.blown_ticks / 20, magic.slowed_ticks / 20, magic.slowed_percent) == (3, 4, 75)
    assert magic.frozen_ticks / 20 == 5
    assert (magic.burning_ticks / 20, magic.burning_percent) == (4, 50)
    assert (magic.paralysed_ticks / 20, magic.weakened_ticks / 20) == (3, 5)


# Health, attack, then resistance to wind, frost, fire and lightning.
ENEMIES = {
    "forest-1": [(100, 250, 500), (1, 2, 4), (0, 5, 10), (0, 0, 0), (0, 0, 0), (0, 10, 20)],
    "forest-2": [(150, 350, 800), (2, 4, 8), (5, 10, 15), (0, 0, 0), (0, 0, 0), (10, 20, 30)],
    "forest-3": [(200, 400, 850), (4, 8, 16), (10, 15, 20), (0, 0, 0), (0, 0, 0), (20, 30, 40)],
    "desert-1": [(200, 350, 600), (1, 2, 4), (5, 10, 15), (0, 0, 0), (0, 0, 0), (0, 10, 20)],
    "desert-2": [(250, 450, 700), (2, 4, 8), (10, 15, 20), (0, 0, 0), (0, 0, 0), (10, 20, 30)],
    "desert-3": [(300, 500, 950), (4, 8, 16), (15, 20, 25), (0, 0, 0), (40, 50, 60), (20, 30, 40)],
    "ice-1": [(300, 450, 700), (1, 2, 4), (IMM,) * 3, (IMM,) * 3, (0, 0, 0), (10, 20, 30)],
    "ice-2": [(350, 550, 800), (2, 4, 8), (0, 0, 0), (IMM,) * 3, (IMM,) * 3, (10, 20, 30)],
    "ice-3": [(400, 600, 1100), (4, 8, 16), (IMM, 0, 0), (IMM, IMM, -500), (0, 0, IMM), (IMM,) * 3],
}


@pytest.mark.parametrize("difficulty", campaign.DIFFICULTIES)
@pytest.mark.parametrize("stage", ENEMIES)
def test_each_stage_has_its_enemies_on_every_difficulty(stage, difficulty):
    health, attack, *resistances = ENEMIES[stage]
    kinds = campaign.stage_setup(stage, difficulty=difficulty).enemies
    zone = stage.split("-")[0]
    assert [kind.id for kind in kinds] == [f"{zone}-light", f"{zone}-medium", f"{zone}-heavy"]
    assert tuple(points(kind.health) for kind in kinds) == health
    assert tuple(points(kind.attack_per_second) for kind in kinds) == attack
    assert [kind.xp for kind in kinds] == [2, 4, 10]
    assert [kind.fire_kill_percent for kind in kinds] == [25, 10, 5]
    assert [kind.weakened_percent for kind in kinds] == [5, 10, 25]
    for magic, row in zip(MAGICS, resistances, strict=True):
        assert tuple(k.resistance[magic] and points(k.resistance[magic]) for k in kinds) == row


def test_real_damage_tells_immunity_from_full_resistance_and_from_a_weakness():
    summons = summon_kinds()
    light, _, heavy = enemy_kinds("ice-3")
    assert magic_damage(summons["ice-light"], light) is None
    assert magic_damage(summons["desert-heavy"], enemy_kinds("desert-3")[0]) == 0
    assert points(magic_damage(summons["ice-light"], heavy)) == 506
    assert points(magic_damage(summons["ice-heavy"], heavy)) == 525


def test_each_win_opens_the_next_stage():
    assert tuple(ENEMIES) == STAGES
    assert [campaign.stage_after(stage) for stage in STAGES] == [*STAGES[1:], None]


@pytest.mark.parametrize("stage", STAGES)
def test_casual_gives_more_and_heroic_gives_less_and_other_waves(stage):
    casual, normal, heroic = (campaign.stage_setup(stage, 1, d) for d in campaign.DIFFICULTIES)
    assert casual.start_xp > normal.start_xp > heroic.start_xp
    assert casual.core_health > normal.core_health == heroic.core_health
    sizes = [
        sum(g.count for w in each.waves for g in w.groups) for each in (casual, normal, heroic)
    ]
    assert sizes[0] <= sizes[1] < sizes[2]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"stage": "forrest-1"}, "did you mean 'forest-1'"),
        ({"difficulty": "Heroic"}, "did you mean 'heroic'"),
        ({"seed": -1}, "the seed must be from 0"),
        ({"summons": ["ice-lite"]}, "did you mean 'ice-light'"),
        ({"summons": ["ice-light"] * 2}, "at most 3 different"),
        ({"summons": campaign.SUMMONS[:4]}, "at most 3 different"),
    ],
)
def test_a_battle_cannot_start_from_bad_choices(arguments, message):
    with pytest.raises(RulesError, match=message):
        campaign.start(**{"stage": "forest-1"} | arguments)
