"""What the map says of the flag or button that is pointed at."""

from baluarte.app.campaign import loadout, progress
from baluarte.nodes.campaign import talent_wording, wording
from baluarte.nodes.common.text import tr
from baluarte.nodes.shell.game import game
from baluarte_rules.campaign import (
    DAILY,
    STAGES,
    TRIAL,
    restriction_of,
    stage_file,
    summon_unlocked_by,
    talent_kinds,
)

_MOST_NAMED = 3


def of_stage(stage: str) -> str:
    profile = game().profile
    if not progress.is_open(profile, stage, ruleset=game().ruleset):
        return " ".join(_locks(stage))
    sentences = [tr("map.saved")] if game().library.saves_of(stage) else []
    return " ".join(sentences + (_honours(stage) if profile.has_won(stage) else _prizes(stage)))


def of_challenge(stage: str) -> str:
    profile = game().profile
    sentences = [tr("map.daily" if stage == DAILY else "map.endless")]
    if not progress.is_open(profile, stage, ruleset=game().ruleset):
        before = progress.stage_before(stage, game().ruleset) or ""
        sentences.append(tr("map.challenge_locked", stage=wording.stage_name(before)))
    elif stage == DAILY and (days := profile.streak.on(progress.today())):
        sentences.append(tr("result.streak", days=days))
    return " ".join(sentences)


def of_talents() -> str:
    left = loadout.stars_left(game().profile, game().ruleset)
    sentences = [tr("map.talents"), tr("talents.to_spend", stars=left)]
    if new := loadout.unseen(game().profile, game().ruleset)[:_MOST_NAMED]:
        sentences.append(tr("map.new_talents", names=", ".join(map(talent_wording.name, new))))
    return " ".join(sentences)


def _locks(stage: str) -> list[str]:
    profile, before = game().profile, progress.stage_before(stage, game().ruleset)
    sentences = []
    if before and not profile.has_won(before):
        sentences.append(tr("map.locked", stage=wording.stage_name(before)))
    if stage not in STAGES:
        entry = stage_file(stage, game().ruleset)
        left = [wording.stage_name(each) for each in entry.branches if not profile.has_won(each)]
        if (needed := entry.branches_needed - len(entry.branches) + len(left)) > 0:
            sentences.append(tr("map.branches", count=needed, stages=", ".join(left)))
    return sentences


def _prizes(stage: str) -> list[str]:
    sentences = [tr("map.next" if stage == progress.next_stage(game().profile) else "map.open")]
    if summon := summon_unlocked_by(stage, game().ruleset):
        sentences.append(tr("map.prize", summon=tr(f"summon.{summon}.name")))
    if any(kind.opens_after == stage for kind in talent_kinds(game().ruleset).values()):
        sentences.append(tr("map.opens_talents"))
    return sentences


def _honours(stage: str) -> list[str]:
    profile = game().profile
    has_trial = restriction_of(stage, difficulty=TRIAL, ruleset=game().ruleset) is not None
    wanting = {
        "map.want_stars": profile.stars(stage) < 3,
        "map.want_heroic": not profile.stars(stage, "heroic"),
        "map.want_trial": has_trial and not profile.stars(stage, TRIAL),
    }
    left = ", ".join(tr(key) for key, is_wanting in wanting.items() if is_wanting)
    return [
        tr("map.stars_left", ways=left) if left else tr("map.all_stars"),
        tr("map.laurel" if profile.has_laurel(stage) else "map.no_laurel"),
        *[tr("map.ribbon")] * profile.has_ribbon(stage),
    ]
