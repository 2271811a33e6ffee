"""Victory or defeat."""

from functools import partial
from typing import NamedTuple

from baluarte.app.earnings import Earnings, Score
from baluarte.app.mode_description import descriptions
from baluarte.app.session import Session
from baluarte.nodes.audio import sound
from baluarte.nodes.common import controls, motion
from baluarte.nodes.common.lookup import child, children, icon, spawn
from baluarte.nodes.common.modal import Modal
from baluarte.nodes.common.text import say
from baluarte.nodes.hud.debrief import DebriefPanel
from godot import Button, Control, CPUParticles2D, Label, Texture2D, TextureRect, exposed, signal

_SECONDS_PER_STAR = 0.35


class Reward(NamedTuple):
    picture: Texture2D
    heading: str
    name: str
    text: str


class Report(NamedTuple):
    stars: int
    text: str
    reward: Reward | None = None
    score: Score | None = None
    title_key: str = ""
    """In place of Victory or Defeat."""


@exposed
class ResultPanel(Modal):
    left = signal()
    retried = signal()
    rewound = signal("tick")
    way_out_asked = signal()
    trying_asked = signal()

    _title = child(Label, "%Title")
    _text = child(Label, "%Text")
    _stars = child(Control, "%Stars")
    _confetti = child(CPUParticles2D, "%Confetti")
    _reward = child(Control, "%Reward")
    _reward_picture = child(TextureRect, "%RewardPicture")
    _reward_heading = child(Label, "%RewardHeading")
    _reward_name = child(Label, "%RewardName")
    _reward_text = child(Label, "%RewardText")
    _continue = child(Button, "%Continue")
    _retry = child(Button, "%Retry")
    _rewind = child(Button, "%Rewind")
    _show_me = child(Button, "%ShowMe")
    _debrief = child(Button, "%Debrief")
    _ribbon = child(Control, "%NoRewind")
    _remarks = child(Label, "%Remarks")

    def tell(self, session: Session, report: Report, earnings: Earnings) -> None:
        self._shrink_to_fit()
        outcome = session.match.outcome  # None for a recording that stops early
        self._title.text = report.title_key or f"result.{outcome or 'unfinished'}"
        self._ribbon.visible = earnings.ribbon
        self._offer_looking_back(session, earnings)
        self._text.text = report.text
        self._stars.visible = outcome == "won"
        self._confetti.emitting = outcome == "won" and not motion.reduced
        again = self._rewind if session.can_rewind else self._retry
        self._retry.visible = not session.is_shared
        self._first: Control = (
            again if outcome == "lost" and not session.is_shared else self._continue
        )
        if self._offer_advice(session):
            self._first = self._show_me
        self._first.theme_type_variation = "PrimaryButton"
        self._continue.pressed.connect(self.left.emit)
        self._retry.pressed.connect(self.retried.emit)
        if outcome:
            sound.play("victory" if outcome == "won" else "defeat")
        tween = self.create_tween()
        tween.tween_interval(_SECONDS_PER_STAR)
        for star in children(self._stars, TextureRect)[: report.stars]:
            tween.tween_callback(partial(self._light, star))
            tween.tween_interval(_SECONDS_PER_STAR)
        self._reward.visible = report.reward is not None
        if report.reward:
            self._reward_picture.texture = report.reward.picture
            self._reward_heading.text = report.reward.heading
            self._reward_name.text = report.reward.name
            self._reward_text.text = report.reward.text
            tween.tween_callback(partial(sound.play, "unlock"))
            tween.tween_callback(partial(motion.bump, self._reward_picture))

    def _offer_looking_back(self, session: Session, earnings: Earnings) -> None:
        debrief = session.debrief()
        remarks = [*earnings.remarks, *(debrief.findings[:1] if debrief else ())]
        self._remarks.text = "\n".join(map(say, remarks))
        self._remarks.visible = bool(remarks)
        self._debrief.visible = debrief is not None
        self._debrief.pressed.connect(partial(self._open_debrief, session))
        is_lost = session.match.outcome == "lost"
        self._rewind.visible = session.can_rewind and (is_lost or session.is_watching)
        self._rewind.text = "result.rewind" if is_lost else "result.watch_again"
        self._rewind.pressed.connect(self.close)
        start = session.guide.line.tick if session.guide else 0
        tick = debrief.turning_tick if debrief and is_lost else start
        self._rewind.pressed.connect(partial(self.rewound.emit, tick))

    def _offer_advice(self, session: Session) -> bool:
        match = session.match
        if session.is_watching and session.request.line:
            self._show_me.text = "advice.try"
            self._show_me.pressed.connect(self.close)
            self._show_me.pressed.connect(self.trying_asked.emit)
        else:
            can_be_won = descriptions()[match.mode].adviser.can_be_won(match)
            self._show_me.visible = match.outcome == "lost" and session.can_rewind and can_be_won
            self._show_me.pressed.connect(self.way_out_asked.emit)
        return self._show_me.visible

    def step_aside(self) -> None:
        self._shade.hide()

    def come_back(self) -> None:
        self._shade.show()
        controls.focus(self._show_me)

    def _open_debrief(self, session: Session) -> None:
        panel = spawn("hud/debrief", DebriefPanel, self)
        panel.tell(session)
        self._shade.hide()
        panel.closed.connect(self._shade.show)
        panel.closed.connect(partial(controls.focus, self._debrief))

    def add_row(self, row: Control, *, is_first: bool = False) -> None:
        """Something of the mode's own, under the remarks. A button may become the first choice."""
        self._remarks.add_sibling(row)
        if is_first:
            self._first.theme_type_variation, self._first = "", row
            row.theme_type_variation = "PrimaryButton"

    def name_the_way_out(self, key: str) -> None:
        self._continue.text = key

    def first_control(self) -> Control:
        return self._first

    def cancel(self) -> None:
        self.left.emit()

    @staticmethod
    def _light(star: TextureRect) -> None:
        star.texture = icon("star")
        motion.bump(star)
        sound.play("star")
