"""What shared code may know about a mode."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from baluarte_rules.kernel.balance import Balance
from baluarte_rules.kernel.data_check import DataCheck
from baluarte_rules.kernel.errors import RulesError, require_known
from baluarte_rules.kernel.match import AnyMatch, Bot


@dataclass(frozen=True)
class Mode:
    """A mode's stages, difficulties and bots, and the way to start a match for a bot."""

    id: str
    stages: tuple[str, ...]
    difficulties: tuple[str, ...]
    max_players: int
    balance: Balance
    _match_type: type[AnyMatch]
    _bots: Mapping[str, Callable[[int, int], Bot]]  # from seed and seat
    _start_for_bot: Callable[[str, str, int, str, int], AnyMatch]
    _data: DataCheck
    _added_stages: Callable[[], tuple[str, ...]] = tuple

    @property
    def all_stages(self) -> tuple[str, ...]:
        """`stages`, then any that data files add."""
        return (*self.stages, *self._added_stages())

    @property
    def bots(self) -> tuple[str, ...]:
        """The names that `bot` takes."""
        return tuple(self._bots)

    def bot(self, name: str, seed: int, player: int = 0) -> Bot:
        """A new bot. Pass the match's seed; the bot draws from a stream of its own."""
        require_known("bot", name, self._bots)
        return self._bots[name](seed, player)

    def start_for_bot(
        self, stage: str, bot: str, seed: int, difficulty: str = "normal", players: int = 1
    ) -> AnyMatch:
        """A match with whatever that bot would choose before it begins."""
        require_known("stage", stage, self.all_stages)
        require_known("bot", bot, self._bots)
        require_known("difficulty", difficulty, self.difficulties)
        if not 1 <= players <= self.max_players:
            allowed = "1 player" if self.max_players == 1 else f"1 to {self.max_players} players"
            raise RulesError(f"{stage} is for {allowed}, not {players}")
        return self._start_for_bot(stage, bot, seed, difficulty, players)
