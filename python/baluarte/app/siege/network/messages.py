"""All that crosses the network: MessagePack arrays, decoded into these types and no others."""

from typing import Annotated, Any, Literal, TypeAlias, TypeVar

import msgspec
from msgspec import Meta, Struct, msgpack

from baluarte.app.siege.roster import MAX_NAME_LENGTH, MAX_SEATS, clean_name
from baluarte_rules import MAX_SEED
from baluarte_rules.siege import (
    AIM_STEPS,
    MAX_LEVEL,
    BossId,
    Build,
    Buy,
    Difficulty,
    Dodge,
    Equip,
    Hold,
    Perks,
    Ready,
    Reload,
    Relocate,
    StageId,
    Throw,
    Upgrade,
    UseAbility,
)

MAX_GUEST_BYTES = 4096
MAX_HOST_BYTES = 400_000
MAX_STEPS = 90
MAX_FRAMES = 120
MAX_ORDERS_A_STEP = 4
TICKET_BYTES = 16

T = TypeVar("T")
Reason = Literal[
    "closed",
    "flooding",
    "full",
    "malformed",
    "not-your-seat",
    "oversized",
    "silent",
    "too-many-tries",
    "under-way",
    "version",
    "wrong-code",
]
Order: TypeAlias = (
    Reload | Ready | Build | Upgrade | Relocate | Buy | Equip | Throw | Dodge | UseAbility
)
PackedHold = Annotated[int, Meta(ge=0, lt=17 * AIM_STEPS * 4)]
_Count = Annotated[int, Meta(ge=0, le=2**31)]
_Seat = Annotated[int, Meta(ge=0, lt=MAX_SEATS)]
_Seats = Annotated[tuple[_Seat, ...], Meta(max_length=MAX_SEATS)]
_Version = Annotated[str, Meta(pattern=r"\A[0-9A-Za-z.+-]{0,40}\Z")]
_Name = Annotated[str, Meta(max_length=MAX_NAME_LENGTH)]


class Breach(Exception):
    """The other side broke the protocol, or may not come in."""

    def __init__(self, reason: Reason) -> None:
        super().__init__(reason)
        self.reason = reason


class _Part(Struct, frozen=True, array_like=True, forbid_unknown_fields=True):
    pass


class Person(_Part, frozen=True):
    """One seat. A bot has no name."""

    name: _Name
    perks: Perks

    def __post_init__(self) -> None:
        specials = self.perks.specials
        is_possible = self.perks.spent <= MAX_LEVEL and len(set(specials)) == len(specials)
        if clean_name(self.name) != self.name or not is_possible:
            raise ValueError("no such player")


People = Annotated[tuple[Person, ...], Meta(min_length=1, max_length=MAX_SEATS)]


class Step(_Part, frozen=True):
    """One tick of a guest's controls."""

    holds: Annotated[tuple[tuple[_Seat, PackedHold], ...], Meta(max_length=MAX_SEATS)]
    orders: Annotated[tuple[tuple[_Seat, Order], ...], Meta(max_length=MAX_ORDERS_A_STEP)]


class Frame(_Part, frozen=True):
    """One tick as the host ran it. `taken` is the number of each seat's last step used."""

    commands: Annotated[tuple[tuple[_Seat, PackedHold | Order], ...], Meta(max_length=200)]
    taken: Annotated[tuple[_Count, ...], Meta(max_length=MAX_SEATS)]
    hash: Annotated[str, Meta(max_length=16)]


class Greeting(Struct, array_like=True, tag="hello"):
    """How every version's `Hello` begins."""

    version: _Version


class Hello(_Part, frozen=True, tag="hello"):
    """The guest makes up the ticket, and shows it again to get its seats back.

    A game that was restarted has a new ticket, but the same `origin`.
    """

    version: _Version
    code: Annotated[str, Meta(max_length=16)]
    ticket: Annotated[bytes, Meta(min_length=TICKET_BYTES, max_length=TICKET_BYTES)]
    people: People
    origin: Annotated[bytes, Meta(max_length=TICKET_BYTES)] = b""


class Introduce(_Part, frozen=True, tag="introduce"):
    """Who will play the next match at the guest's screen. It is also the lobby's heartbeat."""

    people: People


class Inputs(_Part, frozen=True, tag="inputs"):
    """Every step that the host has not confirmed. `has_tick` confirms the host's frames."""

    match: _Count
    has_tick: _Count
    wants_snapshot: bool
    first_step: _Count
    steps: Annotated[tuple[Step, ...], Meta(max_length=MAX_STEPS)]


class Farewell(_Part, frozen=True, tag="farewell"):
    """The same in every version."""

    reason: Reason
    version: _Version


class Room(_Part, frozen=True, tag="room"):
    """The next match as it stands. It is also the lobby's heartbeat."""

    stage: StageId
    difficulty: Difficulty
    people: People
    yours: _Seats = ()  # the seats of whoever is told


class Begin(_Part, frozen=True, tag="begin"):
    """Figures and maps never travel: the guest builds the match from its own."""

    match: _Count
    stage: StageId
    difficulty: Difficulty
    seed: Annotated[int, Meta(ge=0, le=MAX_SEED)]
    boss: BossId
    people: People
    yours: _Seats


class Frames(_Part, frozen=True, tag="frames"):
    """The frames that the guest has not confirmed. `has_step` confirms the guest's steps."""

    match: _Count
    has_step: _Count
    away: _Seats
    first_tick: _Count
    frames: Annotated[tuple[Frame, ...], Meta(max_length=MAX_FRAMES)]


class Restore(_Part, frozen=True, tag="restore"):
    match: _Count
    state: bytes


GuestMessage: TypeAlias = Introduce | Inputs | Farewell
HostMessage: TypeAlias = Room | Begin | Frames | Restore | Farewell

GREETING = msgpack.Decoder(Greeting)
HELLO = msgpack.Decoder(Hello)
FROM_GUEST: msgpack.Decoder[GuestMessage] = msgpack.Decoder(GuestMessage)
FROM_HOST: msgpack.Decoder[HostMessage] = msgpack.Decoder(HostMessage)


def encode(message: Any) -> bytes:
    return msgpack.encode(message)


def decode(decoder: msgpack.Decoder[T], data: bytes, max_bytes: int) -> T:
    if len(data) > max_bytes:
        raise Breach("oversized")
    try:
        return decoder.decode(data)
    except (msgspec.MsgspecError, RecursionError, UnicodeError, OverflowError):
        raise Breach("malformed") from None


def pack(hold: Hold) -> int:
    return (hold.move * AIM_STEPS + hold.aim) * 4 + hold.fire * 2 + hold.assist


def unpack(packed: int) -> Hold:
    move, aim = divmod(packed // 4, AIM_STEPS)
    return Hold(move, aim, bool(packed & 2), bool(packed & 1))
