"""Why a file was refused or not written, as a phrase that a view says in the player's language."""

import errno

from baluarte.app.hand_edits import MistakeError
from baluarte.app.match_stats import Phrase
from baluarte_rules import RecordingError

_OF_THE_SYSTEM = {
    errno.ENOSPC: "cause.disk_full",
    errno.EDQUOT: "cause.disk_full",
    errno.EACCES: "cause.no_permission",
    errno.EPERM: "cause.no_permission",
    errno.EROFS: "cause.read_only",
    errno.EEXIST: "cause.in_the_way",
    errno.EISDIR: "cause.in_the_way",
    errno.ENOTDIR: "cause.in_the_way",
    errno.ENOENT: "cause.missing",
}


def cause_of(error: OSError | MistakeError | RecordingError) -> Phrase:
    if isinstance(error, MistakeError):
        return error.phrase
    if isinstance(error, OSError):
        key = _OF_THE_SYSTEM.get(error.errno or 0, "cause.system")
        return Phrase(key, {"detail": error.strerror or str(error)})
    if isinstance(error.__cause__, OSError):
        return cause_of(error.__cause__)
    return Phrase(f"cause.recording.{error._reason}", error._values)
