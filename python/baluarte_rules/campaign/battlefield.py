"""What each mechanic works on: the figures, the state, the tables and the events so far."""

from collections.abc import Iterable, Iterator, Sequence

from baluarte_rules.campaign.crowd import Crowd
from baluarte_rules.campaign.events import EnemySpawned, TowerSilenced
from baluarte_rules.campaign.hooks import PULSE_TICKS, Behaviour
from baluarte_rules.campaign.ids import Magic
from baluarte_rules.campaign.magic_stats import MagicFigures
from baluarte_rules.campaign.state import CampaignState, Enemy, Tower
from baluarte_rules.campaign.stats import CampaignSetup, EnemyKind
from baluarte_rules.campaign.tables import Armament, Tables
from baluarte_rules.campaign.talents import Presence
from baluarte_rules.campaign.units import Point, squared_distance
from baluarte_rules.kernel.contract import Event


class Battlefield:
    """Made anew for each command and each half of a tick, so it never outlives a restore."""

    __slots__ = ("_crowd", "_hidden", "events", "setup", "state", "tables", "tracks")

    def __init__(
        self, setup: CampaignSetup, state: CampaignState, tables: Tables, events: list[Event]
    ) -> None:
        self.setup = setup
        self.state = state
        self.tables = tables
        self.tracks = tables.tracks
        self.events = events
        self._crowd: Crowd | None = None
        self._hidden: Sequence[Enemy] = ()

    @property
    def crowd(self) -> Crowd:
        """Those that can be targeted. Sorted on first use, which must come after walking."""
        if self._crowd is None:
            enemies = self.state.enemies
            if hiding := self.tables.hiding:
                able = (each for each in enemies.values() if each.kind in hiding)
                self._hidden = [each for each in able if not self.can_be_targeted(each)]
                enemies = dict(enemies)
                for each in self._hidden:
                    del enemies[each.id]
            self._crowd = Crowd(self.tracks, enemies)
        return self._crowd

    @property
    def magic(self) -> MagicFigures:
        return self.setup.magic

    def kind_of(self, enemy: Enemy) -> EnemyKind:
        return self.setup.enemies[enemy.kind]

    def place_of(self, enemy: Enemy) -> Point:
        return self.tracks[enemy.route].points[enemy.distance]

    def percent_walked(self, enemy: Enemy) -> int:
        return 100 * enemy.distance // self.tracks[enemy.route].length

    def full_health(self, enemy: Enemy) -> int:
        return enemy.grown_health or self.setup.enemies[enemy.kind].health

    def enemies_around(self, centre: Point, radius: int) -> list[Enemy]:
        return self.crowd.around(centre, radius)

    def all_around(self, centre: Point, radius: int) -> list[Enemy]:
        """With those that cannot be targeted."""
        found, hidden = self.crowd.around(centre, radius), self._hidden
        places = [self.tracks[each.route].points[each.distance] for each in hidden]
        return found + [hidden[n] for n in _within(places, centre, radius) if hidden[n].health]

    def is_held(self, enemy: Enemy) -> bool:
        now = self.state.tick
        return any(each.holds(self, enemy, now) for each in self.behaviours_of(enemy, now))

    def presences(self) -> Iterator[tuple[int, str, Presence]]:
        """Those at work now, each with its circle and its talent."""
        for talent, presence in self.tables.presences:
            for circle, caster in enumerate(self.state.casters):
                if caster and caster.summon == presence.summon:
                    yield circle, talent, presence

    def presences_at(self, point: Point) -> Iterator[tuple[str, Presence]]:
        for circle, talent, presence in self.presences():
            if squared_distance(self.setup.geometry.circles[circle], point) <= presence.radius**2:
                yield talent, presence

    def armament_of(self, plot: int, tower: Tower) -> Armament:
        """Of a finished tower, with its abilities and the presences near it."""
        upgrades = tower.abilities
        for circle, summon, talent in self.tables.presences_over[plot]:
            caster = self.state.casters[circle]
            if caster and caster.summon == summon and talent not in upgrades:
                upgrades += (talent,)
        return self.tables.armament(tower.form or "", upgrades)

    def magic_near(self, plot: int) -> Magic | None:
        circle = self.tables.nearest_circles[plot]
        caster = None if circle is None else self.state.casters[circle]
        return self.setup.summons[caster.summon].magic if caster else None

    def is_silent(self, tower: Tower, armament: Armament) -> bool:
        is_silenced = self.state.tick < tower.silenced_until and not armament.ignores_silence
        return is_silenced or tower.construction is not None

    def silence_towers(self, centre: Point, radius: int, ticks: int) -> None:
        now = self.state.tick
        for plot in _within(self.setup.geometry.plots, centre, radius):
            tower = self.state.towers[plot]
            if tower and tower.form and not self.armament_of(plot, tower).ignores_silence:
                if now >= tower.silenced_until:
                    self.events.append(TowerSilenced(plot))
                tower.silenced_until = max(tower.silenced_until, now + ticks)

    def can_be_targeted(self, enemy: Enemy) -> bool:
        for trait in self.tables.hiding.get(enemy.kind, ()):
            if not trait.can_be_targeted(self, enemy):
                return False
        return True

    def behaviours_of(self, enemy: Enemy, tick: int) -> Sequence[Behaviour]:
        """Its traits, and then the statuses that are on it at that tick."""
        tables = self.tables
        traits, timers = tables.traits[enemy.kind], tables.timers_of(enemy)
        if max(timers) <= tick:
            return traits
        behaviours: list[Behaviour] = list(traits)
        for status, until in zip(tables.status_of_timer.values(), timers, strict=True):
            if tick < until and not (behaviours and behaviours[-1] is status):
                behaviours.append(status)
        return behaviours

    def run_traits(self) -> None:
        ticking, pulsing = self.tables.ticking, self.tables.pulsing
        turn = -self.state.tick % PULSE_TICKS
        for enemy in list(self.state.enemies.values()):
            if enemy.kind in ticking:
                for trait in ticking[enemy.kind]:
                    trait.each_tick(self, enemy)
            if enemy.id % PULSE_TICKS == turn:
                for trait in pulsing.get(enemy.kind, ()):
                    trait.each_pulse(self, enemy)

    def heal(self, enemy: Enemy, health: int) -> None:
        full = enemy.grown_health or self.setup.enemies[enemy.kind].health
        if enemy.health != full and self.state.tick >= enemy.seared_until:
            enemy.health = full if enemy.health + health > full else enemy.health + health

    def spawn(self, kind: int, route: int, health: int, wave: int, distance: int = 0) -> None:
        enemy = Enemy(self.new_id(), kind, route, health, distance, wave=wave)
        if health != self.setup.enemies[kind].health:
            enemy.grown_health = health
        self.state.enemies[enemy.id] = enemy
        if self._crowd is not None and self.can_be_targeted(enemy):
            self._crowd.add(enemy)
        self.events.append(EnemySpawned(enemy.id, kind, route))

    def spawn_from(self, parent: Enemy, kind: str, behind: int) -> None:
        """On the parent's route, and as much tougher than its kind as the parent was."""
        number = self.tables.kind_numbers[kind]
        percent = 100 * self.full_health(parent) // self.kind_of(parent).health
        health = max(1, self.setup.enemies[number].health * percent // 100)
        self.spawn(number, parent.route, health, parent.wave, max(0, parent.distance - behind))

    def new_id(self) -> int:
        self.state.next_id += 1
        return self.state.next_id


def _within(points: Iterable[Point], centre: Point, radius: int) -> list[int]:
    """The indexes of those that are near enough, found without a call for each."""
    (centre_x, centre_y), limit = centre, radius * radius
    return [
        index
        for index, (x, y) in enumerate(points)
        if -radius <= (across := x - centre_x) <= radius
        and across * across + (y - centre_y) * (y - centre_y) <= limit
    ]
