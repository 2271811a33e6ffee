"""A building plot, and whatever stands on it."""

from baluarte.nodes.campaign import looks
from baluarte.nodes.campaign.plot_marks import NO_MARKS, Marks, PlotMarks, marks_of
from baluarte.nodes.campaign.tower import Tower
from baluarte.nodes.common.lookup import child, find, spawn
from baluarte_rules import campaign
from godot import AnimationPlayer, Node2D, Range, Vector2, exposed


@exposed
class Plot(Node2D):
    _sign = child(Node2D, "Sign")
    _player = child(AnimationPlayer, "AnimationPlayer")

    def __init__(self) -> None:
        self.tower: Tower | None = None
        self._parts: list[Node2D] = []
        self._shown: tuple[str | None, bool] = (None, False)
        self._marks: PlotMarks | None = None
        self._shown_marks: Marks | None = NO_MARKS

    def show_state(self, match: campaign.CampaignMatch, plot: int) -> bool:
        """True if what it shows may change while its tower and its plan stay the same."""
        setup, tower, tick = match.setup, match.state.towers[plot], match.tick
        work = tower.construction if tower else None
        form = work.form if work else tower.form if tower else None
        if (form, work is not None) != self._shown:
            self._shown = form, work is not None
            self._rebuild(setup.forms[form] if form else None, work is not None)
            self._shown_marks = None
        if (marks := marks_of(match, plot)) != self._shown_marks:
            self._mark(marks)
        if work and self.tower:
            progress = (tick - work.started_tick) / (work.done_tick - work.started_tick)
            self.tower.rise(progress)
            self._progress.value = progress
        # A conduit follows its circle's magic.
        return bool(work or marks.circle or (tower and tower.silenced_until > tick))

    def _mark(self, marks: Marks) -> None:
        before, self._shown_marks = self._shown_marks, marks
        if self._marks is None:
            if marks == NO_MARKS:
                return
            self._marks, before = spawn("campaign/plot_marks", PlotMarks, self), None
        # Silence comes and goes often, and the rest is slow to draw again.
        if before != marks._replace(silent_seconds=before.silent_seconds if before else 0):
            self._marks.show_marks(marks)
            if self.tower:
                self.tower.show_magic(marks.magic)
        self._marks.show_silence(marks.silent_seconds)
        if self.tower:
            self.tower.show_silence(marks.silent_seconds > 0)

    def _rebuild(self, form: campaign.Form | None, is_rising: bool) -> None:
        self._sign.visible = self._player.active = form is None
        while self._parts:
            self._parts.pop().queue_free()
        self.tower = looks.tower(form, self) if form else None
        if self.tower:
            self._parts.append(self.tower)
            if is_rising:
                ring = spawn("campaign/progress_ring", Node2D)
                ring.position = Vector2(0, -self.tower.height - 16)
                self._progress = find(ring, Range, "Ring")
                self._parts += spawn("campaign/towers/scaffold", Node2D, self), ring
                self.add_child(ring)
            else:
                self.tower.hand_to_shader()
