"""The roads as the bits of one number, to tell at a glance that a tower has nothing in range."""

from collections.abc import Collection, Sequence

from baluarte_rules.campaign.state import Enemy
from baluarte_rules.campaign.track import Track
from baluarte_rules.campaign.units import Point

_SHIFT = 7  # A bit stands for 128 of distance.
_MOST_WORTH_COUNTING = 100  # In a greater crowd, few towers are idle.


class RoadBits:
    def __init__(self, tracks: Sequence[Track]) -> None:
        self._tracks = tracks
        self._bits: list[list[int]] = []
        for track in tracks:
            first = sum(map(len, self._bits))
            self._bits.append([1 << first + n for n in range(1 + (track.length >> _SHIFT))])

    def occupied_by(self, enemies: Collection[Enemy]) -> int:
        """At least the road that they stand on."""
        if len(enemies) > _MOST_WORTH_COUNTING:
            return -1
        occupied, bits = 0, self._bits
        for enemy in enemies:
            occupied |= bits[enemy.route][enemy.distance >> _SHIFT]
        return occupied

    def within(self, site: Point, radius: int) -> int:
        """At least the road within that radius."""
        found = 0
        for track, bits in zip(self._tracks, self._bits, strict=True):
            for near, far in track.spans_within(site, radius):
                found |= sum(bits[near >> _SHIFT : 1 + (far >> _SHIFT)])
        return found
