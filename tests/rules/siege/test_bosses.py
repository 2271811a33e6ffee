"""The five bosses."""

import pytest

from baluarte_rules import advance, mode_of, siege
from baluarte_rules.siege import BOSSES, UNIT, Hazard, HazardLanded, PlayerHurt
from baluarte_rules.siege.signals import signal
from baluarte_rules.siege.strikes import leave_patch
from tests.rules.siege.scenario import Scenario

FIGURES = siege.current_figures()


def facing(move, player=(900, 700), boss_at=(900, 500), second_phase=False):
    """A boss that has just begun to signal `move` at a lone player."""
    boss = next(name for name, each in FIGURES.bosses.items() if move in each.moves)
    scene = Scenario(boss=boss).stand(*player)
    body = scene.boss()
    body.x, body.y = (each * UNIT for each in boss_at)
    body.left = (1714 - boss_at[0]) * UNIT
    body.health //= 1 + second_phase
    scene.state.boss.second_phase = second_phase
    signal(scene.match._field(), scene.state.boss, move)
    return scene


def land(scene, kind=object):
    return scene.run((scene.state.boss.lands_at - scene.match.tick) / 60, kind)


@pytest.mark.parametrize("boss", BOSSES)
def test_each_boss_signals_three_moves_of_its_own_has_a_second_phase_and_dies(boss):
    match = siege.start("siege-yard", 1, "normal", [siege.usual_perks(10)] * 2, boss)
    match.state.wave = match.state.waves_cleared = 10
    for player in match.state.players:
        player.gold = 1200
    bots = [mode_of("siege-yard").bot("expert", 1, seat) for seat in (0, 1)]
    events = []
    while match.outcome is None:
        events += advance(match, *bots)
    landed = [event.hazard for event in events if isinstance(event, HazardLanded)]
    others = {move for name in BOSSES if name != boss for move in FIGURES.bosses[name].moves}
    assert len({e.move for e in events if isinstance(e, siege.MoveSignalled)} - others) == 3
    assert min(hazard.lands_at - hazard.warned_at for hazard in landed) >= 54
    assert events.count(siege.BossChanged("second-phase")) == 1
    assert match.outcome == "won"


@pytest.mark.parametrize("boss", BOSSES)
def test_each_boss_left_alone_hurts_a_player_and_fells_the_tower(boss):
    scene = Scenario(boss=boss).stand(900, 750)
    scene.boss()
    events = []
    while scene.match.outcome is None:
        events += scene.run(1)
        # The boss must do it alone, with nothing that it raised.
        scene.state.zombies = {1: scene.match.boss_body}
    assert any(isinstance(event, PlayerHurt) for event in events)
    assert any(getattr(event, "kind", "") == "boss" for event in events)
    assert scene.match.outcome == "lost"


def test_a_boss_has_more_health_for_more_players_and_harder_difficulties():
    healths = [Scenario(*each).boss().health // 100 for each in ((1,), (3,), (4, "hell"))]
    assert healths == [5000, 15_000, 4 * FIGURES.difficulties["hell"].boss_health]
    assert healths[2] > 4 * healths[0]


def test_the_seed_can_draw_any_boss():
    assert {siege.start("siege-yard", seed).setup.boss for seed in range(30)} == set(BOSSES)


@pytest.mark.parametrize(
    "move", ["charge", "cleave", "hook", "pounce", "toll", "drop", "blink", "wail", "lances"]
)
def test_a_move_hurts_once_and_only_when_its_warning_ends(move):
    scene = facing(move)
    assert not scene.run(FIGURES.moves[move].warning_ms / 1000 - 0.05, PlayerHurt)
    assert [hurt.damage for hurt in land(scene, PlayerHurt)] == [FIGURES.moves[move].damage * 100]


@pytest.mark.parametrize("second_phase", [False, True])
@pytest.mark.parametrize("move", sorted(set(FIGURES.moves) - {"transfusion"}))
def test_every_move_can_be_dodged_on_foot(move, second_phase):
    scene = facing(move, second_phase=second_phase)
    bot, lands_at = mode_of("siege-yard").bot("expert", 1), scene.state.boss.lands_at
    scene.run(0.2)
    while scene.match.tick < lands_at + 30:
        advance(scene.match, bot)
    assert scene.me.health == 10_000 and not scene.me.webbed


def test_a_boss_feeds_the_more_on_a_player_the_more_it_has_had_of_them():
    scene, gains = facing("cleave", second_phase=True), []
    for _ in range(2):
        scene.me.health = 10_000
        gains += [fed.health // 100 for fed in land(scene, siege.BossFed)]
        signal(scene.match._field(), scene.state.boss, "cleave")
    assert gains == [600, 900]


def test_a_boss_picks_on_whoever_stands_still():
    scene = Scenario(players=2, boss="widow").stand(400, 800).stand(400, 200, seat=1)
    scene.boss()
    scene.match.apply(siege.Hold(move=1), 1)
    for _ in range(10):
        signal(scene.match._field(), scene.state.boss, "blink")
    assert {round(hazard.y / UNIT) for hazard in scene.state.hazards} == {800}


def test_a_charge_into_an_obstacle_stuns_the_butcher():
    assert not land(facing("charge"), siege.BossChanged)
    scene = facing("charge", player=(1200, 900), boss_at=(1200, 500))
    assert land(scene, siege.BossChanged | PlayerHurt) == [siege.BossChanged("stunned")]


def test_the_hook_drags_a_player_in():
    scene = facing("hook", player=(900, 950))
    land(scene)
    assert scene.me.y == 590 * UNIT


def test_a_web_halves_a_players_speed_until_it_is_gone():
    scene = facing("web")
    land(scene)
    assert siege.walked(scene.match, 0, 900 * UNIT, 700 * UNIT, 1)[0] == 900 * UNIT + 30
    scene.state.boss.acts_at = 10**6
    scene.run(9)
    assert siege.walked(scene.match, 0, 900 * UNIT, 700 * UNIT, 1)[0] == 900 * UNIT + 60


def test_a_falling_bell_jams_a_turret_for_its_time():
    scene = facing("drop")
    scene.turret(900, 400, level=6)
    signal(scene.match._field(), scene.state.boss, "drop")
    land(scene)
    scene.state.boss.acts_at = scene.state.boss.stunned_until = 10**6
    assert not scene.run(6.95, siege.ShotFired)
    assert scene.run(0.1, siege.ShotFired)


def test_overlapping_poison_stings_as_one():
    scene = facing("flasks")
    land(scene)
    scene.state.hazards.append(Hazard(999, "flasks", "ring", scene.me.x, scene.me.y, 99, 0, 0, 999))
    assert sum(hurt.damage for hurt in scene.run(2, PlayerHurt)) == 2 * 2000


@pytest.mark.parametrize(("damage", "change"), [(139, "healed"), (140, "stunned")])
def test_enough_damage_breaks_a_transfusion(damage, change):
    scene = facing("transfusion", second_phase=True)
    scene.match.boss_body.health -= damage * 100
    assert land(scene, siege.BossChanged) == [siege.BossChanged(change)]
    assert scene.match.boss_body.health // 100 == 2500 - damage + 300 * (change == "healed")


def test_an_obstacle_shelters_from_the_wail():
    assert not land(facing("wail", player=(1200, 850), boss_at=(1200, 500)), PlayerHurt)


@pytest.mark.parametrize("boss", BOSSES)
def test_the_second_phase_brings_more_than_haste(boss):
    def marks_in_one_round(share):
        scene = Scenario(boss=boss).stand(900, 950)
        body = scene.boss()
        body.health, scene.me.safe_until, marks = int(body.health * share), 10**6, set()
        while scene.state.boss.moves_made < 4:
            marks |= {hazard.id for hazard in scene.state.hazards}
            scene.run(0.05)
        return len(marks)

    assert marks_in_one_round(0.4) > marks_in_one_round(1)


@pytest.mark.parametrize("second", ["web", "flasks"])
@pytest.mark.parametrize("first", ["web", "flasks"])
def test_two_patches_never_add_up_and_each_ends_on_time(first, second):
    scene = Scenario().stand(900, 800)
    scene.boss()
    scene.state.boss.acts_at = scene.state.boss.stunned_until = 10**6
    lasts = {"web": 9, "flasks": 7}
    ends = {first: lasts[first], second: 1 + lasts[second]}
    for now in range(12):
        if now < 2:
            leave_patch(scene.match._field(), (first, second)[now], scene.me.x, scene.me.y)
        active = {move for move in (first, second)[: now + 1] if now < ends[move]}
        scene.me.health = 10_000
        stings = [hurt.damage for hurt in scene.run(0.75, PlayerHurt)]
        step = siege.walked(scene.match, 0, scene.me.x, scene.me.y, 1)[0] - scene.me.x
        assert (stings, step) == ([1000] * ("flasks" in active), 30 if "web" in active else 60)
        scene.run(0.25)
    assert scene.state.hazards == []


def test_a_second_bell_restarts_a_jam_and_adds_nothing_to_it():
    scene = facing("drop")
    scene.turret(900, 400, level=6)
    for _ in range(2):
        signal(scene.match._field(), scene.state.boss, "drop")
        land(scene)
    scene.state.boss.acts_at = scene.state.boss.stunned_until = 10**6
    assert not scene.run(6.95, siege.ShotFired)
    assert scene.run(0.1, siege.ShotFired)
