"""A siege: the order of a tick, and what the HUD asks."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any, cast

from msgspec import structs

from baluarte_rules.kernel.contract import MAX_PLAYERS, Command
from baluarte_rules.kernel.errors import Problem, require_known
from baluarte_rules.kernel.match import Match, Summary
from baluarte_rules.kernel.rng import Rng
from baluarte_rules.kernel.validation import require_players, require_seed
from baluarte_rules.siege import (
    barricades,
    building,
    eggs,
    files,
    guns,
    orders,
    players,
    shells,
    turrets,
    walking,
    waves,
    zombies,
)
from baluarte_rules.siege.arena import Arena, character_of
from baluarte_rules.siege.arms import Arms, Gun, arms_of
from baluarte_rules.siege.bosses import interruption_damage, run_boss
from baluarte_rules.siege.commands import Hold, SiegeCommand
from baluarte_rules.siege.events import SiegeEnded
from baluarte_rules.siege.geometry import Geometry
from baluarte_rules.siege.harm import BURN_TICKS, burn_zombies
from baluarte_rules.siege.hazards import work_patches
from baluarte_rules.siege.ids import BOSSES, DIFFICULTIES, STAGES, WAVES, CharacterId
from baluarte_rules.siege.land import Land, land_of
from baluarte_rules.siege.state import Player, SiegeState, Zombie
from baluarte_rules.siege.stats import Perks, SiegeSetup
from baluarte_rules.siege.units import (
    HEALTH_SCALE,
    ONE,
    STEP_TICKS,
    SUBTICKS,
    TICKS_PER_SECOND,
    shown_health,
)
from baluarte_rules.siege.validation import setup_problems


class SiegeMatch(Match[SiegeSetup, SiegeState]):
    """One siege."""

    mode = "siege"
    rules_version = 2
    ticks_per_second = TICKS_PER_SECOND
    _setup_type = SiegeSetup
    _command_type = SiegeCommand
    _max_players = MAX_PLAYERS

    @cached_property
    def land(self) -> Land:
        """The map's roads and obstacles."""
        return land_of(self.setup.geometry)

    @cached_property
    def arms(self) -> tuple[Arms, ...]:
        """Each seat's weapons."""
        return tuple(arms_of(self.setup.figures, perks) for perks in self.setup.perks)

    @cached_property
    def characters(self) -> tuple[CharacterId, ...]:
        """Each seat's character."""
        return tuple(character_of(self.setup, seat) for seat in range(self.setup.players))

    @property
    def is_break(self) -> bool:
        """Whether the portal is waiting: before the first wave, or after a cleared one."""
        return waves.is_break(self.state)

    @property
    def zombies_left(self) -> int:
        """Those on the field, and those that this wave has yet to send."""
        state = self.state
        sending = not self.is_break and state.wave <= WAVES
        to_come = waves.wave_size(self.setup, state.wave) - state.spawned if sending else 0
        return len(state.zombies) + to_come

    @property
    def boss_body(self) -> Zombie | None:
        """The boss, while it lives."""
        return self.state.zombies.get(self.state.boss.zombie) if self.state.boss else None

    @property
    def interruption(self) -> float:
        """How near the boss's transfusion is to being broken, from 0 to 1."""
        boss, body = self.state.boss, self.boss_body
        if boss is None or body is None or boss.move != "transfusion":
            return 0
        taken = boss.health_at_warning - body.health
        return min(1, taken / max(1, interruption_damage(self._field())))

    def gun_of(self, seat: int) -> Gun:
        """The gun in that seat's hand, at its level and with its points."""
        return self.arms[seat].in_hand(self.state.players[seat])

    def price(self, command: Command, seat: int = 0) -> int | None:
        """The gold that a command costs, or None if there is no more of that to buy."""
        return orders.price(self._field(), command, seat)

    def clear_share(self, x: int, y: int, to_x: int, to_y: int) -> float:
        """How much of a line lies before the first obstacle, from 0 to 1."""
        return self.land.clear_share(x, y, to_x, to_y) / ONE

    def summary(self) -> Summary:
        """Adds `players`, `boss`, `waves_cleared`, `tower_health`, `kills` and `deaths`."""
        state = self.state
        return super().summary() | {
            "players": self.setup.players,
            "boss": self.setup.boss,
            "waves_cleared": state.waves_cleared,
            "tower_health": shown_health(state.tower_health),
            "kills": sum(player.kills for player in state.players),
            "deaths": sum(player.deaths for player in state.players),
        }

    def _field(self) -> Arena:
        setup = self.setup
        return Arena(setup, setup.figures, self.land, self.arms, self.state, self._events)

    def _problems(self, setup: SiegeSetup) -> list[Problem]:
        return setup_problems(setup)

    def _redraw_hidden(self) -> None:
        setup, state = self.setup, self.state
        if not setup.is_boss_chosen and state.wave <= WAVES and state.outcome is None:
            self.setup = structs.replace(setup, boss=state.rng.choice(sorted(setup.figures.bosses)))

    def _first_state(self) -> SiegeState:
        figures = self.setup.figures
        health, gold = figures.player.health * HEALTH_SCALE, figures.player.start_gold
        return SiegeState(
            rng=Rng.seeded(self.setup.seed, "siege"),
            tower_health=figures.tower_health[self.setup.stage] * HEALTH_SCALE,
            players=[
                Player(*players.home_of(self.land, figures, seat), health, arms.magazine, gold)
                for seat, arms in enumerate(self.arms)
            ],
            zombies={},
            turrets=[],
            eggs=[],
            hazards=[],
        )

    def _refusal(self, command: Command, player: int) -> str | None:
        return None if isinstance(command, Hold) else orders.refusal(self._field(), command, player)

    def _perform(self, command: Command, player: int) -> None:
        if isinstance(command, Hold):
            orders.hold(self._field(), command, player)
        else:
            orders.perform(self._field(), command, player)

    def _play_out_tick(self) -> None:
        now = self.state.tick
        for player in self.state.players:
            if now < player.dodges_until:
                player.x, player.y = players.rolled(
                    self.land, self.setup.figures, player.x, player.y, player.dodge_move
                )
            elif player.move and not player.respawns_at:
                player.x, player.y = players.stepped(
                    self.land, self.setup.figures, player.x, player.y, player.move, player.webbed
                )

    def _begin_tick(self) -> None:
        field, state = self._field(), self.state
        now, subtick = state.tick, state.tick * SUBTICKS
        for seat, player in enumerate(state.players):
            if player.reloads_at:
                if now >= player.reloads_at:
                    guns.work_gun(field, seat, player)
            elif player.fire and player.next_shot_subtick <= subtick and not player.respawns_at:
                guns.work_gun(field, seat, player)
        for turret in state.turrets:
            if turret.next_shot_subtick <= subtick:
                turrets.fire_turret(field, state.turrets.index(turret), turret)
        if now % STEP_TICKS == 0:
            self._step_the_horde(field)
        if not state.tower_health or (state.boss and state.boss.zombie not in state.zombies):
            state.outcome = "won" if state.tower_health else "lost"
            field.events.append(SiegeEnded(state.outcome))

    def _step_the_horde(self, field: Arena) -> None:
        state = self.state
        players.recover(field)
        if not field.is_first_rules:
            self._step_later_rules(field)
        waves.run_waves(field)
        if hatchlings := walking.follow_roads(field):
            eggs.hunt(field, hatchlings)
        if state.eggs:
            eggs.hatch_eggs(field)
        if (seat := state.tick // STEP_TICKS % MAX_PLAYERS) < len(state.players):
            zombies.claw_player(field, seat)
        if state.boss and (body := self.boss_body):
            run_boss(field, state.boss, body)
            work_patches(field)
            barricades.trample(field, body)

    def _step_later_rules(self, field: Arena) -> None:
        state = self.state
        players.sting_at_portal(field)
        building.work_on_turrets(field)
        barricades.work_on_barricades(field)
        if state.shells:
            shells.land_shells(field)
        if state.tick % BURN_TICKS == 0:
            burn_zombies(field)


def start(
    stage: str,
    seed: int = 1,
    difficulty: str = "normal",
    perks: Sequence[Perks] = (Perks(),),
    boss: str | None = None,
    geometry: Geometry | None = None,
) -> SiegeMatch:
    """Begin a siege with a seat for each of `perks`. With no `boss`, the seed draws one."""
    require_known("stage", stage, STAGES)
    require_known("difficulty", difficulty, DIFFICULTIES)
    require_seed(seed)
    require_players(stage, len(perks), MAX_PLAYERS)
    is_boss_chosen = bool(boss)
    boss = boss or Rng.seeded(seed, "siege-boss").choice(BOSSES)
    require_known("boss", boss, BOSSES)
    return SiegeMatch(
        SiegeSetup(
            stage=cast(Any, stage),
            seed=seed,
            difficulty=cast(Any, difficulty),
            players=len(perks),
            boss=cast(Any, boss),
            perks=tuple(perks),
            figures=files.current_figures(),
            geometry=geometry or files.baked_geometry(stage),
            is_boss_chosen=is_boss_chosen,
            rules_version=SiegeMatch.rules_version,
        )
    )
