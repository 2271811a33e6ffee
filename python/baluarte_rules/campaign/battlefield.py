"""What each mechanic works on: the figures, the state, the tables and the events so far."""

from collections.abc import Sequence
from dataclasses import dataclass

from baluarte_rules.campaign.crowd import Crowd
from baluarte_rules.campaign.state import CampaignState, Enemy
from baluarte_rules.campaign.stats import CampaignSetup
from baluarte_rules.campaign.track import Track
from baluarte_rules.campaign.units import Point
from baluarte_rules.kernel.contract import Event


@dataclass(slots=True)
class Battlefield:
    """Made anew for each command and each half of a tick, so it never outlives a restore."""

    setup: CampaignSetup
    state: CampaignState
    tracks: Sequence[Track]
    events: list[Event]
    _crowd: Crowd | None = None

    @property
    def crowd(self) -> Crowd:
        """Sorted on first use, which must come after this tick's walking and spawning."""
        if self._crowd is None:
            self._crowd = Crowd(self.tracks, self.state.enemies)
        return self._crowd

    def place_of(self, enemy: Enemy) -> Point:
        return self.tracks[enemy.route].points[enemy.distance]

    def new_id(self) -> int:
        self.state.next_id += 1
        return self.state.next_id
