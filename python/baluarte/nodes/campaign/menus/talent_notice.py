"""Tells the player when their stored talents no longer all fit."""

from baluarte.app.campaign.loadout import talents_of
from baluarte.nodes.campaign import talent_wording
from baluarte.nodes.common.dialog import Dialog
from baluarte.nodes.common.text import tr
from baluarte.nodes.shell.game import game


def trim_stored_talents() -> None:
    kept = talents_of(game().profile, game().ruleset)
    lost = [each for each in dict.fromkeys(game().profile.talents) if each not in kept]
    if lost and game().is_attended:
        names = ", ".join(map(talent_wording.name, lost))
        game().update_profile(lambda profile: profile.with_talents(kept))
        Dialog.tell(game(), "talents.title", tr("talents.trimmed", names=names))
