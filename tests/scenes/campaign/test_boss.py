"""A boss's battle, continued from a save and played with real input."""

from itertools import combinations

from msgspec.structs import replace

from baluarte.app.library import Library
from baluarte.app.profile import open_profile
from baluarte.app.settings import Settings, open_settings
from baluarte_rules import encode_recording, record
from baluarte_rules.campaign import (
    HEALTH_SCALE,
    Build,
    CallWave,
    CampaignMatch,
    Group,
    Wave,
    named_enemies,
    stage_setup,
)
from tests.scenes.campaign.test_battle_layout import overlap


def save_during_a_signal(home):
    """A weak king and a beetle, with so short a clock that the king outlives it."""
    named = named_enemies()
    king = named["briar-king"]
    first = replace(king.traits.boss.phases[0], warning_ticks=100, stagger=10**4 * HEALTH_SCALE)
    boss = replace(king.traits.boss, phases=(first, *king.traits.boss.phases[1:]))
    traits = replace(king.traits, boss=boss)
    king = replace(king, health=900 * HEALTH_SCALE, speed_per_tick=20, traits=traits)
    match = CampaignMatch(
        replace(
            stage_setup("forest-1"),
            enemies=(named["bark-beetle"], king, named["thorn-hare"]),
            waves=(Wave((Group(0, 0, 1, 0, 1), Group(1, 0, 1, 1, 1)), 120),),
            start_xp=1000,
        )
    )
    for plot in range(len(match.state.towers)):
        assert match.apply(Build(plot, "base")) is None
    match.apply(CallWave())
    while not any(boss.aim for boss in match.state.bosses.values()):
        match.step()
    path = Library(home).new_save("forest-1")
    path.parent.mkdir()
    path.write_bytes(encode_recording(record(match)))


def test_a_boss_is_introduced_signals_goes_through_its_phases_and_falls(start_game, baluarte_home):
    open_settings(baluarte_home).update(lambda _: Settings(reduced_motion=True))
    save_during_a_signal(baluarte_home)
    game = start_game(size="640x360")
    game.press("Return")
    screen = game.wait_until(lambda s: "Paused" in s and "BossName" in s and not s.busy)
    assert screen["BossName"].text == "The Briar King"
    assert screen["Move"].text == "Brambles in 5 s" and screen["Badge/Seconds"].text == "5"
    assert (
        screen["Stagger"].text
        == f"{int(screen['BossHealth'].text.replace(',', '')) - 600:,} more damage staggers it"
    )

    assert screen["StrangerName"].text == "Bark Beetle" and "Answer: Heavy" in screen.text
    assert "Hint/Bubble" not in screen
    screen = game.wait(1)  # for the panels to make way for each other
    panels = "FirstSight/Card", "BossBar/Panel", "SummonBar/Frame"
    assert not any(overlap(screen[a].box, screen[b].box) for a, b in combinations(panels, 2))
    game.click("Dismiss")
    assert {"enemy-bark-beetle", "trait-armoured"} <= set(open_profile(baluarte_home).value.lessons)

    game.press("space")
    screen = game.wait_until(lambda s: "Overtime" in s)
    assert screen["StrangerName"].text == "The Briar King"
    game.press("e", "e")
    game.wait_until(lambda s: "Move" in s and s["Move"].text.startswith("Take Root"))
    screen = game.wait_until(lambda s: "BossName" not in s)
    assert "The Briar King has fallen!" in screen.text
