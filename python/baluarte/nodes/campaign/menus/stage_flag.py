"""One stage on the map."""

from baluarte.app.campaign import outlook, progress
from baluarte.app.profile import Profile
from baluarte.nodes.campaign import looks, wording
from baluarte.nodes.common import controls, motion
from baluarte.nodes.common.lookup import art, child, children, icon
from baluarte.nodes.shell.game import game
from baluarte_rules.campaign import enemy_kinds, summon_unlocked_by
from godot import (
    AnimationPlayer,
    Button,
    Color,
    Control,
    InputEvent,
    InputEventMouseMotion,
    Label,
    TextureRect,
    Vector2,
    exposed,
)

_UNEARNED = (0.6, 0.6, 0.7, 1.0)
_STATE_SCALES = {"locked": 0.72, "won": 0.85, "open": 0.95}
_BOSS_SCALE = 1.25
_RAISED_SCALE = 1.12
_RAISE_SECONDS = 0.1


@exposed
class StageFlag(Button):
    _banner = child(Control, "%Banner")
    _flag = child(TextureRect, "%Flag")
    _stars = child(Control, "%Stars")
    _laurel = child(Control, "%Laurel")
    _saved = child(Control, "%Saved")
    _pointer = child(Control, "%Pointer")
    _ribbon = child(Control, "%Ribbon")
    _prize = child(Control, "%Prize")
    _portrait = child(TextureRect, "%Portrait")
    _plate = child(Control, "%Plate")
    _name = child(Label, "%Name")
    _beacon = child(Control, "%Beacon")
    _animation = child(AnimationPlayer, "AnimationPlayer")

    def __init__(self) -> None:
        self._size, self._is_next = 1.0, False

    def _ready(self) -> None:
        self.focus_entered.connect(lambda: self._highlight(True))
        self.focus_exited.connect(lambda: self._highlight(False))
        self.gui_input.connect(self._follow_mouse)

    def show_stage(self, stage: str, profile: Profile, is_next: bool) -> None:
        is_open = progress.is_open(profile, stage, ruleset=game().ruleset)
        is_won = profile.has_won(stage)
        state = "won" if is_won else "open" if is_open else "locked"
        is_boss = any(map(outlook.is_boss, enemy_kinds(stage, game().ruleset)))
        self._flag.texture = art(f"map/{'boss' if is_boss else 'flag'}_{state}")
        self._size = (_BOSS_SCALE if is_boss else 1.0) * _STATE_SCALES[state]
        self._name.text = wording.stage_name(stage)
        self._stars.visible = is_won
        for place, star in enumerate(children(self._stars, TextureRect)):
            star.texture = icon(
                "star" if place < progress.stars_of(profile, stage) else "star_empty"
            )
        self._laurel.visible = profile.has_laurel(stage)
        self._ribbon.visible = profile.has_ribbon(stage)
        self._saved.visible = is_open and bool(game().library.saves_of(stage))

        summon = summon_unlocked_by(stage, game().ruleset)
        self._prize.visible = summon is not None and not is_won
        if summon:
            self._portrait.texture = looks.summon_portrait(summon)
            self._prize.modulate = Color.WHITE if is_open else Color(*_UNEARNED)

        self._is_next = self._beacon.visible = self._pointer.visible = is_next
        self._animation.play("beckon" if is_next and not motion.reduced else "RESET")
        self._highlight(self.has_focus())

    def _follow_mouse(self, event: InputEvent) -> None:
        # A pointer that merely lies here must not take the focus from the keys or the next stage.
        if isinstance(event, InputEventMouseMotion) and event.relative != Vector2.ZERO:
            controls.focus(self)

    def _highlight(self, is_on: bool) -> None:
        # With every name showing, the plates would hide the land.
        self._plate.visible = is_on or self._is_next
        self._plate.theme_type_variation = "ChosenPanel" if is_on else "HudPanel"
        scale = Vector2.ONE * self._size * (_RAISED_SCALE if is_on else 1.0)
        if self.is_inside_tree() and not motion.reduced:
            self.create_tween().tween_property(self._banner, "scale", scale, _RAISE_SECONDS)
        else:
            self._banner.scale = scale
