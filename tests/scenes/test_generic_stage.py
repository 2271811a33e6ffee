"""Battles on ground that has no scene, or none that fits."""

from msgspec.structs import replace

from baluarte_rules import campaign, encode_recording, record

ROUTES = {"main": [(20, 20), (40, 20), (40, 48), (94, 40)]}
GEOMETRY = campaign.geometry_from_units((100, 40), [(30, 30), (50, 38)], [], ROUTES)


def test_battles_open_on_the_generic_scene_with_their_own_sites(start_game, tmp_path):
    def recording_of(source, **changes):
        setup = campaign.stage_setup(source, geometry=GEOMETRY)
        match = campaign.CampaignMatch(replace(setup, **changes))
        for _ in range(20):
            match.step()
        file = tmp_path / f"{match.setup.stage}.baluarte"
        file.write_bytes(encode_recording(record(match)))
        return str(file)

    game = start_game()
    for file, scene in (
        (recording_of("forest-2", stage="moon-1"), "any_stage"),
        (recording_of("forest-2"), "forest_2"),
    ):
        game.look(go="menus/title")
        game.wait_for_scene("title")
        game.look(drop=file)
        game.wait_for_scene(scene)
        screen = game.wait_for("Plot2")
        assert "/GenericStage/" in screen["Plot2"].path
        assert "Plot3" not in screen and "Circle1" not in screen
