"""The parts of the campaign's story, and when each is told."""

from typing import NamedTuple

from baluarte.app.launch import Launch
from baluarte.app.profile import STORY_PREFIX, Profile
from baluarte_rules.campaign import PLAY_ORDER


class Part(NamedTuple):
    id: str
    panels: int
    stage: str
    """The stage that it comes before, or whose win it follows."""
    follows_win: bool = False
    has_credits: bool = False
    """In its last panel."""

    @property
    def lesson(self) -> str:
        return STORY_PREFIX + self.id


PARTS = (
    Part("forest", 3, "forest-1"),
    Part("briar-king", 2, "forest-boss"),
    Part("desert", 2, "desert-1"),
    Part("glass-scorpion", 2, "desert-boss"),
    Part("ice", 2, "ice-1"),
    Part("dawn", 2, "ice-3", follows_win=True),
    Part("hollow-queen", 2, "ice-boss"),
    Part("ending", 4, "ice-boss", follows_win=True, has_credits=True),
)


def is_told_in(launch: Launch) -> bool:
    """Not in a run that the command line began with a battle, or that nobody attends."""
    return not (launch.stage or launch.replay or launch.bot or launch.headless or launch.screenshot)


def due_before(profile: Profile, stage: str) -> Part | None:
    """A boss's own part, or else the zone's, so that an old profile meets them one at a time."""
    if stage not in PLAY_ORDER or profile.has_won(stage):
        return None
    own = (part for part in PARTS if part.stage == stage and not part.follows_win)
    part = next(own, _opening_of(stage))
    return None if part.lesson in profile.lessons else part


def due_on_map(profile: Profile) -> Part | None:
    """The latest that follows a win, for a player who has been told of its zone."""
    won = [part for part in PARTS if part.follows_win and profile.has_won(part.stage)]
    if not won or won[-1].lesson in profile.lessons:
        return None
    return won[-1] if _opening_of(won[-1].stage).lesson in profile.lessons else None


def can_be_seen(profile: Profile, part: Part) -> bool:
    return part.lesson in profile.lessons or profile.has_won(part.stage)


def _opening_of(stage: str) -> Part:
    zone = stage.partition("-")[0]
    return next(part for part in PARTS if part.id == zone)
