"""A form beyond the six, added by towers.toml alone."""

import pytest

from baluarte_rules import (
    Replay,
    campaign,
    check_content,
    decode_recording,
    encode_recording,
    record,
)
from tests.rules.campaign.scenario import Scenario, of, points

FIGURES = """
evolves_from = "base-evo"
damage = 150
range = 30
cadence_seconds = 3
cost = 100
build_seconds = 10
flight_seconds = 0.1
"""


def add(data_copy, form="test-form", entry=FIGURES):
    with (data_copy / "campaign/data/towers.toml").open("a") as file:
        file.write(f"\n[forms.{form}]{entry}")


def test_an_added_form_is_offered_and_fires(data_copy):
    add(data_copy)
    assert list(campaign.forms())[-1] == "test-form"
    s = Scenario()
    s.tower("base-evo", plot=1)
    assert s.match.options(1)[-1].id == "test-form"
    s.tower("test-form")
    s.enemy(at=75, health=1000, still=True)
    (hit,) = of(campaign.EnemyHit, s.until(campaign.EnemyHit))
    assert (hit.source.id, points(hit.damage)) == ("test-form", 150)


def test_its_recording_plays_once_the_form_is_gone(data_copy):
    file = data_copy / "campaign/data/towers.toml"
    six_forms = file.read_bytes()
    add(data_copy)
    s = Scenario()
    s.tower("test-form")
    file.write_bytes(six_forms)
    replay = Replay(decode_recording(encode_recording(record(s.match))))
    replay.run()
    assert replay.match.state.towers[0].form == "test-form"


@pytest.mark.parametrize(
    ("form", "parent", "said"),
    [
        ("plot", "base", "forms.plot: needs another id"),
        ("a_evo", "base", "forms.a_evo: needs another id"),
        ("test-form", "test-form", "forms.test-form.evolves_from: never leads back to a plot"),
    ],
)
def test_a_form_that_could_never_be_built_or_shown_is_a_problem(data_copy, form, parent, said):
    add(data_copy, form, FIGURES.replace("base-evo", parent))
    (problem,) = check_content()
    assert said in str(problem)
