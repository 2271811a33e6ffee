"""Each achievement's judgement, on something that earns it and something that just does not."""

from pathlib import Path

import pytest
from msgspec.structs import replace

from baluarte.app.achievements import Achievement, Win, proved_by
from baluarte.app.campaign.match_stats import CampaignStats
from baluarte.app.citadel.match_stats import CitadelStats
from baluarte.app.earnings import earned_in
from baluarte.app.mode_description import descriptions, every_achievement
from baluarte.app.profile import Profile, open_profile
from baluarte.app.wires.match_stats import WiresStats
from baluarte_rules import advance, campaign, citadel, mode_of, wires
from baluarte_rules.campaign import Build, CallWave, Device, Reaction, Sell, Talent, Use
from baluarte_rules.campaign.device_stats import Trap
from tests.app.battles import new_session, play
from tests.app.test_text import ENGLISH
from tests.rules.campaign.frontier_scenario import boss, frontier, health
from tests.rules.campaign.scenario import Scenario, wave
from tests.rules.siege.scenario import Scenario as Siege
from tests.rules.wires.test_actions import today

ROOT = Path(__file__).parents[2]
LISTED = {each.id: each for each in every_achievement()}
BOSSES = ("forest-boss", "desert-boss", "ice-boss")


def won(*stages, level="normal", stars=1, before=None, **how):
    profile = before or Profile()
    for stage in stages:
        profile = profile.with_win(stage, level, stars, **how)
    return profile


HEROIC_AND_TRIAL = won("ice-2", level="trial", before=won("ice-2", level="heroic"))
PROFILES = {
    "first-watch": (won("forest-1"), Profile()),
    "pruned": (won("forest-boss"), won("forest-3")),
    "shattered": (won("desert-boss"), won("forest-boss")),
    "road-of-lights": (won("ice-3"), won("ice-2")),
    "relieved": (won("ice-boss"), won("ice-3")),
    "heroic": (won("ice-2", level="heroic"), won("citadel-forest", level="heroic")),
    "trial": (won("ice-2", level="trial"), won("ice-2", level="heroic")),
    "full-marks": tuple(won("ice-2", stars=n, before=HEROIC_AND_TRIAL) for n in (3, 2)),
    "old-school": (won("ice-1"), won("ice-1", aided=True)),
    "no-regrets": (won(*BOSSES, ribbon=True), won(*BOSSES[1:], ribbon=True, before=won(*BOSSES))),
    "daily": (won("daily"), Profile().with_score("daily-20270101", 900)),
    "long-watch": tuple(Profile().with_score("ice-endless", n) for n in (25, 24)),
    "our-tree": (won("wires"), won("wires-2")),
    "overtime": (won("wires", stars=2), won("wires")),
    "talk-of-the-town": (won(*wires.NEIGHBOURHOODS), won(*wires.NEIGHBOURHOODS[1:])),
    "sunrise": (won("siege-crossroads"), won("forest-1")),
    "to-hell-and-back": tuple(won("siege-yard", level=each) for each in ("hell", "suicidal")),
    "twelve-seasons": (won("citadel-steppe"), won("forest-1")),
    "four-banners": (won(*citadel.STAGES), won(*citadel.STAGES[1:])),
    "high-pass": tuple(won("citadel-mountain", level=each) for each in ("heroic", "normal")),
    "home-again": tuple(won("citadel-desert", level=x, stars=3) for x in ("normal", "casual")),
}
PLAYS = {}


def plays(name):
    """The function plays a match that does the feat, or one that falls just short."""
    return lambda function: PLAYS.setdefault(name, function)


def noted(match, events, stats=CampaignStats):
    return Win(match, list(stats().observe(match, events)))


@plays("untouched")
def _(does):
    s = Scenario("ice-1")
    s.enemy(0 if does else 119)
    return noted(s.match, s.run(5))


@plays("by-a-thread")
def _(does):
    s = Scenario()
    s.state.core_health = s.match.setup.core_health // 10 + (not does)
    return noted(s.match, [])


@plays("stone-alone")
def _(does):
    s = Scenario("desert-1", ["forest-light"])
    enemy = s.enemy(50, "heavy")
    return noted(s.match, s.run(1) if does else s.strike("forest-light", enemy))


@plays("small-garrison")
def _(does):
    plots = [(20 * n, 36) for n in range(1, 5)]
    field = campaign.geometry_from_units(
        core=(124, 30), plots=plots, circles=[(60, 50)], routes={"main": [(0, 30), (120, 30)]}
    )
    s = Scenario(geometry=field)
    return noted(s.match, [e for plot in range(4 - does) for e in s.do(Build(plot, "base"))])


@plays("every-trade")
def _(does):
    talents = ("guards", "tar", "conduit")
    match = campaign.start("ice-boss", 1, talents=talents)
    for plot, form in enumerate(("a-evo", "guard-hall", "tar-pot", "conduit" if does else "base")):
        match.state.towers[plot] = campaign.Tower("first", form)
    return noted(match, [])


@plays("champion")
def _(does):
    s, notes = Scenario(), []
    s.tower("base")
    for kill in range(60):
        if kill == 30 and not does:
            notes += noted(s.match, s.do(Sell(0))).notes
            s.tower("base")
        s.enemy(50, health=1, still=True)
        notes += noted(s.match, s.until(campaign.EnemyKilled)).notes
    return Win(s.match, notes)


def reacting(pairs, pack=1):
    summons = {"fire": "desert-light", "frost": "ice-light", "wind": "forest-light"}
    talents = tuple(Talent("-".join(p), 1, reaction=Reaction(p, radius=1000)) for p in set(pairs))
    events = []
    for pair in pairs:
        s = frontier(talents=talents, summons=list(summons.values()))
        enemy, *_ = [s.enemy(50, "heavy", 5000) for _ in range(pack)]
        events += s.strike(summons[pair[0]], enemy) + s.strike(summons[pair[1]], enemy)
    return noted(s.match, events)


@plays("alchemist")
def _(does):
    third = ("frost", "wind") if does else ("fire", "wind")
    return reacting([("fire", "frost"), ("fire", "wind"), third])


@plays("chain-reaction")
def _(does):
    return reacting([("fire", "frost")], pack=5 + does)


@plays("trapper")
def _(does):
    s = frontier(devices=(Device("trap", (5000, 3000), trap=Trap(500, health(500))),))
    for _ in range(4 + does):
        s.enemy(50)
    return noted(s.match, s.do(Use(0)))


@plays("interrupted")
def _(does):
    s, events = frontier(boss()), []
    enemy = s.enemy(10, "heavy", 10_000, still=True)
    for damage in (100, 100 * does):
        s.until(campaign.MoveSignalled)
        enemy.health -= health(damage)
        events += s.until(campaign.MoveEnded)
    return noted(s.match, events)


@plays("impatient")
def _(does):
    s = Scenario(waves=[wave(), wave()])
    events = s.call_wave() + s.run(2)
    return noted(s.match, events + (s.do(CallWave()) if does else s.until(campaign.WaveStarted)))


@plays("all-home")
def _(does):
    run = today()
    run.squirrel("normal", 0, line := run.warn())
    if does:
        run.do(wires.Shelter(line))
    run.run(4)
    return noted(run.match, run.events, WiresStats)


@plays("live-wire")
def _(does):
    run = today()
    run.squirrel("normal", 0, line := run.warn())
    for _ in range(3 + does):
        run.bird("feather-thrower", line=line, health=1000)
    run.run(2.8)
    run.do(wires.Shelter(line))
    run.run(3)
    return noted(run.match, run.events, WiresStats)


@plays("put-me-down")
def _(does):
    run = today()
    run.squirrel("normal", 5)
    run.squirrel("normal", 7)
    bird = run.bird("kidnapper", tiles=8.2, health=10_000)
    run.until(wires.SquirrelSeized)
    bird.health = 1 if does else bird.health
    run.run(3)
    return noted(run.match, run.events, WiresStats)


@plays("close-call")
def _(does):
    run = today()
    run.do(wires.BuyRescue(0))
    run.bird("big", tiles=0.2 if does else 12)
    run.run(3)
    return noted(run.match, run.events, WiresStats)


@plays("fresh-paint")
def _(does):
    s = Siege()
    s.zombie(200 if does else 1700)
    s.stand(100, 100).run(8)
    return Win(s.match, [])


@plays("still-standing")
def _(does):
    s = Siege(players=2, difficulty="nightmare")
    s.state.players[1].deaths = int(not does)
    return Win(s.match, [])


@plays("engineer")
def _(does):
    s = Siege()
    s.turret(900, 700, level=4 + does)
    return Win(s.match, [])


@plays("by-hand")
def _(does):
    s = Siege()
    if not does:
        s.turret(900, 700)
    return Win(s.match, [])


@plays("city-of-mages")
def _(does):
    mode, name = mode_of("citadel-forest"), "expert-only-magic" if does else "expert-one-of-each"
    match, bot, notes = mode.start_for_bot("citadel-forest", name, 1), mode.bot(name, 1), []
    while not match.outcome:
        notes += CitadelStats().observe(match, advance(match, bot))
    return Win(match, notes)


@pytest.mark.parametrize("name", LISTED)
def test_it_is_earned_by_its_feat_and_not_by_a_near_miss(name):
    if name in PROFILES:
        assert [LISTED[name].in_profile(each) for each in PROFILES[name]] == [True, False]
    else:
        assert [LISTED[name].in_win(PLAYS[name](does)) for does in (True, False)] == [True, False]


def test_each_has_an_id_of_its_own_a_picture_and_its_texts():
    assert len(LISTED) == len(every_achievement())
    assert all(mode.achievements for mode in descriptions().values())
    for each in LISTED.values():
        assert (ROOT / f"assets/art/{each.picture}.svg").is_file()
        assert ENGLISH[f"achievement.{each.id}.name"]
        assert ("{count}" in ENGLISH[f"achievement.{each.id}.text"]) == bool(each.amount)


def test_only_a_persons_own_win_counts_and_nothing_that_a_rewind_gave_up():
    any_win = Achievement("any", "", in_win=lambda _: True)
    sold = Achievement("sold", "", in_win=lambda win: bool(win.of("plot_sold")))
    session = play(new_session("forest-1"), until_tick=600)
    assert (
        session.order(Sell(next(n for n, t in enumerate(session.match.state.towers) if t))) is None
    )
    session.take_events()
    assert sold.in_win(Win(session.match, session.timeline.notes))
    assert earned_in(session, [any_win, sold]) == []
    session.timeline.seek(500)
    assert earned_in(play(session), [any_win, sold]) == [any_win]
    session.taken_over = True
    assert earned_in(session, [any_win]) == []


def test_a_released_profile_gets_what_it_proves_and_keeps_each_once(tmp_path):
    (tmp_path / "profile.json").write_bytes((ROOT / "tests/fixtures/profile-v1.json").read_bytes())
    store = open_profile(tmp_path)
    proved = [each.id for each in proved_by(store.value, every_achievement())]
    assert "first-watch" in proved and "relieved" not in proved
    before = store.value
    store.update(lambda profile: profile.with_achievements(proved).with_achievements(proved))
    assert open_profile(tmp_path).value == replace(before, achievements=tuple(proved))
