"""One stage on the map."""

from baluarte.app.campaign import progress
from baluarte.app.profile import Profile
from baluarte.nodes.campaign import looks, wording
from baluarte.nodes.common import controls, motion
from baluarte.nodes.common.lookup import art, child, children, icon
from baluarte.nodes.shell.game import game
from baluarte_rules.campaign import summon_unlocked_by
from godot import AnimationPlayer, Button, Color, Control, Label, TextureRect, Vector2, exposed

_UNEARNED = (0.6, 0.6, 0.7, 1.0)
_LOCKED_PLATE = (0.8, 0.8, 0.85, 1.0)
_RAISED_SCALE = 1.18
_RAISE_SECONDS = 0.1


@exposed
class StageFlag(Button):
    _banner = child(Control, "%Banner")
    _flag = child(TextureRect, "%Flag")
    _stars = child(Control, "%Stars")
    _heroic = child(Control, "%Heroic")
    _ribbon = child(Control, "%Ribbon")
    _prize = child(Control, "%Prize")
    _portrait = child(TextureRect, "%Portrait")
    _plate = child(Control, "%Plate")
    _name = child(Label, "%Name")
    _beacon = child(Control, "%Beacon")
    _animation = child(AnimationPlayer, "AnimationPlayer")

    def _ready(self) -> None:
        self.focus_entered.connect(lambda: self._highlight(True))
        self.focus_exited.connect(lambda: self._highlight(False))
        self.mouse_entered.connect(self._follow_mouse)

    def show_stage(self, stage: str, profile: Profile) -> None:
        is_open, is_won = (
            progress.is_open(profile, stage, ruleset=game().ruleset),
            profile.has_won(stage),
        )
        state = "won" if is_won else "open" if is_open else "locked"
        self._flag.texture = art(f"map/flag_{state}")
        self._name.text = wording.stage_name(stage)
        self._plate.modulate = Color.WHITE if is_open else Color(*_LOCKED_PLATE)
        self._stars.visible = is_won
        for place, star in enumerate(children(self._stars, TextureRect)):
            star.texture = icon("star" if place < profile.stars(stage) else "star_empty")
        self._heroic.visible = profile.stars(stage, "heroic") > 0
        self._ribbon.visible = profile.has_ribbon(stage)

        summon = summon_unlocked_by(stage, game().ruleset)
        self._prize.visible = summon is not None
        if summon:
            self._portrait.texture = looks.summon_portrait(summon)
            self._portrait.modulate = Color.WHITE if is_open else Color(*_UNEARNED)

        self._beacon.visible = state == "open"
        self._animation.play("beckon" if state == "open" and not motion.reduced else "RESET")

    def _follow_mouse(self) -> None:
        # A pointer that merely lies here must not take the focus from the keys.
        if controls.device == "mouse":
            controls.focus(self)

    def _highlight(self, is_on: bool) -> None:
        self._plate.theme_type_variation = "ChosenPanel" if is_on else "HudPanel"
        scale = _RAISED_SCALE if is_on else 1.0
        if self.is_inside_tree() and not motion.reduced:
            tween = self.create_tween()
            tween.tween_property(self._banner, "scale", Vector2(scale, scale), _RAISE_SECONDS)
