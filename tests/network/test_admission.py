"""Who the host lets in, and that a guest who misbehaves harms nobody else."""

import tomllib
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import msgpack
from msgspec.structs import replace

from baluarte.app.siege.network import identity, messages
from baluarte.app.siege.network.link import Address, parse_address
from baluarte.app.siege.network.messages import Inputs, Step, pack, unpack
from baluarte_rules.siege import Build, Hold, Ready, current_figures, walked
from tests.network.table import ScriptedGuest, Table, roster_of

WALK = pack(Hold(9))


def steps(*each, first=1, has_tick=0):
    return Inputs(1, has_tick, False, first, each)


def raw_step(holds=(), orders=()):
    return msgpack.encode(["inputs", 1, 0, False, 1, [[holds, orders]]])


def test_a_wrong_code_is_refused_and_learns_nothing_of_the_room():
    table = Table()
    stranger = ScriptedGuest(table).hello(code="AAAAAÑ")
    assert stranger.farewell == "wrong-code" and len(stranger.heard) == 1
    assert table.host.guest_count == 0


def test_guessing_bars_that_address_for_a_minute_even_with_the_right_code():
    table = Table()
    endings = [table.join("Gus", code="WRONG").ending for _ in range(6)]
    assert endings == ["wrong-code"] * 5 + ["too-many-tries"]
    assert table.join("Gus").ending == "too-many-tries"
    assert table.join("Ida").ending is None
    table.run(61)
    assert table.join("Gus").ending is None


def test_guessing_from_many_addresses_bars_newcomers_but_not_a_guest_coming_back():
    table = Table()
    guest = table.join("Gus")
    host = table.begin()
    endings = [table.join("Eve", code="WRONG", address=f"a{n}").ending for n in range(51)]
    assert endings == ["wrong-code"] * 50 + ["too-many-tries"]
    table.cut.add("Gus")
    table.run(16)
    table.cut.clear()
    table.run(8)
    assert guest.ending is None and host.away == ()


def test_another_version_is_told_the_hosts_whatever_else_its_hello_holds():
    stranger = ScriptedGuest(Table()).say(["hello", "9.0.0+future", {"new": "fields"}, 7])
    assert stranger.farewell == "version"
    assert stranger.heard[0].version == identity.version()


def test_the_version_is_the_releases_and_changes_with_the_figures(monkeypatch):
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text("utf-8"))
    usual = identity.version()
    assert usual.startswith(project["project"]["version"] + "+")
    monkeypatch.setattr(identity, "current_figures", lambda: replace(current_figures(), break_ms=1))
    assert identity.version() != usual


def test_a_fifth_player_is_refused_however_they_come():
    table = Table(roster_of("Hana", "Hugo"))
    first = table.join("Gus")
    assert table.join("Ida", "Ivo").ending == "full"
    second = table.join("Ida")
    second.roster = roster_of("Ida", "Ivo")
    table.run(1)
    assert (first.ending, second.ending) == (None, "full")
    table.host.roster = roster_of("Hana", "Hugo", "Hal", "Hope")
    table.run(1)
    assert first.ending == "full"


def test_connections_that_say_nothing_are_few_and_soon_dropped():
    table = Table()
    strangers = [ScriptedGuest(table) for _ in range(6)]
    assert [each.farewell for each in strangers] == [None] * 4 + ["flooding"] * 2
    table.run(5)
    assert [each.farewell for each in strangers[:4]] == ["silent"] * 4


def test_a_host_that_never_answers_is_unreachable():
    table = Table()
    table.cut.add("host")
    assert table.join("Gus").ending == "unreachable"


@pytest.mark.parametrize(
    "person", [["", {}], ["a\nb", {}], ["x" * 15, {}], ["Pip", {"damage": 40, "magazine": 1}]]
)
def test_an_impossible_player_is_refused(person):
    table = Table()
    hello = ["hello", identity.version(), table.host.code, bytes(16), [person]]
    assert ScriptedGuest(table).say(hello).farewell == "malformed"


MISDEEDS = {
    "another's hold": ("not-your-seat", [steps(Step(((1, WALK),), ()))]),
    "the host's order": ("not-your-seat", [steps(Step((), ((0, Build(700, 180)),)))]),
    "nothing": ("malformed", [b""]),
    "noise": ("malformed", [b"\xc1\xff\x00"]),
    "deep nesting": ("malformed", [b"\x91" * 4000]),
    "an extension type": ("malformed", [msgpack.encode(msgpack.Ext(1, b"object"))]),
    "a host's message": ("malformed", [messages.Restore(1, b"")]),
    "a hold out of range": ("malformed", [raw_step(holds=[[2, 10**6]])]),
    "a float": ("malformed", [raw_step(orders=[[2, {"do": "build", "x": 0.5, "y": 1}]])]),
    "a tick to come": ("malformed", [steps(has_tick=10**6)]),
    "a step past counting": ("malformed", [steps(Step((), ()), Step((), ()), first=2**31)]),
    "too much": ("oversized", [bytes(messages.MAX_GUEST_BYTES + 1)]),
    "too many messages": ("flooding", [steps()] * 2000),
    "too many orders": ("flooding", [steps(*[Step((), ((2, Ready()),) * 4)] * 20)]),
}


@pytest.mark.parametrize("misdeed", MISDEEDS)
def test_a_guest_that_misbehaves_is_dropped_and_the_match_goes_on(misdeed):
    reason, sayings = MISDEEDS[misdeed]
    table = Table()
    guest, scripted = table.join("Gus"), ScriptedGuest(table).hello()
    scripted.say(steps())
    host = table.begin()
    assert scripted.farewell is None
    for saying in sayings:
        scripted.say(saying)
    assert scripted.farewell == reason
    table.run(1)
    assert host.away == (2,) and {order.player for order in host.match.log} == {2}
    assert guest.ending is None and table.agree(guest)


def test_sending_steps_faster_walks_no_faster():
    table = Table()
    scripted = ScriptedGuest(table).hello().say(steps())
    host = table.begin()
    fair = host.place_of(1)
    for burst in range(20):
        scripted.say(steps(*[Step(((1, WALK),), ())] * 50, first=1 + 50 * burst))
        table.tick()
        fair = walked(host.match, 1, *fair, 9)
    assert host.place_of(1) == fair


def test_asking_for_snapshots_without_end_gets_one_a_second():
    table = Table()
    scripted = ScriptedGuest(table).hello().say(steps())
    table.begin()
    table.run(3.5, lambda: scripted.say(Inputs(1, 0, True, 1, ())))
    assert scripted.farewell is None
    assert sum(isinstance(each, messages.Restore) for each in scripted.heard) == 4


@settings(max_examples=150, deadline=None, derandomize=True)
@given(st.integers(0, 200), st.binary(min_size=1, max_size=3))
def test_a_damaged_message_never_troubles_the_host(at, damage):
    table = Table()
    scripted = ScriptedGuest(table).hello().say(steps())
    host = table.begin()
    data = messages.encode(steps(Step(((1, WALK),), ((1, Build(700, 180)),))))
    at %= len(data)
    scripted.say(data[:at] + damage + data[at + len(damage) :])
    table.run(0.1)
    assert host.match.tick == 7 and all(order.player == 1 for order in host.match.log)


@given(st.builds(Hold, st.integers(0, 16), st.integers(0, 255), st.booleans(), st.booleans()))
def test_every_hold_survives_packing(hold):
    assert unpack(msgpack.decode(msgpack.encode(pack(hold)), type=messages.PackedHold)) == hold


def test_codes_are_read_as_people_type_them():
    code = identity.new_code()
    assert identity.parse_code(f" {code[:3].lower()}-{code[3:]} ") == code
    assert [identity.parse_code(each) for each in ("", "ACDEF", "ACDEF0")] == [None] * 3


@pytest.mark.parametrize(
    ("text", "address"),
    [
        (" 127.0.0.1 ", Address("127.0.0.1")),
        ("127.0.0.1:5000", Address("127.0.0.1", 5000)),
        ("::1", Address("::1")),
        ("[::1]:5000", Address("::1", 5000)),
        ("LocalHost:5000", Address("localhost", 5000)),
        *[(bad, None) for bad in ("", "*", "a b", "127.0.0.999", "a:", "a:80", "a:70000", "[a")],
    ],
)
def test_addresses_are_read_as_people_type_them(text, address):
    assert parse_address(text) == address
    assert address is None or parse_address(str(address)) == address
