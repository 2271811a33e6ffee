"""Shows a guest's own walking and firing at once, ahead of the host's word. It changes no rule."""

from collections import deque
from typing import NamedTuple

from baluarte.app.siege.session import TriggerPulled
from baluarte_rules import Event
from baluarte_rules.siege import UNIT, Hold, SiegeMatch, walked

_MOST_TICKS_AHEAD = 45
_ERROR_KEPT_PERCENT = 85
# A respawn or a boss's hook: gliding there would be wrong.
_JUMP = 120 * UNIT


class _Unconfirmed(NamedTuple):
    number: int
    move: int
    has_fired: bool


class Prediction:
    def __init__(self, match: SiegeMatch, seat: int) -> None:
        self._match = match
        self._seat = seat
        player = match.state.players[seat]
        self.place = self._expected = player.x, player.y
        self._steps: deque[_Unconfirmed] = deque()
        self._ticks_to_shot = 0.0

    def forget_steps(self) -> None:
        self._steps.clear()

    def confirm(self, number: int) -> None:
        while self._steps and self._steps[0].number <= number:
            self._steps.popleft()

    def step(self, number: int, hold: Hold) -> list[Event]:
        if len(self._steps) >= _MOST_TICKS_AHEAD:
            # The host has gone quiet: stand still rather than run ever further from the truth.
            return []
        fires = self._fires(hold)
        self._steps.append(_Unconfirmed(number, hold.move, fires))
        self._walk(hold.move)
        return [TriggerPulled(self._seat)] if fires else []

    def _walk(self, move: int) -> None:
        """Replays the unconfirmed steps from the confirmed place, and eases out any surprise."""
        match, seat = self._match, self._seat
        player = match.state.players[seat]
        x, y = player.x, player.y
        for step in self._steps:
            x, y = walked(match, seat, x, y, step.move)
        due_x, due_y = walked(match, seat, *self._expected, move)
        error_x = self.place[0] - self._expected[0] + due_x - x
        error_y = self.place[1] - self._expected[1] + due_y - y
        kept = _ERROR_KEPT_PERCENT if abs(error_x) + abs(error_y) < _JUMP else 0
        self._expected = x, y
        self.place = x + int(error_x * kept / 100), y + int(error_y * kept / 100)

    def _fires(self, hold: Hold) -> bool:
        self._ticks_to_shot -= 1
        if self._ticks_to_shot > 0:
            return False
        if not (hold.fire and self._has_ammo() and (not hold.assist or self._has_target())):
            self._ticks_to_shot = 0
            return False
        gun = self._match.arms[self._seat].gun
        carried = self._ticks_to_shot if self._ticks_to_shot > -1 else 0
        self._ticks_to_shot = carried + self._match.ticks_per_second / gun.shots_per_second
        return True

    def _has_ammo(self) -> bool:
        match = self._match
        player = match.state.players[self._seat]
        if player.respawns_at or player.reloads_at > match.tick + len(self._steps) + 1:
            return False
        ammo = match.arms[self._seat].magazine if player.reloads_at else player.ammo
        return ammo > sum(step.has_fired for step in self._steps)

    def _has_target(self) -> bool:
        match, (x, y) = self._match, self._expected
        reach = match.setup.figures.gun.assist_range * UNIT
        return any(
            (each.x - x) ** 2 + (each.y - y) ** 2 <= reach**2
            and match.land.sees(x, y, each.x, each.y)
            for each in match.state.zombies.values()
        )
