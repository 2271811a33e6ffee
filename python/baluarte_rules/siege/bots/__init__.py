"""Bots. They remember nothing, so one can take any seat at any tick."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass

from baluarte_rules.kernel.contract import Command
from baluarte_rules.kernel.match import Bot
from baluarte_rules.siege.bots import footwork, spending
from baluarte_rules.siege.commands import Hold, Ready, Reload
from baluarte_rules.siege.match import SiegeMatch
from baluarte_rules.siege.state import Player

_THINKS_EVERY_TICKS = 12
_SHOPS_EVERY_TICKS = 60

_Walk = Callable[[SiegeMatch, int], int]
_Shop = Callable[[SiegeMatch, int], Command | None]


@dataclass(frozen=True)
class _Survivor:
    """It shoots with auto-aim, as any player may. With no `walk` it does not even shoot."""

    player: int
    walk: _Walk | None
    shop: _Shop | None

    def commands(self, match: SiegeMatch) -> Iterator[Command] | tuple[()]:
        moment = match.state.tick + 3 * self.player
        return () if moment % _THINKS_EVERY_TICKS else self._think(match, moment)

    def _think(self, match: SiegeMatch, moment: int) -> Iterator[Command]:
        me: Player = match.state.players[self.player]
        if self.walk and not me.respawns_at:
            move = self.walk(match, self.player)
            if move != me.move or not (me.fire and me.assist):
                yield Hold(move, fire=True, assist=True)
        if moment % _SHOPS_EVERY_TICKS:
            return
        if self.shop and (purchase := self.shop(match, self.player)):
            yield purchase
        elif match.is_break and not me.ready:
            yield Ready()
        if not match.state.zombies and match.refusal(Reload(), self.player) is None:
            yield Reload()


def _maker(walk: _Walk | None, shop: _Shop | None) -> Callable[[int, int], Bot]:
    return lambda _seed, seat: _Survivor(seat, walk, shop)


BOTS: Mapping[str, Callable[[int, int], Bot]] = {
    "idle": _maker(None, None),
    "novice": _maker(footwork.novice_move, spending.novice_purchase),
    "expert": _maker(footwork.expert_move, spending.expert_purchase),
    "expert-no-turrets": _maker(footwork.expert_move, None),
    "veteran": _maker(footwork.expert_move, spending.expert_purchase),
}
