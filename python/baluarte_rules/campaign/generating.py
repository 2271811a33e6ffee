"""Makes up waves. Endless recordings hold only the seed, so what this draws is a file format."""

from functools import lru_cache

from baluarte_rules.campaign.ids import WEIGHTS
from baluarte_rules.campaign.stats import MAX_HEALTH_PERCENT, CampaignSetup, Endless, Group, Wave
from baluarte_rules.kernel.rng import Rng

# The percent of a wave's health in its light, medium and heavy enemies.
_MIXES = ((60, 40, 0), (40, 0, 60), (0, 45, 55), (25, 30, 45), (15, 15, 70), (30, 70, 0))
# The percent of a wave's spawning time that one group takes: a pack, a file or a stream.
_SPREADS = (45, 70, 100)
_WAVES_WITHOUT_GUESTS = 3  # in Endless, so that there is XP to answer the first of them with


def wave_of(setup: CampaignSetup, number: int) -> Wave | None:
    """A battle's wave, counted from 1. None if it has no such wave."""
    if number < 1:
        return None
    if setup.endless is None:
        return setup.waves[number - 1] if number <= len(setup.waves) else None
    if number <= len(setup.seen_waves):
        return setup.seen_waves[number - 1]
    healths = tuple([kind.health for kind in setup.enemies])
    return _endless_wave(setup.endless, setup.seed, number, healths, len(setup.geometry.routes))


def draw_wave(
    rng: Rng,
    size: int,
    healths: tuple[int, ...],
    routes: int,
    spawning_ticks: int,
    most: int,
    guest_percent: int,
) -> tuple[Group, ...]:
    """The first three kinds, and for `guest_percent` of its health two of the others, if any."""
    guests = range(len(WEIGHTS), len(healths) if guest_percent else 0)
    guest_size = size * guest_percent // 100 if guests else 0
    groups = _draw_groups(
        rng, size - guest_size, healths[: len(WEIGHTS)], routes, spawning_ticks, most
    )
    for kind in rng.shuffled(guests)[:2]:
        count = max(1, min(most // 4, guest_size // (2 * healths[kind])))
        # They mingle with one of the groups, where a mender or a warden has work to do.
        host = rng.choice(groups)
        spacing = max(1, (host.count - 1) * host.spacing_ticks // count)
        groups += (Group(kind, host.route, count, host.delay_ticks, spacing),)
    return groups


def _draw_groups(
    rng: Rng, size: int, healths: tuple[int, ...], routes: int, spawning_ticks: int, most: int
) -> tuple[Group, ...]:
    """Enemies with about `size` health in all, and no more than `most` unless that is 1 or 2."""
    shares = zip(rng.choice(_MIXES), healths, strict=True)
    counts = {
        kind: max(1, (size * percent + 50 * health) // (100 * health))
        for kind, (percent, health) in enumerate(shares)
        if percent
    }
    total = max(most, sum(counts.values()))
    first_route = rng.below(routes)
    groups = []
    for place, kind in enumerate(rng.shuffled(list(counts))):
        count = max(1, counts[kind] * most // total)
        spacing = max(1, spawning_ticks * rng.choice(_SPREADS) // (100 * count))
        delay = rng.below(1 + max(0, spawning_ticks - count * spacing)) if place else 0
        groups.append(Group(kind, (first_route + place) % routes, count, delay, spacing))
    return tuple(groups)


@lru_cache(maxsize=64)
def _endless_wave(
    endless: Endless, seed: int, number: int, healths: tuple[int, ...], routes: int
) -> Wave:
    gone = number - 1
    rng = Rng.seeded(seed, f"endless wave {number}")
    size = endless.first_size + gone * endless.size_step
    groups = draw_wave(
        rng,
        size,
        healths,
        routes,
        endless.spawning_ticks,
        endless.most_enemies,
        endless.guest_percent if number > _WAVES_WITHOUT_GUESTS else 0,
    )
    growth = gone * endless.health_step_percent + gone**2 * endless.health_curve_permille // 10
    return Wave(groups, endless.rest_ticks, min(100 + growth, MAX_HEALTH_PERCENT))
