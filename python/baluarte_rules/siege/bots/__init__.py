"""Bots. They remember nothing, so one can take any seat at any tick."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass

from baluarte_rules.kernel.contract import Command
from baluarte_rules.kernel.match import Bot
from baluarte_rules.siege.bots import fighting, footwork, spending
from baluarte_rules.siege.bots.styles import STYLES, TEAMMATE, Style
from baluarte_rules.siege.commands import Dodge, Hold, Ready, Reload
from baluarte_rules.siege.match import SiegeMatch

_THINKS_EVERY_TICKS = 12
_SHOPS_EVERY_TICKS = 60
_WITH_TEAMMATE = ("still", "camper", "steady")


@dataclass
class _Survivor:
    player: int
    style: Style

    def __post_init__(self) -> None:
        reaction = self.style.reaction_ticks
        self._thinks_every = reaction or _THINKS_EVERY_TICKS
        # A hand follows its target between one decision and the next.
        self._acts_every = reaction // 2 or _THINKS_EVERY_TICKS

    def commands(self, match: SiegeMatch) -> Iterator[Command] | tuple[()]:
        moment = match.state.tick + 3 * self.player
        return () if moment % self._acts_every else self._act(match, moment)

    def _act(self, match: SiegeMatch, moment: int) -> Iterator[Command]:
        seat, style = self.player, self.style
        me = match.state.players[seat]
        if style.role != "idle" and not me.respawns_at:
            move = me.move
            if moment % self._thinks_every == 0:
                move, is_urgent = footwork.next_move(match, seat, style)
                if move and is_urgent and match.refusal(Dodge(move), seat) is None:
                    yield Dodge(move)
            hold = fighting.controls(match, seat, move, style.aim_error_degrees)
            if hold != Hold(me.move, me.aim, me.fire, me.assist):
                yield hold
        if moment % _SHOPS_EVERY_TICKS == 0:
            yield from self._spend(match)

    def _spend(self, match: SiegeMatch) -> Iterator[Command]:
        seat, style = self.player, self.style
        me, is_active = match.state.players[seat], style.role not in ("idle", "still")
        if is_active and not me.respawns_at:
            yield from fighting.tactics(match, seat)
        if is_active and (purchase := spending.purchase(match, seat, style)):
            yield purchase
        elif match.is_break and not me.ready and not (me.move and not me.respawns_at):
            yield Ready()
        if not match.state.zombies and match.refusal(Reload(), seat) is None:
            yield Reload()


def _maker(first: Style, others: Style) -> Callable[[int, int], Bot]:
    return lambda _seed, seat: _Survivor(seat, others if seat else first)


BOTS: Mapping[str, Callable[[int, int], Bot]] = {
    **{name: _maker(style, style) for name, style in STYLES.items()},
    **{f"{name}-with-teammate": _maker(STYLES[name], TEAMMATE) for name in _WITH_TEAMMATE},
}
