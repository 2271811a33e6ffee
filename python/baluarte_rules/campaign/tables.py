"""What a battle works out once from its setup, so that a tick need only look it up."""

from collections.abc import Callable
from functools import partial, reduce
from operator import attrgetter
from typing import Any, NamedTuple

from msgspec.structs import astuple

from baluarte_rules.campaign.attacks import Conduit, Guards
from baluarte_rules.campaign.hooks import Attack, Status, Trait
from baluarte_rules.campaign.ids import MAGICS
from baluarte_rules.campaign.road_bits import RoadBits
from baluarte_rules.campaign.stats import CampaignSetup, Form
from baluarte_rules.campaign.statuses import LASTING, statuses_of_spells
from baluarte_rules.campaign.talents import Reaction, Upgrade
from baluarte_rules.campaign.track import Track, track_of
from baluarte_rules.campaign.units import Point, squared_distance
from baluarte_rules.campaign.upgrades import upgraded
from baluarte_rules.kernel.contract import Frozen

_SAME_ROAD = 60  # Two routes have not parted while they are this near.


def chosen(choices: Frozen | None) -> tuple[Any, ...]:
    """The settings in a `Traits`, `Statuses` or `Attacks`, in the order of its fields."""
    return tuple(each for each in astuple(choices) if each is not None) if choices else ()


class Armament(NamedTuple):
    """A form with its upgrades."""

    form: Form
    upgrades: tuple[str, ...]
    attacks: tuple[Attack, ...]
    inflicts: tuple[Status, ...]
    guards: Guards | None
    conduit: Conduit | None
    ignores_silence: bool


class _Memo(dict[str, int]):
    """Cheaper to ask than a cached function, for what every tower asks in every tick."""

    def __init__(self, work_out: Callable[[str], int]) -> None:
        self._work_out = work_out

    def __missing__(self, key: str) -> int:
        return self.setdefault(key, self._work_out(key))


class Tables:
    """A kind is an index of `setup.enemies`, and a talent goes by its id."""

    def __init__(self, setup: CampaignSetup) -> None:
        self._forms = setup.forms
        self.tracks = tuple(track_of(route) for route in setup.geometry.routes)
        self.route_lengths = [track.length for track in self.tracks]
        self._index_enemies(setup)
        self._index_talents(setup)
        self._index_map(setup)
        self.guard_forms = {f.id for f in setup.forms.values() if f.attack and f.attack.guards}
        self._armaments: dict[tuple[str, tuple[str, ...]], Armament] = {}
        self._plots = setup.geometry.plots
        self.road_bits = RoadBits(self.tracks)
        self.watched = [_Memo(partial(self._watched, plot)) for plot in range(len(self._plots))]
        """By plot and form: the road that a tower could ever shoot at, as `RoadBits`."""
        self.spawning_ticks = [wave.spawning_ticks for wave in setup.waves]

        # The original's rules need only the four magics' timers, which are quicker to go through.
        is_original = not (setup.talents or setup.devices or any(self.traits)) and not any(
            form.attack or form.inflicts for form in setup.forms.values()
        )
        statuses: tuple[Status, ...] = (*chosen(self.spells), *(() if is_original else LASTING))
        self.status_of_timer = {timer: status for status in statuses for timer in status.timers}
        self.timers_of = attrgetter(*self.status_of_timer)

    def armament(self, form_id: str, upgrades: tuple[str, ...]) -> Armament:
        if (armament := self._armaments.get((form_id, upgrades))) is None:
            changes = [self._upgrades[talent] for talent in upgrades]
            form = reduce(upgraded, changes, self._forms[form_id])
            armament = self._armaments[form_id, upgrades] = Armament(
                form,
                upgrades,
                chosen(form.attack),
                chosen(form.inflicts),
                form.attack.guards if form.attack and form_id in self.guard_forms else None,
                form.attack.conduit if form.attack else None,
                any(change.ignores_silence for change in changes),
            )
        return armament

    def _watched(self, plot: int, form_id: str) -> int:
        if form_id in self.guard_forms:
            return 0
        reach = self._forms[form_id].range
        for id_, upgrade in self._upgrades.items():
            if id_ not in self.abilities or self.abilities[id_].form == form_id:
                reach = -(-reach * max(100, upgrade.range_percent) // 100)
        return self.road_bits.within(self._plots[plot], reach)

    def _index_enemies(self, setup: CampaignSetup) -> None:
        kinds = dict(enumerate(setup.enemies))
        self.speeds = [setup.speed_of(kind) for kind in setup.enemies]
        self.kind_numbers = {kind.id: number for number, kind in kinds.items()}
        self.traits: list[tuple[Trait, ...]] = [chosen(kind.traits) for kind in setup.enemies]
        self.ticking = self._traits_with("each_tick")
        self.pulsing = self._traits_with("each_pulse")
        self.hiding = self._traits_with("can_be_targeted")
        self.supporters = {n for n in kinds if any(each.is_support for each in self.traits[n])}
        self.bosses = {n: k.traits.boss for n, k in kinds.items() if k.traits and k.traits.boss}
        uneven = self._traits_with("speed") | self._traits_with("holds")
        self.even_speeds = [0 if kind in uneven else each for kind, each in enumerate(self.speeds)]
        """0 for a kind whose traits have a say in how it walks."""
        self.known_speeds: dict[tuple[int | None, ...], int | None] = {}
        self.uneven_attackers = self._traits_with("attack_percent")

    def _index_talents(self, setup: CampaignSetup) -> None:
        talents = setup.talents
        self.spells = statuses_of_spells(setup.magic)
        self.abilities = {each.id: each.ability for each in talents if each.ability}
        self.presences = [(each.id, each.presence) for each in talents if each.presence]
        self._upgrades: dict[str, Upgrade] = dict(self.abilities)
        self._upgrades |= {id_: each.towers for id_, each in self.presences if each.towers}
        self.reactions: dict[str, list[tuple[Status, str, Reaction]]] = {m: [] for m in MAGICS}
        """By the magic that comes second: the status that it must meet, and the talent."""
        for talent in talents:
            if reaction := talent.reaction:
                for first, second in (reaction.magics, reaction.magics[::-1]):
                    self.reactions[second].append(
                        (getattr(self.spells, first), talent.id, reaction)
                    )

    def _index_map(self, setup: CampaignSetup) -> None:
        plots, circles = setup.geometry.plots, setup.geometry.circles
        routes = [track.name for track in self.tracks]
        self.nearest_circles = [_nearest(site, circles) for site in plots]
        self.presences_over = [
            [
                (circle, each.summon, talent)
                for talent, each in self.presences
                for circle, place in enumerate(circles)
                if each.towers and squared_distance(place, site) <= each.radius**2
            ]
            for site in plots
        ]
        """By plot: each circle, summon and talent that could change its tower."""
        self.rubble = {_nearest(d.at, plots): n for n, d in enumerate(setup.devices) if d.rubble}
        """The device on each plot that has one."""
        self.forks: dict[int, tuple[int, int, int]] = {}
        """By device: a switch's route and detour, and the distance at which they part."""
        for number, device in enumerate(setup.devices):
            if device.switch:
                route, detour = map(routes.index, (device.switch.route, device.switch.detour))
                self.forks[number] = route, detour, _fork(self.tracks[route], self.tracks[detour])

    def _traits_with(self, hook: str) -> dict[int, list[Trait]]:
        """By kind, those that use this hook. Other enemies then pay nothing for it."""
        unused = getattr(Trait, hook)
        return {
            kind: using
            for kind, traits in enumerate(self.traits)
            if (using := [trait for trait in traits if getattr(type(trait), hook) is not unused])
        }


def _nearest(point: Point, sites: tuple[Point, ...]) -> int | None:
    return min(range(len(sites)), key=lambda n: squared_distance(sites[n], point), default=None)


def _fork(one: Track, other: Track) -> int:
    shared = min(one.length, other.length)
    for distance in range(0, shared, 10):
        if squared_distance(one.points[distance], other.points[distance]) > _SAME_ROAD**2:
            return distance
    return shared
