"""What shared code may know about a mode."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from baluarte_rules.kernel.balance import Balance
from baluarte_rules.kernel.data_check import DataCheck
from baluarte_rules.kernel.errors import require_known
from baluarte_rules.kernel.match import AnyMatch, Bot
from baluarte_rules.kernel.validation import require_players, require_seed


@dataclass(frozen=True)
class Mode:
    """A mode's stages, difficulties and bots, and the ways to start a match."""

    id: str
    stages: tuple[str, ...]
    difficulties: tuple[str, ...]
    max_players: int
    balance: Balance
    _match_type: type[AnyMatch]
    _bots: Mapping[str, Callable[[int, int], Bot]]  # from seed and seat
    _start: Callable[[str, int, str, int], AnyMatch]  # from the arguments of `start`
    _data: DataCheck
    _added_stages: Callable[[], tuple[str, ...]] = tuple
    _start_for_bot: Callable[[str, str, int, str, int], AnyMatch] | None = None  # if bots choose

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

    def start(
        self, stage: str, seed: int = 1, difficulty: str = "normal", players: int = 1
    ) -> AnyMatch:
        """A match with nothing chosen before it begins, such as summons or perks."""
        self._require_offered(stage, seed, difficulty, players)
        return self._start(stage, seed, difficulty, players)

    def start_for_bot(
        self, stage: str, bot: str, seed: int, difficulty: str = "normal", players: int = 1
    ) -> AnyMatch:
        """A match with whatever that bot would choose before it begins."""
        self._require_offered(stage, seed, difficulty, players)
        require_known("bot", bot, self._bots)
        if self._start_for_bot is None:
            return self._start(stage, seed, difficulty, players)
        return self._start_for_bot(stage, bot, seed, difficulty, players)

    def _require_offered(self, stage: str, seed: int, difficulty: str, players: int) -> None:
        require_known("stage", stage, self.all_stages)
        require_known("difficulty", difficulty, self.difficulties)
        require_seed(seed)
        require_players(stage, players, self.max_players)
