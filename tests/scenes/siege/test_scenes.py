"""Siege's views, watched through whole matches."""

from msgspec.structs import replace

from baluarte_rules import advance, encode_recording, mode_of, record, siege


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
        assert boss in game.wait_until(lambda s: "BossName" in s)["BossName"].text.lower()
        result = game.wait_until(lambda s: "Result/.../Title" in s)
        assert result["Result/.../Title"].text == "Victory!"
    game.click("Result/.../Debrief")
    game.wait_until(lambda s: "Waves cleared: 10 of 10" in s.text)
