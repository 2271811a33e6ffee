"""Victory or defeat."""

from functools import partial
from typing import NamedTuple

from baluarte.nodes import motion, sound
from baluarte.nodes.hud.modal import Modal
from baluarte.nodes.wiring import child, children, icon
from baluarte_rules import Outcome
from godot import Button, Control, Label, Texture2D, TextureRect, exposed, signal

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


@exposed
class ResultPanel(Modal):
    left = signal()
    retried = signal()

    _title = child(Label, "%Title")
    _text = child(Label, "%Text")
    _stars = child(Control, "%Stars")
    _reward = child(Control, "%Reward")
    _reward_picture = child(TextureRect, "%RewardPicture")
    _reward_heading = child(Label, "%RewardHeading")
    _reward_name = child(Label, "%RewardName")
    _reward_text = child(Label, "%RewardText")
    _continue = child(Button, "%Continue")
    _retry = child(Button, "%Retry")

    def tell(self, outcome: Outcome | None, report: Report) -> None:
        """`outcome` is None for a recording that stops before the battle's end."""
        self._title.text = f"result.{outcome or 'unfinished'}"
        self._text.text = report.text
        self._stars.visible = outcome == "won"
        self._first = self._retry if outcome == "lost" else self._continue
        self._first.theme_type_variation = "PrimaryButton"
        self._continue.pressed.connect(self.left.emit)
        self._retry.pressed.connect(self.retried.emit)
        sound.music(None)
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

    def first_control(self) -> Control:
        return self._first

    def cancel(self) -> None:
        self.left.emit()

    @staticmethod
    def _light(star: TextureRect) -> None:
        star.texture = icon("star")
        motion.bump(star)
        sound.play("star")
