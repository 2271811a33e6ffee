"""Which neighbourhoods are open."""

import pytest

from baluarte.app.profile import Profile
from baluarte.app.wires.progress import STAGES, is_open, suggested, with_rounds_cleared


def opened(profile):
    return [stage for stage in STAGES if is_open(profile, stage)]


def test_four_rounds_open_nothing():
    profile = with_rounds_cleared(Profile(scores={"wires": 4}, lessons=("wires_level_5",)), 4)
    assert opened(profile) == opened(Profile()) == ["wires"]


@pytest.mark.parametrize(
    "profile",
    [
        with_rounds_cleared(Profile(), 5),
        Profile(scores={"wires": 5}),
        Profile(lessons=("wires_level_6",)),
        Profile().with_win("wires", "normal", 1),
    ],
)
def test_any_sign_of_round_five_opens_the_first_and_no_more(profile):
    assert opened(profile) == ["wires", "wires-2"]


def test_a_win_opens_the_next_and_the_map_suggests_it_unless_another_was_just_lost():
    profile = Profile(scores={"wires": 6}).with_win("wires-2", "normal", 1)
    assert opened(profile) == ["wires", "wires-2", "wires-3"]
    for last in (None, "wires-2", "wires-9", "forest-1"):
        assert suggested(profile, last) == "wires-3"
    assert suggested(profile, "wires") == "wires"
