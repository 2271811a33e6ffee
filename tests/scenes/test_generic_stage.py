"""Battles on ground that has no scene, or none that fits."""

from msgspec.structs import replace

from baluarte.app.library import Library
from baluarte_rules import campaign, encode_recording, record

ROAD = [[20, 20], [40, 20], [40, 48], [94, 40]]
MAP = {"core": [100, 40], "plots": [[30, 30], [50, 38]], "circles": []}


def assert_on_the_small_map(game, scene):
    game.wait_for_scene(scene)
    screen = game.wait_for("Plot2")
    assert "/GenericStage/" in screen["Plot2"].path
    assert "Plot3" not in screen and "Circle1" not in screen


def test_battles_open_on_the_generic_scene_with_their_own_sites(
    start_game, baluarte_home, tmp_path
):
    pack = tmp_path / "redrawn"
    (pack / "geometry").mkdir(parents=True)
    (pack / "pack.toml").write_text('format_version = 1\nname = "Redrawn"\n')
    lines = [f"{key} = {value}" for key, value in (MAP | {"routes.main": ROAD}).items()]
    (pack / "geometry/forest-2.toml").write_text("\n".join(lines))
    game = start_game("forest-2", f"--pack={pack}")
    assert_on_the_small_map(game, "forest_2")

    geometry = campaign.geometry_from_units(**MAP, routes={"main": ROAD})
    setup = campaign.stage_setup("forest-2", geometry=geometry)
    endless = campaign.stage_setup("ice-endless").endless
    on_the_moon = {"borrowed_stage": "moon-1", "waves": (), "endless": endless, "theme": "ice"}
    for scene, changes in {
        "any_stage": {"stage": "moon-1", "theme": "moon", "landmark": "rocket"},
        "ice_endless": {"stage": "ice-endless", **on_the_moon},
        "desert_1": {"stage": "desert-1", "theme": "desert", "landmark": "mill"},
    }.items():
        match = campaign.CampaignMatch(replace(setup, **changes))
        for _ in range(20):
            match.step()
        file = tmp_path / f"{scene}.baluarte"
        file.write_bytes(encode_recording(record(match)))
        game.look(drop=str(file))
        assert_on_the_small_map(game, scene)
        game.wait_for("Result/.../Title")

    match = campaign.CampaignMatch(replace(setup, stage="moon-1"))
    match.apply(campaign.Build(plot=0, form="base"))
    save = Library(baluarte_home).new_save("moon-1")
    save.parent.mkdir(exist_ok=True)
    save.write_bytes(encode_recording(record(match)))
    game.look(go="menus/title")
    game.click("Resume")
    assert_on_the_small_map(game, "any_stage")
    assert int(game.look()["Xp"].text.replace(",", "")) == match.state.xp < setup.start_xp
