"""What a plot shows besides its tower: a plan, abilities, a conduit's trail and silence."""

import math
from typing import NamedTuple

from baluarte.nodes.campaign import looks, talent_wording
from baluarte.nodes.campaign.conduit_trail import ConduitTrail
from baluarte.nodes.common.lookup import child, clear, find, icon, spawn
from baluarte.nodes.common.text import tr
from baluarte_rules.campaign import CampaignMatch, Form, Magic, Point
from godot import Control, Label, Node2D, TextureRect, exposed


class Marks(NamedTuple):
    planned: Form | None = None
    abilities: tuple[str, ...] = ()
    silent_seconds: int = 0
    circle: Point | None = None
    """The one that a conduit draws on."""
    magic: Magic | None = None


NO_MARKS = Marks()


def marks_of(match: CampaignMatch, plot: int) -> Marks:
    setup, tower, goal = match.setup, match.state.towers[plot], match.state.plans.get(plot)
    planned = setup.forms[goal] if goal else None
    if tower is None or tower.form is None:
        return Marks(planned) if planned else NO_MARKS
    seconds = math.ceil(match.seconds_silenced(plot)) if tower.silenced_until else 0
    attack = setup.forms[tower.form].attack
    circle = match.nearest_circle(plot) if attack and attack.conduit else None
    if circle is None:
        return Marks(planned, tower.abilities, seconds)
    at = setup.geometry.circles[circle]
    return Marks(planned, tower.abilities, seconds, at, match.magic_near(plot))


@exposed
class PlotMarks(Node2D):
    _trail = child(ConduitTrail, "Trail")
    _badges = child(Control, "Badges")
    _plan = child(Node2D, "Plan")
    _goal = child(TextureRect, "Plan/Goal")
    _silence = child(Node2D, "Silence")
    _seconds = child(Label, "%Seconds")

    def show_marks(self, marks: Marks) -> None:
        self._trail.show_trail(self.global_position, marks.circle, marks.magic)
        self._plan.visible = marks.planned is not None
        if marks.planned:
            self._goal.texture = looks.tower_icon(marks.planned)
        clear(self._badges)
        pictures = [talent_wording.icon(each) for each in marks.abilities]
        for picture in [icon(marks.magic), *pictures] if marks.magic else pictures:
            badge = spawn("campaign/tower_badge", Control, self._badges)
            find(badge, TextureRect, "Icon").texture = picture

    def show_silence(self, seconds: int) -> None:
        self._silence.visible = seconds > 0
        if seconds:
            self._seconds.text = tr("common.seconds", seconds=seconds)
