"""The bots that show what a stage must not forgive."""

from collections.abc import Iterator
from dataclasses import dataclass

from baluarte_rules.campaign.commands import Build, CallWave, Summon
from baluarte_rules.campaign.match import CampaignMatch
from baluarte_rules.campaign.units import TICKS_PER_SECOND
from baluarte_rules.kernel.contract import Command
from baluarte_rules.kernel.rng import Rng


@dataclass
class Idle:
    """Calls the first wave and watches."""

    seed: int
    player: int

    def commands(self, match: CampaignMatch) -> Iterator[Command]:
        if not match.state.waves_started:
            yield CallWave()


@dataclass
class Novice:
    """Once a second, buys a base or a base-evo on any plot, and may summon anything."""

    seed: int
    player: int

    def commands(self, match: CampaignMatch) -> Iterator[Command]:
        if match.tick % TICKS_PER_SECOND:
            return
        state = match.state
        rng = Rng.seeded(self.seed, f"novice at {match.tick}")
        purchases = [
            Build(plot, form.id)
            for plot in range(len(state.towers))
            for form in match.options(plot)
            if form.id in ("base", "base-evo") and not match.refusal(Build(plot, form.id))
        ]
        if purchases:
            yield rng.choice(purchases)
        elif not state.waves_started:
            yield CallWave()
        free = _free_circles(match)
        if free and state.enemies and rng.chance(25):
            yield Summon(rng.below(len(state.bar)), rng.choice(free))


@dataclass
class Staller:
    """Builds nothing, and tries to run out the clock with spells pinned where the routes end."""

    seed: int
    player: int
    calls_early: bool

    def commands(self, match: CampaignMatch) -> Iterator[Command]:
        if match.tick % 5:
            return
        wave = match.next_wave()
        if wave and wave.can_call and (self.calls_early or wave.number == 1):
            yield CallWave()
        free = _free_circles(match)
        if not free or not match.state.enemies:
            return
        leader = min(
            match.state.enemies.values(),
            key=lambda enemy: match.tracks[enemy.route].length - enemy.distance,
        )
        track = match.tracks[leader.route]
        radius = match.setup.summons[match.state.bar[0]].burst_radius
        if track.length - leader.distance <= 2 * radius:
            orders = [Summon(0, circle, track.points[-1]) for circle in free]
            yield from [order for order in orders if match.refusal(order) is None][:1]


def _free_circles(match: CampaignMatch) -> list[int]:
    if match.lock_seconds_left or not match.state.bar:
        return []
    return [circle for circle, caster in enumerate(match.state.casters) if caster is None]
