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
from baluarte_rules.siege import eggs, files, guns, players, turrets, waves, zombies
from baluarte_rules.siege.arena import Arena
from baluarte_rules.siege.arms import Arms, arms_of
from baluarte_rules.siege.bosses import interruption_damage, run_boss
from baluarte_rules.siege.commands import Hold, Ready, Reload, SiegeCommand
from baluarte_rules.siege.events import SiegeEnded
from baluarte_rules.siege.geometry import Geometry
from baluarte_rules.siege.hazards import work_patches
from baluarte_rules.siege.ids import BOSSES, DIFFICULTIES, STAGES, WAVES
from baluarte_rules.siege.land import Land, land_of
from baluarte_rules.siege.state import Player, SiegeState, Zombie
from baluarte_rules.siege.stats import Perks, SiegeSetup
from baluarte_rules.siege.units import (
    AIM_STEPS,
    HEALTH_SCALE,
    ONE,
    STEP_TICKS,
    SUBTICKS,
    TICKS_PER_SECOND,
    TURN,
    Point,
    shown_health,
)
from baluarte_rules.siege.validation import setup_problems


class SiegeMatch(Match[SiegeSetup, SiegeState]):
    """One siege."""

    mode = "siege"
    rules_version = 1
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
        if isinstance(command, turrets.TurretCommand):
            return turrets.refusal(self._field(), command, player)
        if isinstance(command, Reload):
            return guns.reload_refusal(self._field(), player)
        return waves.ready_refusal(self.state, player) if isinstance(command, Ready) else None

    def _perform(self, command: Command, player: int) -> None:
        if isinstance(command, Hold):
            held = self.state.players[player]
            held.move, held.aim = command.move, command.aim
            held.fire, held.assist = command.fire, command.assist
            if not command.assist:
                held.facing = command.aim * TURN // AIM_STEPS
        elif isinstance(command, turrets.TurretCommand):
            turrets.perform(self._field(), command, player)
        elif isinstance(command, Reload):
            guns.start_reload(self._field(), player)
        else:
            waves.vote_ready(self._field(), player)

    def _play_out_tick(self) -> None:
        for player in self.state.players:
            if player.move and not player.respawns_at:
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
        waves.run_waves(field)
        if hatchlings := zombies.follow_roads(field):
            eggs.hunt(field, hatchlings)
        if state.eggs:
            eggs.hatch_eggs(field)
        if (seat := state.tick // STEP_TICKS % MAX_PLAYERS) < len(state.players):
            zombies.claw_player(field, seat)
        if state.boss and (body := self.boss_body):
            run_boss(field, state.boss, body)
            work_patches(field)


def walked(match: SiegeMatch, seat: int, x: int, y: int, move: int) -> Point:
    """Where one tick of `move` would take that seat's player from a point. Changes nothing."""
    player = match.state.players[seat]
    if player.respawns_at or not move:
        return x, y
    return players.stepped(match.land, match.setup.figures, x, y, move, player.webbed)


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
        )
    )
