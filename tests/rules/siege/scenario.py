"""Sets a siege up for a test, in pixels and seconds."""

from msgspec.structs import replace

from baluarte_rules import siege
from baluarte_rules.siege import UNIT, Hold, Perks, SiegeMatch
from baluarte_rules.siege.eggs import lay_egg
from baluarte_rules.siege.zombies import put_on_road

# One straight road along y = 500, a wall north of it and a boulder south.
PLAIN = siege.geometry_from(
    {
        "portal": [100, 500],
        "tower": [1800, 500],
        "roads": [[[100, 500], [1800, 500]]],
        "boxes": [[600, 300, 40, 200]],
        "discs": [[1200, 750, 60]],
    }
)
RIGHT, DOWN, LEFT, UP = 0, 64, 128, 192
UNKILLABLE = 10**9


class Scenario:
    """Zombies have their plain health until a wave after the first begins."""

    def __init__(self, players=1, difficulty="normal", perks=None, boss="butcher", **gun):
        perks = [perks or Perks()] * players
        setup = siege.start("siege-yard", 1, difficulty, perks, boss, PLAIN).setup
        first, *later = setup.figures.waves
        self.figures = figures = replace(
            setup.figures,
            gun=replace(setup.figures.gun, **gun),
            waves=(replace(first, health_percent=100), *later),
            stages={},
        )
        self.match = SiegeMatch(replace(setup, figures=figures))
        self.state = self.match.state
        self.me = self.state.players[0]

    def stand(self, x, y, seat=0):
        self.state.players[seat].x, self.state.players[seat].y = x * UNIT, y * UNIT
        return self

    def zombie(self, x, kind="walker", health=None, is_still=False):
        """On the middle of the road."""
        track = self.match.land.tracks[0]
        left = track.at(0)[0] - x * UNIT
        zombie = put_on_road(self.match._field(), kind, 0, left)
        zombie.lane, (zombie.x, zombie.y), zombie.dx = 2, track.at(left), 1
        zombie.health = health or zombie.health
        zombie.stride *= not is_still
        return zombie

    def egg(self, x, y, milliseconds=1000):
        lay_egg(self.match._field(), x * UNIT, y * UNIT, milliseconds)

    def buy(self, command, seat=0):
        self.state.players[seat].gold += self.match.price(command, seat)
        assert self.match.apply(command, seat) is None

    def barricade(self, x):
        """One that holds already."""
        self.buy(siege.Build(x, 500, "barricade"))
        self.state.barricades[-1].work_left = 0
        return self.state.barricades[-1]

    def turret(self, x, y, level=1, seat=0, kind="rapid"):
        """One that is up already."""
        self.buy(siege.Build(x, y, kind), seat)
        for _ in range(level - 1):
            self.buy(siege.Upgrade(len(self.state.turrets) - 1), seat)
        self.state.turrets[-1].work_left = 0
        return self.state.turrets[-1]

    def boss(self):
        """Skips the waves, and returns the boss's body."""
        self.state.wave = self.state.waves_cleared = siege.WAVES
        for seat in range(len(self.state.players)):
            self.match.apply(siege.Ready(), seat)
        self.match.take_events()
        return self.match.boss_body

    def shoot(self, aim):
        self.match.apply(Hold(aim=aim, fire=True))

    def run(self, seconds, kind=object):
        """The events of that kind."""
        events = [event for _ in range(round(seconds * 60)) for event in self.match.step()]
        return [event for event in events if isinstance(event, kind)]
