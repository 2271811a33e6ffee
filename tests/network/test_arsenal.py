"""The shop's weapons, dodging and abilities over a pretend network."""

import pytest

from baluarte.app.siege.network.vetting import vetted
from baluarte.app.siege.session import TriggerPulled
from baluarte_rules import siege
from baluarte_rules.siege import Buy, Dodge, Equip, Hold, ShotFired, UseAbility
from tests.network.table import Table, roster_of
from tests.network.test_bad_host import a_zombie, snapshot, tell
from tests.network.test_playing import BAD_LINE, LEFT


def rich_table(*guests, cleared=0, **line):
    """Everyone starts with plenty of gold. The guests learn of it from a snapshot."""
    table = Table(roster_of("Hana"), **line)
    for names in guests:
        table.join(*names)
    state = table.begin().match.state
    state.wave = state.waves_cleared = cleared
    for player in state.players:
        player.gold = 2000
    table.run(3)
    return table


def test_every_weapon_keeps_one_hash_on_a_bad_line_and_every_state_passes_the_vetting():
    table = rich_table(["Gus", "Gil"], ["Ida"], cleared=6, **BAD_LINE)
    host, seen = table.host.session, set()
    for side in (table.host, *table.guests):
        for seat in side.session.local_seats:
            for item in (siege.GUNS[seat], "grenade"):
                assert side.session.order_for(seat, Buy(item)) is None

    def play():
        for side in (table.host, *table.guests):
            for seat in side.session.local_seats if host.match.tick % 120 == 0 else ():
                orders = Equip(siege.GUNS[seat]), Dodge(LEFT), UseAbility(), siege.Throw(900, 800)
                side.session.order_for(seat, orders[host.match.tick // 120 % 4])
        table.play(but=Equip)
        for event in table.events[table.guests[0]]:
            seen.add(type(event).__name__)
            if isinstance(event, ShotFired) and event.zombie and event.turret is None:
                seen.add(host.match.state.players[event.player].gun)
            elif isinstance(event, siege.ShellLanded):
                seen.add(event.shell.kind)
        if host.match.tick % 120 == 0:
            assert vetted(host.state_for_guests(), host.match).tick == host.match.tick

    wanted = {*siege.GUNS, "mortar", "grenade", "FrostPulsed", "BarricadeChanged"}
    wanted |= {"Dodged", "AbilityUsed", "ZombieLeapt", "EggLaid"}
    table.until(lambda: seen >= wanted, 90, play)
    assert all(table.agree(guest) and guest.session.restorations == 1 for guest in table.guests)


def test_a_dodge_shows_on_the_same_tick_never_jerks_back_and_cannot_be_doubled():
    table = rich_table(["Gus"], delay=0.1)
    session = table.guests[0].session
    places = [session.place_of(1)]
    assert [session.order_for(1, Dodge(5)) for _ in range(2)] == [None, "not-ready"]
    table.tick()
    assert session.is_dodging(1) and session.order_for(1, Dodge(5)) == "not-ready"
    table.run(1, lambda: places.append(session.place_of(1)))
    assert places[1][1] > places[0][1] and places == sorted(places)
    assert places[-1] == table.host.session.place_of(1) and not session.is_dodging(1)


@pytest.mark.parametrize("gun", siege.GUNS)
def test_each_gun_flashes_once_for_each_shot(gun):
    table = rich_table(["Gus"], delay=0.1)
    (guest,), seen = table.guests, []
    guest.session.order_for(1, Buy(gun))
    table.run(1)
    for seconds, hold in ((8, Hold(fire=True)), (1, Hold())):
        guest.session.hold(1, hold)
        table.run(seconds, lambda: seen.extend(table.events[guest]))
    shots = sum(isinstance(event, ShotFired) and not event.is_extra for event in seen)
    assert seen.count(TriggerPulled(1)) == shots > guest.session.match.gun_of(1).magazine


_SHELL = {"id": 1, "kind": "mortar", "from_x": 0, "from_y": 0, "x": 0, "y": 0, "radius": 1}
_SHELL |= {"thrown_at": 0, "lands_at": 9, "damage": 1, "owner": 0}
_BARRICADE = {"id": 1, "owner": 0, "x": 0, "y": 0, "angle": 0, "health": 1, "work_left": 0}
LIES = {
    "a gun not owned": lambda s: s["players"][1].update(guns={}, drawn="rifle"),
    "no such level of a gun": lambda s: s["players"][1].update(guns={"rifle": 4}, drawn=None),
    "endless grenades": lambda s: s["players"][1].update(grenades=4),
    "nobody's shell": lambda s: s.update(shells=[_SHELL | {"owner": 2}]),
    "a shell with no flight": lambda s: s.update(shells=[_SHELL | {"lands_at": 0}]),
    "nobody's barricade": lambda s: s.update(barricades=[_BARRICADE | {"owner": 2}]),
    "a field of barricades": lambda s: s.update(barricades=[_BARRICADE] * 5),
    "a surge on no road": lambda s: s["surges"][0].update(routes=[]),
    "nobody's fire": lambda s: a_zombie(s).update(burnt_by=2),
    None: lambda s: s.update(shells=[_SHELL], barricades=[_BARRICADE]),
}


@pytest.mark.parametrize("lie", LIES)
def test_a_guest_leaves_a_host_that_lies_about_the_weapons(lie):
    table = Table()
    table.join("Gus")
    host = table.begin()
    for seat in (0, 1):
        host._give(seat, siege.Ready())
    table.until(lambda: host.match.state.zombies)
    assert tell(table, snapshot(table, LIES[lie])) == ("bad-host" if lie else None)
