"""Siege's named players, and the lobby as it was last left. docs/siege.md gives the format."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, ClassVar, Literal, TypeVar
from unicodedata import category

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from baluarte.app.hand_edits import MistakeError
from baluarte.app.store import Store
from baluarte_rules.siege import (
    SPECIAL_SLOTS,
    STAGES,
    BossId,
    CharacterId,
    Difficulty,
    Perks,
    Record,
    SiegeMatch,
    SpecialId,
    StageId,
    specials_open,
    usual_perks,
)

FORMAT_VERSION = 1
MAX_SEATS = 4
MAX_NAME_LENGTH = 14
MAX_SURVIVORS = 24
_MATCHES_REMEMBERED = 100

T = TypeVar("T")
Control = Literal["keyboard", "gamepad", "bot", "remote"]


def clean_name(written: str) -> str | None:
    """The one rule for names, typed, stored or sent. Any kind of space becomes a plain one."""
    name = "".join(" " if category(each) == "Zs" else each for each in written).strip()
    return name if len(name) <= MAX_NAME_LENGTH and name.isprintable() else None


def _stored_name(written: str, key: str) -> str:
    name = clean_name(written)
    if name is None:
        shown = repr(written[: 2 * MAX_NAME_LENGTH])
        text = f"the name {shown} must be up to {MAX_NAME_LENGTH} characters that can be seen"
        raise MistakeError(text, "bad_name", key, name=shown, limit=MAX_NAME_LENGTH)
    return name


Name = Annotated[str, Meta(max_length=MAX_NAME_LENGTH, extra={"tidy": _stored_name})]
_Count = Annotated[int, Meta(ge=0)]


class Seat(Struct, frozen=True):
    """Who plays one place in a match. A bot has no name."""

    control: Control
    name: Name = ""

    @property
    def is_local(self) -> bool:
        """Whether a person at this screen plays it."""
        return self.control in ("keyboard", "gamepad")


Party = Annotated[tuple[Seat, ...], Meta(max_length=MAX_SEATS)]


class Survivor(Struct, frozen=True):
    record: Record = field(default_factory=Record)
    chosen_perks: Perks = field(default_factory=Perks)
    auto_aim: bool = False
    counted: dict[str, tuple[_Count, _Count, _Count]] = field(default_factory=dict)
    """The most waves, kills and bosses that each recent match has added to the record."""
    character: CharacterId | None = None
    """None leaves it to the seat."""
    chosen_specials: tuple[SpecialId, ...] | None = None
    """None until the player chooses, and the first that open are carried meanwhile."""

    later_keys: ClassVar = ("character", "chosen_specials")

    @property
    def perks(self) -> Perks:
        """No points if the file claims more than the level gives, and only open specials."""
        level, chosen = self.record.level, self.chosen_specials
        points = self.chosen_perks if self.chosen_perks.spent <= level else Perks()
        opened = specials_open(level)
        specials = tuple(each for each in opened if chosen is None or each in chosen)
        return replace(points, specials=specials[:SPECIAL_SLOTS], character=self.character)

    @property
    def free_points(self) -> int:
        return self.record.level - self.perks.spent

    def with_points(self, perk: str, change: int) -> "Survivor":
        """Unchanged if there is no such point to spend or to take back."""
        points = getattr(self.perks, perk) + change
        if points < 0 or change > self.free_points:
            return self
        chosen = replace(self.perks, specials=(), character=None, **{perk: points})
        return replace(self, chosen_perks=chosen)

    def with_special(self, special: SpecialId) -> "Survivor":
        """Takes it up or puts it down. Unchanged if it is not open, or there is no room for it."""
        carried = self.perks.specials
        if special in carried:
            return replace(self, chosen_specials=tuple(each for each in carried if each != special))
        if special not in specials_open(self.record.level) or len(carried) == SPECIAL_SLOTS:
            return self
        return replace(self, chosen_specials=(*carried, special))

    def with_character(self, character: CharacterId | None) -> "Survivor":
        return replace(self, character=character)

    def credited(self, match: SiegeMatch, seat: int) -> "Survivor":
        """Adds only what this match has not added before, however it was rewound or resumed."""
        state, key = match.state, match_key(match)
        done = state.waves_cleared, state.players[seat].kills, int(match.outcome == "won")
        before = self.counted.get(key, (0, 0, 0))
        waves, kills, bosses = (max(0, now - old) for now, old in zip(done, before, strict=True))
        if not (waves or kills or bosses):
            return self
        most = before[0] + waves, before[1] + kills, before[2] + bosses
        record = self.record.plus(match.setup.difficulty, waves, kills, bosses)
        return replace(self, record=record, counted=_remembering(self.counted, key, most))


class Roster(Struct, frozen=True):
    survivors: dict[Name, Survivor] = field(default_factory=dict)
    party: Party = ()
    stage: StageId = STAGES[0]
    difficulty: Difficulty = "normal"
    boss: BossId | None = None
    """None leaves it to chance."""
    parties: dict[str, Party] = field(default_factory=dict)
    """Who sat where in each recent match, for continuing it."""

    def survivor(self, name: str) -> Survivor:
        return self.survivors.get(name) or Survivor()

    def with_survivor(self, name: str, survivor: Survivor) -> "Roster":
        return replace(self, survivors=self.survivors | {name: survivor})

    def perks_of(self, party: Party) -> list[Perks]:
        """Bots have as many points as the most seasoned person beside them."""
        level = max((self.survivor(s.name).record.level for s in party if s.name), default=0)
        return [self.survivor(s.name).perks if s.name else usual_perks(level) for s in party]

    def seated(self, match: SiegeMatch, party: Party) -> "Roster":
        return replace(self, parties=_remembering(self.parties, match_key(match), party))

    def credited(self, match: SiegeMatch, party: Party) -> "Roster":
        """With what the people at this screen have done in the match so far."""
        roster = self
        for number, seat in enumerate(party):
            if seat.is_local:
                earned = roster.survivor(seat.name).credited(match, number)
                roster = roster.with_survivor(seat.name, earned)
        return roster

    def without_levels(self) -> "Roster":
        """`counted` stays, so that continuing an old match does not earn its kills again."""
        survivors = {
            name: replace(each, record=Record(), chosen_perks=Perks(), chosen_specials=None)
            for name, each in self.survivors.items()
        }
        return replace(self, survivors=survivors)

    def renamed(self, old: str, typed: str) -> "Roster":
        """Unchanged if the name is empty, too long or taken."""
        taken = {*self.survivors, *(seat.name for seat in self.party)}
        new = clean_name(typed)
        if not new or new in taken:
            return self

        def reseated(party: Party) -> Party:
            return tuple(replace(seat, name=new) if seat.name == old else seat for seat in party)

        others = {name: each for name, each in self.survivors.items() if name != old}
        return replace(
            self,
            survivors=others | {new: self.survivor(old)},
            party=reseated(self.party),
            parties={key: reseated(party) for key, party in self.parties.items()},
        )


def match_key(match: SiegeMatch) -> str:
    setup = match.setup
    return f"{setup.stage}/{setup.difficulty}/{setup.players}/{setup.seed}"


def open_roster(folder: Path) -> Store[Roster]:
    return Store(folder, "siege", Roster, FORMAT_VERSION, _require_names)


def _require_names(roster: Roster) -> None:
    names = [seat.name for seat in roster.party if seat.is_local]
    if "" in names or len(set(names)) < len(names):
        raise MistakeError("each person needs a name of their own", "shared_name", "party")


def _remembering(recent: Mapping[str, T], key: str, value: T) -> dict[str, T]:
    others = [(each, held) for each, held in recent.items() if each != key]
    return dict([*others, (key, value)][-_MATCHES_REMEMBERED:])
