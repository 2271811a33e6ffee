"""Small battles on a straight road, with today's figures for towers, enemies and summons."""

from msgspec.structs import replace

from baluarte_rules.campaign import (
    HEALTH_SCALE,
    TICKS_PER_SECOND,
    WEIGHTS,
    Build,
    CallWave,
    CampaignMatch,
    Enemy,
    Group,
    Source,
    Spell,
    SpellBurst,
    Summon,
    Wave,
    geometry_from_units,
    stage_setup,
    to_point,
)

# An enemy that has walked D units stands at (D, 30). Plot 0 is 6 from the road at x = 50.
ROAD = geometry_from_units(
    core=(124, 30),
    plots=[(50, 36), (50, 24), (120, 36)],
    circles=[(60, 50), (70, 50), (0, 50), (80, 50)],
    routes={"main": [(0, 30), (120, 30)], "side": [(40, 28), (120, 28)]},
)
END = 120
FOREVER = 10**9


def ticks(seconds):
    return round(seconds * TICKS_PER_SECOND)


def points(health):
    return health / HEALTH_SCALE


def wave(count=1, weight="light", spacing=1, rest=10, route=0, at=0):
    group = Group(WEIGHTS.index(weight), route, count, ticks(at), ticks(spacing))
    return Wave((group,), ticks(rest))


def of(kind, events):
    return [event for event in events if isinstance(event, kind)]


class Scenario:
    def __init__(self, stage="forest-1", summons=(), seed=1, xp=10_000, waves=None, **changes):
        geometry = changes.pop("geometry", ROAD)
        setup = stage_setup(stage, seed, "normal", summons)
        waves = tuple(waves or [wave()])
        self.match = CampaignMatch(
            replace(setup, geometry=geometry, start_xp=xp, waves=waves, **changes)
        )

    @property
    def state(self):
        return self.match.state

    def do(self, command):
        assert self.match.apply(command) is None
        return self.match.take_events()

    def refused(self, command):
        """The reason, having checked that the refusal changed nothing."""
        before = (self.match.hash(), self.match.log)
        reason = self.match.refusal(command)
        assert reason is not None
        assert self.match.apply(command) == reason
        assert (self.match.hash(), self.match.log) == before
        assert self.match.take_events() == []
        return reason

    def run(self, seconds):
        return [event for _ in range(ticks(seconds)) for event in self.match.step()]

    def until(self, kind, seconds=600):
        """The events of the first tick that has one of this kind."""
        for _ in range(ticks(seconds)):
            if of(kind, events := self.match.step()):
                return events
        raise AssertionError(f"no {kind.__name__} within {seconds} s")

    def call_wave(self):
        return self.do(CallWave())

    def tower(self, form, plot=0):
        """Builds up to `form` and waits for it."""
        figures = self.match.setup.forms[form]
        if figures.parent:
            self.tower(figures.parent, plot)
        self.do(Build(plot, form))
        self.run(figures.build_ticks / TICKS_PER_SECOND)
        return self.state.towers[plot]

    def enemy(self, at, weight="light", health=None, still=False, route=0):
        """Puts an enemy `at` units along a route. A still one is frozen for good."""
        kind = WEIGHTS.index(weight)
        self.state.next_id += 1
        enemy = Enemy(self.state.next_id, kind, route, self.match.setup.enemies[kind].health)
        enemy.distance = round(at * 100)
        enemy.frozen_until = FOREVER if still else 0
        if health is not None:
            enemy.health = health * HEALTH_SCALE
        self.state.enemies[enemy.id] = enemy
        return enemy

    def summon(self, name=None, circle=0, pin=None):
        slot = self.state.bar.index(name) if name else 0
        return self.do(Summon(slot, circle, pin and to_point(*pin)))

    def strike(self, name, enemy):
        """Has one spell of this summon burst on the enemy in the next tick."""
        now = self.match.tick
        aim = self.match.place_of(enemy)
        self.state.spells.append(Spell(0, Source("summon", name, 0), aim, now, now + 1))
        return [event for event in self.match.step() if not isinstance(event, SpellBurst)]
