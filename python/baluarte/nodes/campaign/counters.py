"""Core health, kill XP, and the clock or, in Endless, the score."""

import math

from baluarte.nodes.audio import sound
from baluarte.nodes.common import motion
from baluarte.nodes.common.lookup import child, spawn
from baluarte.nodes.common.text import number, out_of, tr
from baluarte.nodes.hud.battle import Battle
from baluarte.nodes.hud.battle_part import BattlePart
from baluarte_rules.campaign import CampaignMatch, shown_health
from godot import Control, Label, Node2D, Range, Tween, Vector2, exposed

_COUNTDOWN_SECONDS = 10
_MOTE_SECONDS = 0.7
_MOST_MOTES = 24


@exposed
class Counters(BattlePart[Battle[CampaignMatch]]):
    _core = child(Label, "%CoreHealth")
    _core_bar = child(Range, "%CoreBar")
    _core_icon = child(Control, "%CoreIcon")
    _xp = child(Label, "%Xp")
    _xp_icon = child(Control, "%XpIcon")
    _clock = child(Label, "%Clock")
    _time = child(Control, "%Time")
    _scoring = child(Control, "%Scoring")
    _score = child(Label, "%Score")
    _motes = child(Node2D, "%Motes")

    def refresh(self) -> None:
        match = self.battle.match
        health, full = shown_health(match.state.core_health), shown_health(match.setup.core_health)
        if self.changed("core", health):
            self._core.text = out_of(health, full)
            self._core_bar.value = health / full
            if health < full:
                motion.bump(self._core_icon)
        if self.changed("xp", match.state.xp):
            self._xp.text = number(match.state.xp)
        if match.setup.endless:
            self._show_score(match.score)
        else:
            self._show_clock(math.ceil(match.seconds_left))

    def _show_clock(self, seconds: int) -> None:
        if self.changed("clock", seconds):
            self._clock.text = tr("common.seconds", seconds=seconds)
            if seconds <= _COUNTDOWN_SECONDS:
                sound.play("clock_tick")

    def _show_score(self, score: int | None) -> None:
        if self.changed("score", score):
            self._time.hide()
            self._scoring.show()
            self._score.text = number(score or 0)

    def fly_xp(self, from_field: Vector2) -> None:
        if motion.reduced or self._motes.get_child_count() >= _MOST_MOTES:
            return
        mote = spawn("effects/xp_mote", Node2D, self._motes)
        mote.global_position = self.battle.camera.to_screen * from_field
        goal = self._xp_icon.get_global_rect().get_center()
        tween = mote.create_tween()
        hop = tween.tween_property(mote, "position", Vector2(0, -50), 0.25).as_relative()
        hop.set_ease(Tween.EASE_OUT).set_trans(Tween.TRANS_QUAD)
        flight = tween.tween_property(mote, "global_position", goal, _MOTE_SECONDS)
        flight.set_ease(Tween.EASE_IN).set_trans(Tween.TRANS_CUBIC)
        tween.tween_callback(self._collect)
        tween.tween_callback(mote.queue_free)

    def _collect(self) -> None:
        motion.bump(self._xp_icon)
        sound.play("xp")
