"""One text that holds a room's code and addresses: `baluarte:CODE@ADDRESS,ADDRESS`."""

import re
import unicodedata
from typing import Literal, NamedTuple

from baluarte.app.siege.network.identity import parse_code
from baluarte.app.siege.network.link import Address, parse_address

MOST_ADDRESSES = 4
_MOST_CHARACTERS = 10_000  # searched, since a clipboard can hold anything
# Only what an address can hold, so that the sentence or the quotes around it are left out.
_PATTERN = re.compile(r"baluarte:([\w-]*)@((?:\[[0-9a-f:.]*\]|[\w.:,-])*)", re.IGNORECASE)

Mistake = Literal["none", "cut", "code", "address"]


class InvitationError(ValueError):
    def __init__(self, mistake: Mistake) -> None:
        super().__init__(mistake)
        self.mistake = mistake


class Invitation(NamedTuple):
    code: str
    addresses: list[Address]

    def __str__(self) -> str:
        return f"baluarte:{self.code}@{','.join(map(str, self.addresses))}"


def read_invitation(text: str) -> Invitation:
    """The last one in a text, which may be several chat messages."""
    text = unicodedata.normalize("NFKC", text[-_MOST_CHARACTERS:])
    text = "".join(each for each in text if unicodedata.category(each) != "Cf")
    found = _PATTERN.findall(text)
    if not found:
        is_cut = re.search(r"baluarte:\w", text, re.IGNORECASE)
        raise InvitationError("cut" if is_cut else "none")
    written_code, written_addresses = found[-1]
    code, addresses = parse_code(written_code), parse_addresses(written_addresses.rstrip(".,_"))
    if code is None:
        raise InvitationError("code")
    if addresses is None:
        raise InvitationError("address" if written_addresses else "cut")
    return Invitation(code, addresses)


def parse_addresses(text: str) -> list[Address] | None:
    """One address, or a few with commas between them."""
    parts = text.split(",")
    addresses = [address for part in parts if (address := parse_address(part))]
    return addresses if len(addresses) == len(parts) <= MOST_ADDRESSES else None
