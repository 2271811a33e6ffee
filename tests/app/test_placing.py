"""Where an overlay goes, and how a number is written."""

import random

import pytest

from baluarte.app.numbers import tied_to_units, written
from baluarte.app.placing import Box, clearest_place, hidden_by

ROOM = Box(0, 0, 800, 480)


def test_a_panel_stays_at_home_or_moves_no_further_than_it_must():
    home = Box(300, 200, 200, 40)
    assert clearest_place(home, ROOM, [Box(0, 0, 800, 100)]) == home
    assert clearest_place(home, ROOM, [Box(0, 100, 800, 108)]) == home._replace(y=208)
    assert clearest_place(home, ROOM, [Box(490, 0, 50, 480)]) == home._replace(x=290)


def test_with_no_clear_place_it_hides_what_matters_least():
    things = [Box(0, 0, 800, 400, weight=8), Box(0, 400, 800, 80)]
    assert clearest_place(Box(0, 0, 200, 40), ROOM, things).y >= 400


@pytest.mark.parametrize("seed", range(20))
def test_a_clear_place_is_found_whenever_there_is_one(seed):
    draw = random.Random(seed)
    gap = Box(draw.randrange(580), draw.randrange(420), 220, 60)
    things = [Box(draw.randrange(800), draw.randrange(480), 60, 60) for _ in range(150)]
    things = [each for each in things if not hidden_by(gap, [each])]
    place = clearest_place(Box(-50, 500, 200, 40), ROOM, things)
    assert hidden_by(place, things) < 400 and hidden_by(place, [ROOM]) == 200 * 40


@pytest.mark.parametrize(
    ("value", "english", "spanish"),
    [
        (13528, "13,528", "13.528"),
        (1234567.0, "1,234,567", "1.234.567"),
        (1200.5, "1,200.5", "1.200,5"),
        (100.0, "100", "100"),
        (0.666, "0.67", "0,67"),
        (-0.001, "0", "0"),
        (-2000, "\N{MINUS SIGN}2,000", "\N{MINUS SIGN}2.000"),
    ],
)
def test_each_language_has_one_way_to_write_a_number(value, english, spanish):
    assert (written(value, ",", "."), written(value, ".", ",")) == (english, spanish)


def test_a_number_stays_on_the_line_of_its_unit():
    assert tied_to_units("4 s, {cost} XP and 2 stars") == "4\xa0s, {cost}\xa0XP and 2 stars"
