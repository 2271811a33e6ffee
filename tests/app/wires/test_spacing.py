"""Birds are drawn apart."""

import pytest

from baluarte.app.wires.spacing import in_order, spread


@pytest.mark.parametrize(
    ("places", "drawn"),
    [
        ([100, 300, 500], [100, 300, 500]),
        ([100, 100, 100], [100, 160, 230]),
        ([990, 1000, 1000], [870, 930, 1000]),
    ],
)
def test_only_those_that_overlap_are_moved_and_none_passes_the_end(places, drawn):
    assert spread(places, [60, 60, 80], 0, 1000) == drawn


def test_with_too_little_room_all_overlap_equally():
    assert spread([100] * 5, [60] * 5, 20, 100) == pytest.approx([20, 40, 60, 80, 100])


def test_birds_abreast_keep_their_order_until_one_really_overtakes():
    assert in_order([501, 500], shifts=[0, 80]) == [0, 1]
    assert in_order([560, 500], shifts=[0, 80]) == [1, 0]
