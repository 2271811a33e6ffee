"""When each part of the story is told, and that each has its panels and texts."""

from pathlib import Path

import pytest

from baluarte.app import launch
from baluarte.app.campaign import story
from baluarte.app.profile import Profile
from baluarte_rules.campaign import PLAY_ORDER, STAGES
from tests.app.test_text import ENGLISH

PANELS = Path(__file__).parents[3] / "scenes/campaign/story/panels"


def told_on_the_way(profile, stages):
    """Each part, with the stage that was about to be played or had just been won."""
    told = []

    def tell(part, stage):
        told.extend([(part.id, stage)] if part else [])
        return profile.with_lesson(part.lesson) if part else profile

    for stage in stages:
        profile = tell(story.due_on_map(profile), "map")
        profile = tell(story.due_before(profile, stage), stage)
        assert story.due_before(profile, stage) is None
        profile = profile.with_win(stage, "normal", 1)
        profile = tell(story.due_on_map(profile), stage)
    return told


def test_a_new_player_is_told_every_part_once_and_in_order():
    assert told_on_the_way(Profile(), PLAY_ORDER * 2) == [(p.id, p.stage) for p in story.PARTS]
    assert story.PARTS[0].panels <= 3


def test_an_old_profile_meets_the_parts_one_at_a_time_as_it_plays_on():
    profile = Profile()
    for stage in STAGES:
        profile = profile.with_win(stage, "normal", 3)
    assert told_on_the_way(profile, [*STAGES, "daily"]) == []
    assert told_on_the_way(profile, ["desert-4", "desert-5", "ice-4"]) == [
        ("desert", "desert-4"),
        ("ice", "ice-4"),
        ("dawn", "ice-4"),
    ]
    again = [part.id for part in story.PARTS if story.can_be_seen(profile, part)]
    assert again == ["forest", "desert", "ice", "dawn"]


@pytest.mark.parametrize("words", [["forest-1"], ["forest-1", "--bot", "expert"]])
def test_nothing_is_told_after_a_start_from_the_command_line(words):
    assert story.is_told_in(launch.parse([]))
    assert not story.is_told_in(launch.parse(words))


def test_every_panel_has_its_scene_and_its_words():
    panels = [(part.id, n) for part in story.PARTS for n in range(1, part.panels + 1)]
    scenes = {f"{name.replace('-', '_')}_{number}.tscn" for name, number in panels}
    assert {file.name for file in PANELS.glob("*.tscn")} == scenes
    keys = {f"story.{name}.{end}" for name, number in panels for end in (number, "title")}
    assert keys - ENGLISH.keys() == set()
