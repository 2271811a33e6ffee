"""What a battle works out once from its setup, so that a tick need only look it up."""

from operator import attrgetter
from typing import Any

from msgspec.structs import astuple

from baluarte_rules.campaign.hooks import Attack, Status, Trait
from baluarte_rules.campaign.stats import CampaignSetup
from baluarte_rules.campaign.statuses import statuses_of_spells
from baluarte_rules.campaign.track import track_of
from baluarte_rules.kernel.contract import Frozen


def chosen(choices: Frozen | None) -> tuple[Any, ...]:
    """The settings in a `Traits`, `Statuses` or `Attacks`, in the order of its fields."""
    return tuple(each for each in astuple(choices) if each is not None) if choices else ()


class Tables:
    """Lists go by an enemy's `kind`, and dicts by a form's id."""

    def __init__(self, setup: CampaignSetup) -> None:
        self.tracks = tuple(track_of(route) for route in setup.geometry.routes)
        self.route_lengths = [track.length for track in self.tracks]
        self.speeds = [setup.speed_of(kind) for kind in setup.enemies]
        self.kind_numbers = {kind.id: number for number, kind in enumerate(setup.enemies)}
        self.traits: list[tuple[Trait, ...]] = [chosen(kind.traits) for kind in setup.enemies]
        self.ticking = self._traits_with("each_tick")
        self.hiding = self._traits_with("can_be_targeted")
        uneven = self._traits_with("speed") | self._traits_with("holds")
        self.even_speeds = [0 if kind in uneven else each for kind, each in enumerate(self.speeds)]
        """0 for a kind whose traits have a say in how it walks."""

        self.spells = statuses_of_spells(setup.magic)
        statuses: tuple[Status, ...] = chosen(self.spells)
        self.status_of_timer = {timer: status for status in statuses for timer in status.timers}
        self.timers_of = attrgetter(*self.status_of_timer)

        forms = setup.forms.values()
        self.attacks: dict[str, tuple[Attack, ...]] = {f.id: chosen(f.attack) for f in forms}
        self.inflicts: dict[str, tuple[Status, ...]] = {f.id: chosen(f.inflicts) for f in forms}

    def _traits_with(self, hook: str) -> dict[int, list[Trait]]:
        """By kind, those that use this hook. Other enemies then pay nothing for it."""
        unused = getattr(Trait, hook)
        return {
            kind: using
            for kind, traits in enumerate(self.traits)
            if (using := [trait for trait in traits if getattr(type(trait), hook) is not unused])
        }
