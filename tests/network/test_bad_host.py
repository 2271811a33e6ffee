"""Whatever a host sends, a guest plays on or leaves with a reason."""

import random
from functools import cache

import pytest
from msgspec import msgpack
from msgspec.structs import replace

from baluarte.app.siege.network import messages
from baluarte.app.siege.network.limits import FRAMES_KEPT
from baluarte.app.siege.network.messages import Frame, Frames, Person, Restore
from baluarte.app.siege.network.vetting import vetted
from baluarte_rules import advance, mode_of
from baluarte_rules.siege import BOSSES, WAVES, Perks, Ready, start, usual_perks
from tests.network.table import Table


@pytest.fixture
def table():
    table = Table()
    table.join("Gus")
    host = table.begin()
    table.until(lambda: host.match.state.turrets, each_tick=table.play)
    host.order_for(0, Ready())
    table.guests[0].session.order_for(1, Ready())
    table.until(lambda: host.match.state.zombies)
    return table


def tell(table, *sayings):
    (peer,) = table.end.routes
    for saying in sayings:
        data = saying if isinstance(saying, bytes) else messages.encode(saying)
        table.end.send(peer, data, reliable=True)
    table.run(0.1)
    return table.guests[0].ending


def snapshot(table, change):
    state = msgpack.decode(table.host.session.state_for_guests())
    change(state)
    return Restore(1, msgpack.encode(state))


def a_zombie(state):
    return next(iter(state["zombies"].values()))


def begin(table, **changes):
    return replace(table.guests[0].session.begin, **changes)


LIES = {
    "noise": lambda _: [b"\xc1"],
    "too much": lambda _: [bytes(messages.MAX_HOST_BYTES + 1)],
    "a flood": lambda _: [Frames(1, 0, (), 0, ())] * 2000,
    "a flood of snapshots": lambda t: [snapshot(t, len)] * 30,
    "a flood of matches": lambda t: [begin(t, match=n) for n in range(2, 9)],
    "an unknown stage": lambda t: [begin(t, stage="../../menus/title")],
    "no seat": lambda t: [begin(t, yours=())],
    "a seat that is not there": lambda t: [begin(t, yours=(3,))],
    "a player who never came": lambda t: [begin(t, people=(Person("Zoe", Perks()),) * 2)],
    "one player twice": lambda t: [
        begin(t, people=(Person("Gus", Perks()),) * 2, yours=(0, 1)),
    ],
    "a short frame": lambda _: [Frames(1, 0, (), 0, (Frame((), (), ""),))],
    "an absent stranger": lambda _: [Frames(1, 0, (3,), 0, ())],
    "no state": lambda _: [Restore(1, b"\x80")],
    "no players": lambda t: [snapshot(t, lambda s: s.update(players=[]))],
    "endless spawning": lambda t: [snapshot(t, lambda s: s.update(spawned=-(10**12)))],
    "a win from nowhere": lambda t: [snapshot(t, lambda s: s.update(outcome="won"))],
    "a thousand waves": lambda t: [snapshot(t, lambda s: s.update(waves_cleared=1000))],
    "kills from nowhere": lambda t: [snapshot(t, lambda s: s["players"][1].update(kills=9000))],
    "no such road": lambda t: [snapshot(t, lambda s: a_zombie(s).update(route=7))],
    "no such turret": lambda t: [snapshot(t, lambda s: s["turrets"][0].update(level=7))],
}


@pytest.mark.parametrize("lie", LIES)
def test_a_guest_leaves_a_host_that_lies(table, lie):
    assert tell(table, *LIES[lie](table)) == "bad-host"


def test_an_honest_snapshot_is_taken(table):
    assert tell(table, snapshot(table, len)) is None
    assert table.guests[0].session.restorations == 1 and table.agree(table.guests[0])


def test_frames_without_end_are_not_hoarded(table):
    session = table.guests[0].session
    first, batch = session.match.tick, (Frame((), (0, 0), ""),) * messages.MAX_FRAMES
    for number in range(50):
        session.accept(Frames(1, 0, (), first + number * len(batch), batch))
    assert session.inputs().has_tick - first <= FRAMES_KEPT + len(batch)


@cache
def boss_fight(boss):
    """The states of a real fight, which begins at the last break."""
    match = start("siege-crossroads", 1, "normal", [usual_perks(20)] * 2, boss)
    match.state.wave = match.state.waves_cleared = WAVES
    bots = [mode_of("siege-yard").bot("expert", 1, seat) for seat in range(2)]
    moments = []
    while match.outcome is None:
        advance(match, *bots)
        if match.tick % 20 == 0 or match.outcome:
            moments.append(match.fork())
    return moments


@pytest.mark.parametrize("boss", BOSSES)
def test_every_true_state_of_a_boss_fight_passes_the_vetting(boss):
    for match in boss_fight(boss):
        assert vetted(match.snapshot().state, match) == match.state
    assert match.state.boss.moves_made > 2


def numbers_in(value):
    items = value.items() if isinstance(value, dict) else enumerate(value)
    for key, each in items:
        if isinstance(each, dict | list):
            yield from numbers_in(each)
        elif type(each) is int:
            yield value, key


def test_no_wrong_number_in_a_snapshot_makes_a_guest_fail():
    luck, endings = random.Random(1), set()
    fight = [match.snapshot().state for match in boss_fight("broodmother")]
    for _ in range(80):
        table = Table()
        table.host.roster = replace(table.host.roster, boss="broodmother")
        guest = table.join("Gus")
        table.begin("siege-crossroads")
        state = msgpack.decode(luck.choice(fight))
        holder, key = luck.choice(list(numbers_in(state)))
        holder[key] = luck.choice([-(2**62), -1, 0, 5, 4097, 150_000, 2**39, 2**63])
        frames = Frames(1, 0, (), max(0, state["tick"]), (Frame((), (0, 0), ""),) * 60)
        table.end.send(
            *table.end.routes, messages.encode(Restore(1, msgpack.encode(state))), reliable=True
        )
        table.end.send(*table.end.routes, messages.encode(frames), reliable=True)
        guest.receive(table.now)
        guest.session.run(60)
        guest.receive(table.now)
        endings.add(guest.ending)
    assert endings == {None, "bad-host"}
