"""Two real games, joined through their menus over ENet on loopback."""

import re
from pathlib import Path

import pytest

from baluarte.app.siege.roster import Survivor, open_roster
from tests.engine_log import assert_clean
from tests.network.relay import LOOPBACK, Relay, open_socket
from tests.network.table import roster_of
from tests.scenes.driver import Game

PACE = 8
WAVE_SECONDS = 180
LEFT_STICK_X, LEFT_TRIGGER, RIGHT_TRIGGER = 0, 4, 5


class Player(Game):
    probe = Path(__file__).with_name("probe.gd")
    real_time = True

    def fill(self, field, text):
        self.click(field)
        assert self.look(type=text)[field].text == text

    def join(self, port, code, by_gamepad=False):
        """A gamepad goes over the panel's own keys, erasing the last character on its way."""
        self.click("Join")
        self.fill("Address", f"{LOOPBACK}:{port}")
        self.fill("Code", code)
        if by_gamepad:
            assert (
                self.pad("down", "down", "down", "right", "right", "right").focused.name == "Erase"
            )
            assert self.pad("a")["Code"].text == code[:-1]
            self.pad("down", "a")
        else:
            self.click("Connect")

    def hashes(self):
        return dict(re.findall(r"wave (\d+) cleared at (tick \d+, hash \w+)", self.log))

    def udp_sockets(self):
        """The local address of each, as the kernel writes it."""
        process = Path(f"/proc/{self.process.pid}")
        own = {str(each.readlink()) for each in (process / "fd").iterdir() if each.is_symlink()}
        tables = [table for table in (process / "net/udp", process / "net/udp6") if table.exists()]
        rows = [row.split() for table in tables for row in table.read_text().splitlines()[1:]]
        return [row[1] for row in rows if f"socket:[{row[9]}]" in own]


@pytest.fixture
def start_player(engine, blank_project, display, tmp_path):
    """Starts a game with stored data of its own, and opens Siege's lobby."""
    games = []

    def start(name, left, bots=0):
        home = tmp_path / name
        if not home.exists():
            survivors = {name: Survivor(auto_aim=True)}
            open_roster(home).update(lambda _: roster_of(name, bots=bots, survivors=survivors))
        env = {"BALUARTE_HOME": str(home), "PROBE_LEFT": str(left)}
        games.append(Player(engine, blank_project, display, tmp_path / str(len(games)), env=env))
        games[-1].click("Siege")
        games[-1].wait_for_scene("lobby")
        return games[-1]

    yield start
    for game in games:
        game.kill()


def finish_a_wave(host, guest):
    """Hurries both games until each has seen the same new wave end, and compares their states."""
    before = set(host.hashes())

    def shared():
        return (host.hashes().keys() & guest.hashes().keys()) - before

    for game in (guest, host):
        game.wait_for_scene("siege_yard")
        game.wait_until(lambda screen: "Notice" not in screen)
    guest.tilt(LEFT_STICK_X, -1)
    guest.tilt(LEFT_STICK_X, 0)
    for game in (guest, host):
        game.tilt(RIGHT_TRIGGER, 1)
        game.pad("y")
        game.look(pace=PACE)
    guest.wait_until(lambda s: shared() or "The tower fell" in s.text, WAVE_SECONDS, every=0.3)
    assert shared()
    for game in (host, guest):
        game.look(pace=1)
    assert all(host.hashes()[wave] == guest.hashes()[wave] for wave in shared())
    assert "adrift" not in guest.log


def shop(host, guest):
    """The shotgun and a grenade leave 5 gold."""
    guest.wait_until(lambda screen: "Notice" not in screen)
    guest.pad("right")
    guest.click("Shotgun/.../Buy")
    guest.click("Grenade/.../Buy")
    host.wait_until(lambda screen: screen["Seat2/.../Gold"].text == "5")
    assert "Seat2/.../Ability" in host.look() and "Seat2/.../GrenadesIcon" in host.look()
    guest.click("Done")


def dodge_throw_and_use_the_ability(host, guest):
    guest.wait_for_scene("siege_yard")
    guest.wait_until(lambda screen: "Notice" not in screen)
    guest.tilt(LEFT_TRIGGER, 1)
    guest.tilt(LEFT_TRIGGER, 0)

    def has_none_left(screen):
        guest.pad("rb", "l3")
        return "Seat2/.../Ability" not in screen and "Seat2/.../GrenadesIcon" not in screen

    host.wait_until(has_none_left)


def find_the_listed_room(host, guest, port):
    guest.click("Join")
    assert guest.wait_for("NoRooms") and guest.udp_sockets() == []
    guest.click("LookOnComputer")
    (listening,) = guest.udp_sockets()
    assert listening.startswith("0100007F:") and "Hana" not in guest.wait(1.5).text
    host.click("Announce")
    guest.wait_until(lambda screen: "Hana" in screen.text)
    screen = guest.click("RoomCard")
    assert (screen["Address"].text, screen["Code"].text) == (f"{LOOPBACK}:{port}", "")


def paste_the_invitation(host, guest, port, code):
    assert host.click("Copy")["Copy"].text == "Copied!"
    guest.click("Join")
    guest.fill("Address", f"baluarte:{code}@")
    assert "cut short" in guest.click("Connect").text
    screen = guest.click("Paste")
    assert (screen["Address"].text, screen["Code"].text) == (f"{LOOPBACK}:{port}", code)
    guest.click("Cancel")


def test_two_games_finish_waves_with_one_hash_directly_on_a_bad_line_and_after_a_crash(
    start_player, tmp_path
):
    host, guest = start_player("Hana", 0, bots=3), start_player("Gus", 960)
    with open_socket() as spare:
        port = spare.getsockname()[1]
    host.click("Host")
    assert host.click("ThisComputer")["ThisComputer"].pressed
    host.fill("Port", str(port))
    assert host.udp_sockets() == guest.udp_sockets() == []
    host.click("Open")
    code = host.wait_for("RoomCode")["RoomCode"].text
    (listening,) = host.udp_sockets()
    assert listening.endswith(f"0100007F:{port:04X}")

    find_the_listed_room(host, guest, port)
    guest.fill("Code", "AAAAAA" if code != "AAAAAA" else "CCCCCC")
    guest.click("Connect")
    guest.wait_until(lambda screen: "not the room's code" in screen.text)
    guest.click("ok")
    paste_the_invitation(host, guest, port, code)
    guest.join(port, code + "A", by_gamepad=True)
    for game, marks in ((host, ["You, the host"]), (guest, ["Host", "You"])):
        screen = game.wait_until(lambda screen: "Gus" in screen.text and "Hana" in screen.text)
        assert [each.text for each in screen.all("Mark") if each.text] == marks
    host.click("Begin")
    guest.wait_for_scene("siege_yard")
    guest.look(pester=port)
    assert "connection: malformed" in host.log and "connection: oversized" in host.log
    shop(host, guest)
    finish_a_wave(host, guest)

    with Relay(port, delay=0.1, loss=0.05) as relay:
        guest.kill()
        assert_clean(guest.log)
        screen = host.wait_until(lambda screen: "A bot is playing for Gus" in screen.text)
        assert code in screen.text and not any(n in screen for n in ("Pause", "Speed", "Rewind"))
        host.look(unfocus=True)
        assert "Paused" not in host.pad("select")
        guest = start_player("Gus", 960)
        guest.join(relay.port, code.lower())
        dodge_throw_and_use_the_ability(host, guest)
        finish_a_wave(host, guest)
        assert "restored at tick" in guest.log and relay.lost > 5

        host.close()
        guest.wait_until(lambda screen: "still count towards your level" in screen.text)
    guest.click("ok")
    guest.wait_for_scene("lobby")
    assert guest.udp_sockets() == []
    guest.close()
    survivors = open_roster(tmp_path / "Gus").value.survivors
    assert list(survivors) == ["Gus"] and survivors["Gus"].record.waves["normal"] >= 2
