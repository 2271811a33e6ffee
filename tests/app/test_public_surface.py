import json
from pathlib import Path

import pytest

from tests.public_surface import breaks, surface

FIXTURES = Path(__file__).parents[1] / "fixtures"
START = {
    "positional": ["stage", "seed"],
    "keywords": ["fast"],
    "defaults": {"seed": 1, "fast": None},
}


def test_all_that_was_released_can_still_be_called_as_it_was():
    released = json.loads((FIXTURES / "public-surface-0.1.0.json").read_bytes())
    assert breaks(released, surface()) == []


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"positional": ["seed", "stage"]}, "its parameters no longer begin with stage, seed"),
        ({"positional": ["stage", "seed", "pack"]}, "the new pack has no default"),
        ({"keywords": ["fast", "pack"]}, "the new pack has no default"),
        ({"keywords": []}, "fast is gone"),
        ({"defaults": {"seed": 2, "fast": None}}, "the default of seed has changed"),
        ({"defaults": {"seed": 1}}, "the default of fast has changed"),
    ],
)
def test_each_kind_of_break_is_found(change, cause):
    assert breaks({"start": START}, {"start": START | change}) == [f"start: {cause}"]


def test_a_lost_name_or_id_is_found_and_an_addition_is_no_break():
    old = {"start": START, "IDS": {"values": ["a", "b"]}}
    assert breaks(old, {"IDS": {"values": ["a"]}}) == ["IDS: b is gone", "start is gone"]
    wider = {"positional": ["stage", "seed", "pack"], "defaults": START["defaults"] | {"pack": 0}}
    assert breaks(old, {"start": START | wider, "IDS": {"values": [*"abc"]}, "new": {}}) == []
