"""The campaign's map."""

from functools import partial

from baluarte.app import campaign_progress
from baluarte.nodes import controls, motion, sound
from baluarte.nodes.game import game
from baluarte.nodes.menus import entrance, steering, wording
from baluarte.nodes.menus.backdrop import Backdrop
from baluarte.nodes.menus.briefing import Briefing
from baluarte.nodes.menus.screen import MenuScreen
from baluarte.nodes.menus.stage_flag import StageFlag
from baluarte.nodes.text import tr
from baluarte.nodes.wiring import child, file_name, find, spawn
from baluarte_rules.campaign import STAGES, stage_after, summon_unlocked_by
from godot import Button, Control, InputEvent, Label, Marker2D, exposed

_STARS_A_STAGE = 3


@exposed
class StageMap(MenuScreen):
    _backdrop = child(Backdrop, "%Backdrop")
    _pins = child(Control, "%Pins")
    _back = child(Button, "%Back")
    _total = child(Label, "%TotalStars")
    _note = child(Control, "%Note")
    _note_title = child(Label, "%NoteTitle")
    _note_text = child(Label, "%NoteText")

    def _ready(self) -> None:
        super()._ready()
        self._flags: dict[str, StageFlag] = {stage: self._plant(stage) for stage in STAGES}
        steering.link_across([self._back, *self._flags.values(), self._codex, self._settings])
        self._backdrop.fit()
        self._back.pressed.connect(self._leave)
        self._noted = self._natural_stage()
        game().settings_changed.connect(self.show_progress)
        self.show_progress()
        entrance.one_by_one(self._flags.values(), gap_seconds=0.04)
        controls.focus(self._flags[self._noted])

    def _unhandled_input(self, event: InputEvent) -> None:
        if event.is_action_pressed("ui_cancel"):
            self._leave()

    def show_progress(self) -> None:
        profile = game().profile
        for stage, flag in self._flags.items():
            flag.show_stage(stage, profile)
        earned = sum(profile.stars(stage) for stage in STAGES)
        self._total.text = f"{earned} / {_STARS_A_STAGE * len(STAGES)}"
        self._describe(self._noted)

    def _plant(self, stage: str) -> StageFlag:
        pin = spawn("menus/parts/stage_flag", Control)
        pin.name = f"{file_name(stage)}_pin"
        pin.position = find(self._backdrop, Marker2D, f"Art/{file_name(stage)}").position
        self._pins.add_child(pin)
        flag = find(pin, StageFlag, "Button")
        flag.name = file_name(stage)
        flag.pressed.connect(partial(self._open, stage))
        flag.focus_entered.connect(partial(self._describe, stage))
        return flag

    def _natural_stage(self) -> str:
        """The one after a battle that was won, the same after a loss, or else the furthest."""
        profile, played = game().profile, game().request
        opened = [stage for stage in STAGES if campaign_progress.is_open(profile, stage)]
        if played is None or played.stage not in opened:
            return opened[-1]
        is_won = profile.stars(played.stage, played.difficulty) > 0
        return (stage_after(played.stage) if is_won else None) or played.stage

    def _describe(self, stage: str) -> None:
        self._noted = stage
        profile, summon = game().profile, summon_unlocked_by(stage)
        self._note_title.text = f"stage.{stage}.name"
        if not campaign_progress.is_open(profile, stage):
            before = next(each for each in STAGES if stage_after(each) == stage)
            sentences = [tr("map.locked", stage=wording.stage_name(before))]
        elif not profile.has_won(stage):
            sentences = [tr("map.next")]
        else:
            sentences = [tr("map.heroic_won" if profile.stars(stage, "heroic") else "map.heroic")]
        if summon:
            key = "map.earned" if profile.has_won(stage) else "map.prize"
            sentences.append(tr(key, summon=tr(f"summon.{summon}.name")))
        self._note_text.text = " ".join(sentences)

    def _open(self, stage: str) -> None:
        self._describe(stage)
        if campaign_progress.is_open(game().profile, stage):
            self._note.hide()
            Briefing.open(self, stage).closed.connect(self._note.show)
        else:
            sound.play("refused")
            motion.bump(self._note)

    def _leave(self) -> None:
        game().go("menus/title")
