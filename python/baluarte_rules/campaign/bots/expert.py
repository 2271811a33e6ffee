"""A practised player: one who has played the stage before and remembers its waves."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from baluarte_rules.campaign.bots.planner import Planner, Purchase
from baluarte_rules.campaign.bots.spell_worth import summon_worth
from baluarte_rules.campaign.commands import Build, CallWave, SetTargeting, Summon
from baluarte_rules.campaign.ids import Targeting
from baluarte_rules.campaign.match import CampaignMatch
from baluarte_rules.campaign.state import Enemy
from baluarte_rules.campaign.units import TICKS_PER_SECOND, squared_distance
from baluarte_rules.kernel.contract import Command

_THINK_TICKS = TICKS_PER_SECOND // 2
_MOST_EVOLVING = 2
_ALARM_TICKS = 6 * TICKS_PER_SECOND
_PACK_WORTH_A_SUMMON = 5


@dataclass
class Expert:
    """Plans from the stage's geometry and figures, so it copes with a map that has changed."""

    seed: int
    player: int
    uses_summons: bool = True
    shuns: str | None = None  # a form that it never builds
    _planner: Planner | None = field(default=None, init=False, repr=False)

    def commands(self, match: CampaignMatch) -> Iterator[Command]:
        if match.tick % _THINK_TICKS:
            return
        if self._planner is None or self._planner.setup is not match.setup:
            self._planner = Planner(match, self.seed, self.shuns)
        purchase = _guard_for_core(match) or _purchase(match, self._planner.ranking(match))
        if purchase:
            yield purchase
        elif _is_ready_for_a_wave(match):
            yield CallWave()
        yield from _priorities(match)
        if self.uses_summons:
            yield from _summons(match)


def _purchase(match: CampaignMatch, ranking: list[Purchase]) -> Build | None:
    """The best purchase, saving up for it once the battle is on."""
    state = match.state
    out_of_action = sum(bool(tower and tower.form and tower.construction) for tower in state.towers)
    may_evolve = not state.enemies or (out_of_action < _MOST_EVOLVING and not _alarming(match))
    for each in ranking:
        if not match.options(each.plot) or (state.towers[each.plot] and not may_evolve):
            continue
        if each.form.cost <= state.xp:
            return Build(each.plot, each.form.id)
        if state.waves_started or any(tower and tower.construction for tower in state.towers):
            return None
    return None


def _alarming(match: CampaignMatch) -> Enemy | None:
    """An enemy that is at the core or about to be."""
    walk = _ALARM_TICKS * match.setup.speed_per_tick
    enemies = match.state.enemies.values()
    return next((e for e in enemies if match.tracks[e.route].length - e.distance <= walk), None)


def _guard_for_core(match: CampaignMatch) -> Build | None:
    """A new tower that reaches where an enemy is about to stand and attack."""
    if enemy := _alarming(match):
        end = match.tracks[enemy.route].points[-1]
        for plot, site in enumerate(match.setup.geometry.plots):
            for form in [] if match.state.towers[plot] else match.options(plot):
                if form.cost <= match.state.xp and squared_distance(site, end) <= form.range**2:
                    return Build(plot, form.id)
    return None


def _is_ready_for_a_wave(match: CampaignMatch) -> bool:
    if match.state.enemies or any(tower and tower.construction for tower in match.state.towers):
        return False
    wave = match.next_wave()
    return wave is not None and wave.can_call


def _priorities(match: CampaignMatch) -> Iterator[Command]:
    """Splash does most in the thick of a pack, unless the core needs saving."""
    for plot, tower in enumerate(match.state.towers):
        if tower and tower.form and match.setup.forms[tower.form].splash_radius:
            wanted: Targeting = "first" if _alarming(match) else "strongest"
            if tower.targeting != wanted:
                yield SetTargeting(plot, wanted)


def _summons(match: CampaignMatch) -> Iterator[Command]:
    state, setup = match.state, match.setup
    free = [circle for circle, caster in enumerate(state.casters) if caster is None]
    if not state.bar or not free or match.lock_seconds_left:
        return
    hurt = any(enemy.health < match.full_health(enemy) for enemy in state.enemies.values())
    alarmed = _alarming(match)
    if not alarmed and not (hurt and len(state.enemies) >= _PACK_WORTH_A_SUMMON):
        return
    # Holding the head of a column bunches it, which only splash can punish.
    splashes = any(t and t.form and setup.forms[t.form].splash_radius for t in state.towers)
    worths = {
        slot: summon_worth(setup.summons[unit], setup.enemies)
        for slot, unit in enumerate(state.bar)
        if alarmed or splashes or setup.summons[unit].magic != "wind"
    }
    if worths:
        places = setup.geometry.circles
        circle = min(free, key=lambda each: squared_distance(places[each], setup.geometry.core))
        yield Summon(max(worths, key=worths.__getitem__), circle)
