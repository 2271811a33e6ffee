"""Grants achievements, and says so for a moment in a corner."""

from collections.abc import Sequence

from baluarte.app.achievements import Achievement, proved_by
from baluarte.app.mode_description import every_achievement
from baluarte.nodes.audio import sound
from baluarte.nodes.common import motion
from baluarte.nodes.common.lookup import child, spawn
from baluarte.nodes.common.text import tr
from baluarte.nodes.menus.achievement_row import AchievementRow
from baluarte.nodes.shell.game import game
from godot import CanvasLayer, Control, Label, Node, export, exposed

_OVER_PANELS = 60
_MOST_ROWS = 4
_FADE_SECONDS = 0.4


def grant(screen: Node, earned: Sequence[Achievement] = (), *, over_panels: bool = False) -> None:
    """Those, and all that the profile proves, unless it has them already."""
    profile = game().profile
    due = (*proved_by(profile, every_achievement()), *earned)
    if news := [each for each in due if each.id not in profile.achievements]:
        game().update_profile(lambda now: now.with_achievements(each.id for each in news))
        if game().is_attended:
            notice = spawn("menus/achievement_notice", AchievementNotice, screen)
            notice.layer = _OVER_PANELS if over_panels else notice.layer
            notice.tell(news)


@exposed
class AchievementNotice(CanvasLayer):
    seconds = export(float, default=5.0)

    _panel = child(Control, "%Panel")
    _rows = child(Control, "%Rows")
    _heading = child(Label, "%Heading")

    def tell(self, news: Sequence[Achievement]) -> None:
        if len(news) > 1:
            self._heading.text = tr("achievements.several", count=len(news))
        for each in news[-_MOST_ROWS:]:
            row = spawn("menus/parts/achievement", AchievementRow, self._rows)
            row.put(each, is_earned=True)
            row.shorten()
        sound.play("hint")
        motion.pop_in(self._panel)
        fade = self.create_tween()
        fade.tween_property(self._panel, "modulate:a", 0.0, _FADE_SECONDS).set_delay(self.seconds)
        fade.tween_callback(self.queue_free)
