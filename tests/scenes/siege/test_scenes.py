"""Siege's views, watched through whole matches."""

from pathlib import Path

from msgspec.structs import replace

from baluarte_rules import advance, encode_recording, mode_of, record, siege

OLD_RECORDING = Path(__file__).parents[2] / "fixtures/siege-expert-v1.baluarte"


def short_siege(boss):
    """Ten tiny waves and a frail boss, which still has time for each move in both phases."""
    setup = siege.start(
        siege.STAGES[siege.BOSSES.index(boss) % len(siege.STAGES)],
        1,
        "normal",
        [siege.Perks()] * 2,
        boss,
    ).setup
    figures = setup.figures
    waves = tuple(replace(wave, spawn_ms=50) for wave in figures.waves)
    figures = replace(
        figures,
        waves=waves,
        zombies_base=1,
        tower_health={setup.stage: 100_000},
        eggs=replace(figures.eggs, countdown_ms=500),
        zombies={
            name: replace(kind, health=1, speed=300) for name, kind in figures.zombies.items()
        },
        difficulties={
            "normal": replace(figures.difficulties["normal"], count_percent=10, boss_health=1500)
        },
    )
    match = siege.SiegeMatch(replace(setup, figures=figures))
    bots = [mode_of(setup.stage).bot("expert", 1, seat) for seat in (0, 1)]
    events = []
    while match.outcome is None:
        events += advance(match, *bots)
    assert len({event.move for event in events if isinstance(event, siege.MoveSignalled)}) == 3
    return match


def test_every_boss_is_shown_to_its_death_and_then_the_debrief(start_game, tmp_path):
    game = start_game()
    for boss in siege.BOSSES:
        path = tmp_path / f"{boss}.baluarte"
        match = short_siege(boss)
        path.write_bytes(encode_recording(record(match)))
        game.look(drop=str(path))
        game.wait_until(lambda s: "TakeOver" in s and "Result/.../Title" not in s and not s.busy)
        game.wait_until(lambda s: "Loading/.../Title" not in s)
        x, y, width, height = game.wait_for("Timeline/.../Slider")["Timeline/.../Slider"].box
        game.move_to(x + width * 0.35, y + height / 2)
        game.click()
        game.press("2", "2", "2")
        screen = game.wait_until(lambda s: "BossName" in s, every=0.3)
        assert boss in screen["BossName"].text.lower()
        result = game.wait_until(lambda s: "Result/.../Title" in s, every=0.5)
        assert result["Result/.../Title"].text == "Victory!"
    game.click("Result/.../Debrief")
    game.wait_until(lambda s: "Waves cleared: 10 of 10" in s.text)


def skirmish():
    """Fourteen seconds by the yard's tower, with every gun, defence, ability and zombie."""
    setup = siege.start("siege-yard", 1, "normal", [siege.Perks()] * 4).setup
    old = setup.figures
    wave = replace(old.waves[-1], spawn_ms=4000, spitter_percent=25, leaper_percent=25)
    figures = replace(
        old,
        waves=(wave,) * siege.WAVES,
        tower_health={setup.stage: 100_000},
        player=replace(old.player, start_gold=1000),
        portal=replace(old.portal, warning_ms=500),
        turret=replace(old.turret, set_up_ms=500, health=20),
        barricade=replace(old.barricade, set_up_ms=500, health=30),
        zombies={name: replace(kind, speed=280) for name, kind in old.zombies.items()},
    )
    match = siege.SiegeMatch(replace(setup, figures=figures))
    places = {"rapid": (1600, 520), "mortar": (1720, 800), "frost": (1560, 820)}
    places["barricade"] = 1450, 735
    for seat, (gun, (kind, place)) in enumerate(zip(siege.GUNS, places.items(), strict=True)):
        orders = siege.Buy(gun), siege.Buy("grenade"), siege.Build(*place, kind), siege.Ready()
        for order in (*orders, siege.Hold(fire=True, assist=True)):
            assert match.apply(order, seat) is None
    events = []
    for _ in range(14 * match.ticks_per_second):
        if match.tick == 7 * match.ticks_per_second:
            for seat in range(4):
                for order in (siege.UseAbility(), siege.Throw(1480, 570), siege.Dodge(9 + seat)):
                    assert match.apply(order, seat) is None
        events += match.step()
    assert {each.shell.kind for each in events if isinstance(each, siege.ShellLanded)} == {
        "mortar",
        "grenade",
        "spit",
    }
    assert {siege.ZombieLeapt, siege.FrostPulsed, siege.SurgeAnnounced} <= set(map(type, events))
    assert {"finished", "wrecked", "broken"} <= {getattr(each, "change", "") for each in events}
    return match


def test_all_the_arms_are_shown_and_an_old_recording_offers_only_its_own(start_game, tmp_path):
    path = tmp_path / "skirmish.baluarte"
    path.write_bytes(encode_recording(record(skirmish())))
    game = start_game("--replay", str(path))
    game.wait_until(lambda s: "TakeOver" in s and "Loading/.../Title" not in s)
    game.press("2")
    abilities = ("Frenzy", "Overhaul", "Stomp", "Remedy")
    game.wait_until(lambda s: all(name in s.text for name in abilities))
    assert "The tower fell" not in game.wait_until(lambda s: "The end" in s.text, every=0.5).text

    game.look(drop=str(OLD_RECORDING))
    game.wait_until(lambda s: "Seat3" not in s and "TakeOver" in s and not s.busy)
    game.wait_until(lambda s: "Loading/.../Title" not in s)
    game.click("TakeOver")
    screen = game.wait_for("Tools/.../Rapid")
    assert not any(f"Tools/.../{name}" in screen for name in ("Mortar", "Swap", "Dodge", "Ability"))
    assert "older rules" in game.press("x").text
