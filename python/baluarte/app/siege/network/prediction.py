"""Shows a guest's walking, dodging and firing ahead of the host's word. It changes no rule."""

from collections import deque
from typing import NamedTuple

from baluarte.app.siege.session import TriggerPulled
from baluarte_rules import Event
from baluarte_rules.siege import UNIT, Hold, SiegeMatch, has_assisted_target, walked

_MOST_TICKS_AHEAD = 45
_ERROR_KEPT_PERCENT = 85
# A respawn or a boss's hook: gliding there would be wrong.
_JUMP = 120 * UNIT


class _Unconfirmed(NamedTuple):
    number: int
    move: int
    has_fired: bool
    dodge: int


class Prediction:
    def __init__(self, match: SiegeMatch, seat: int) -> None:
        self._match = match
        self._seat = seat
        player = match.state.players[seat]
        self.place = self._expected = player.x, player.y
        self._steps: deque[_Unconfirmed] = deque()
        self._ticks_to_shot = 0.0
        self._gun = player.gun
        self.is_dodging = False

    @property
    def can_dodge(self) -> bool:
        """Whether the host will allow a dodge in the next step."""
        ready_at = self._match.state.players[self._seat].dodge_ready_at
        return self._next_tick >= ready_at and not any(step.dodge for step in self._steps)

    @property
    def _next_tick(self) -> int:
        """When the host will take the next step."""
        return self._match.tick + len(self._steps)

    def forget_steps(self) -> None:
        self._steps.clear()

    def confirm(self, number: int) -> None:
        while self._steps and self._steps[0].number <= number:
            self._steps.popleft()

    def step(self, number: int, hold: Hold, dodge: int = 0) -> list[Event]:
        """`dodge` is the direction of one that is ordered in this step."""
        if len(self._steps) >= _MOST_TICKS_AHEAD:
            # The host has gone quiet: stand still rather than run ever further from the truth.
            return []
        fires = self._fires(hold)
        self._steps.append(_Unconfirmed(number, hold.move, fires, dodge))
        self._walk()
        return [TriggerPulled(self._seat)] if fires else []

    def _walk(self) -> None:
        """Replays the unconfirmed steps from the confirmed place, and eases out any surprise."""
        match, seat = self._match, self._seat
        player = match.state.players[seat]
        x, y = player.x, player.y
        dodge, move = match.setup.figures.dodge, 0
        dodge_ticks = dodge.lasts_ms * match.ticks_per_second // 1000 if dodge else 0
        dodge_move, dodges_until = player.dodge_move, player.dodges_until
        for tick, step in enumerate(self._steps, match.tick):
            if step.dodge:
                dodge_move, dodges_until = step.dodge, tick + dodge_ticks
            self.is_dodging = tick < dodges_until and not player.respawns_at
            move = dodge_move if self.is_dodging else step.move
            x, y = walked(match, seat, x, y, move, self.is_dodging)
        due_x, due_y = walked(match, seat, *self._expected, move, self.is_dodging)
        error_x = self.place[0] - self._expected[0] + due_x - x
        error_y = self.place[1] - self._expected[1] + due_y - y
        kept = _ERROR_KEPT_PERCENT if abs(error_x) + abs(error_y) < _JUMP else 0
        self._expected = x, y
        self.place = x + int(error_x * kept / 100), y + int(error_y * kept / 100)

    def _fires(self, hold: Hold) -> bool:
        match, seat = self._match, self._seat
        if (gun := match.state.players[seat].gun) != self._gun:
            drawing = match.setup.figures.player.swap_ms * match.ticks_per_second / 1000
            self._gun, self._ticks_to_shot = gun, drawing - len(self._steps)
        self._ticks_to_shot -= 1
        if self._ticks_to_shot > 0:
            return False
        can_fire = hold.fire and self._has_ammo()
        if not can_fire or (hold.assist and not has_assisted_target(match, seat, *self._expected)):
            self._ticks_to_shot = 0
            return False
        percent = match.setup.figures.abilities["ranger"].percent if self._is_focused() else 100
        rate = match.gun_of(seat).shots_per_second * percent / 100
        carried = self._ticks_to_shot if self._ticks_to_shot > -1 else 0
        self._ticks_to_shot = carried + match.ticks_per_second / rate
        return True

    def _is_focused(self) -> bool:
        """Whether the ranger's ability will be at work."""
        until = self._match.state.players[self._seat].ability_until
        return self._match.characters[self._seat] == "ranger" and self._next_tick + 1 < until

    def _has_ammo(self) -> bool:
        player = self._match.state.players[self._seat]
        if player.respawns_at or player.reloads_at > self._next_tick + 1:
            return False
        ammo = self._match.gun_of(self._seat).magazine if player.reloads_at else player.ammo
        return self._is_focused() or ammo > sum(step.has_fired for step in self._steps)
