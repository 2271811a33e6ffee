"""What two games must share in order to play together: a version and a join code."""

import secrets
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from msgspec import msgpack

from baluarte.app.files import write_atomically
from baluarte.app.siege.network.messages import TICKET_BYTES
from baluarte_rules.siege import STAGES, SiegeMatch, baked_geometry, current_figures

GAME_VERSION = "0.1.0"
PROTOCOL_VERSION = 3
CODE_LENGTH = 6
# No two of these are easily confused, written or spoken.
_CODE_LETTERS = "ACDEFHJKLMNPQRTUVWXY3479"


def version() -> str:
    """Differs between releases, and between copies whose figures or maps were edited."""
    maps = [baked_geometry(stage) for stage in STAGES]
    rules = PROTOCOL_VERSION, SiegeMatch.rules_version, current_figures(), maps
    return f"{GAME_VERSION}+{sha256(msgpack.encode(rules, order='sorted')).hexdigest()[:8]}"


def origin(home: Path, code: str) -> bytes:
    """Tells this data folder from others. It differs by room, so no host can follow a player."""
    file = home / "network-id"
    with suppress(OSError):
        if not file.exists():
            write_atomically(file, secrets.token_hex().encode())
        return sha256(file.read_bytes() + code.encode()).digest()[:TICKET_BYTES]
    return b""


def new_code() -> str:
    return "".join(secrets.choice(_CODE_LETTERS) for _ in range(CODE_LENGTH))


def parse_code(text: str) -> str | None:
    """Letter case, spaces and hyphens make no difference."""
    code = "".join(text.upper().replace("-", " ").split())
    return code if len(code) == CODE_LENGTH and set(code) <= set(_CODE_LETTERS) else None
