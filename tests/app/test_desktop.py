"""The window's place, keys' names and gamepads' seats."""

import pytest

from baluarte.app.key_names import printed_name
from baluarte.app.siege.pad_seats import PadSeats
from baluarte.app.siege.roster import Seat
from baluarte.app.window_box import opening_box, was_sized_by_others

FULL_HD, TO_THE_RIGHT = (0, 0, 1920, 1080), (1920, 0, 1280, 1024)
PARTY = {0: Seat("keyboard", "Ana"), 1: Seat("gamepad", "Bea"), 2: Seat("gamepad", "Cruz")}


@pytest.mark.parametrize(
    ("room", "scale", "box"),
    [
        (FULL_HD, 1, (320, 180, 1280, 720)),
        ((0, 20, 1024, 580), 1, (0, 22, 1024, 576)),
        ((0, 0, 3840, 2160), 1, (640, 360, 2560, 1440)),
        ((0, 0, 2880, 1800), 2, (160, 180, 2560, 1440)),
    ],
)
def test_a_first_window_suits_the_screen(room, scale, box):
    assert opening_box(None, [room], scale) == box


def test_a_remembered_window_stays_on_a_screen():
    left = (2000, 50, 900, 700)
    assert opening_box(left, [FULL_HD, TO_THE_RIGHT]) == left
    assert opening_box(left, [FULL_HD]) == (510, 190, 900, 700)
    assert opening_box((1500, -40, 3000, 100), [FULL_HD]) == (0, 0, 1920, 360)


def test_a_size_is_left_alone_unless_it_was_only_cut_to_fit():
    assert was_sized_by_others((960, 540), FULL_HD)
    assert not was_sized_by_others((1280, 720), FULL_HD)
    assert not was_sized_by_others((1022, 575), (0, 0, 1022, 575))


@pytest.mark.parametrize(
    ("place", "label", "engine_name", "name"),
    [
        ("1", ord("&"), "Ampersand", "1"),
        ("M", ord(","), "Comma", ","),
        (";", ord("Ñ"), "Ñ", "Ñ"),
        (" ", ord(" "), "Space", "Space"),
        ("*", 4194433, "Kp Multiply", "Num *"),
    ],
)
def test_a_key_is_named_as_printed(place, label, engine_name, name):
    assert printed_name(ord(place), label, engine_name) == name


def seated(party, *presses):
    seats = PadSeats()
    seats.offer(party)
    for press in presses:
        seats.press(*press)
    return seats


def test_gamepads_sit_in_the_order_of_their_first_press():
    seats = seated(PARTY, (3,), (3,), (0,), (2,), (1,))
    seats.offer(dict(PARTY))
    assert [seats.seat_of(pad) for pad in range(4)] == [2, None, 0, 1]


def test_a_lone_player_may_pick_up_any_gamepad():
    assert seated({0: PARTY[0]}, (0,), (5,)).pad_of(0) == 5


def test_gamepads_that_come_back_with_each_others_numbers_keep_their_seats():
    seats = seated(PARTY, (0, "red"), (1, "blue"))
    seats.unplug(0)
    assert (seats.pad_of(1), seats.pad_of(2)) == (None, 1)
    seats.unplug(1)
    seats.press(0, "blue")
    seats.press(1, "red")
    assert (seats.pad_of(1), seats.pad_of(2)) == (1, 0)
