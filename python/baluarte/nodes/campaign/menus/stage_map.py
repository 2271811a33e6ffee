"""The campaign's map."""

from functools import partial

from baluarte.app.campaign import progress
from baluarte.nodes.audio import sound
from baluarte.nodes.campaign import wording
from baluarte.nodes.campaign.menus.briefing import Briefing
from baluarte.nodes.campaign.menus.challenge_page import ChallengePage
from baluarte.nodes.campaign.menus.packs_page import PacksPage
from baluarte.nodes.campaign.menus.stage_flag import StageFlag
from baluarte.nodes.common import controls, motion
from baluarte.nodes.common.lookup import child, file_name, find, icon, spawn
from baluarte.nodes.common.text import tr
from baluarte.nodes.menus import entrance, focus_navigation
from baluarte.nodes.menus.backdrop import Backdrop
from baluarte.nodes.menus.screen import MenuScreen
from baluarte.nodes.shell.game import game
from baluarte_rules import ContentError
from baluarte_rules.campaign import (
    DAILY,
    ENDLESS_STAGES,
    STAGES,
    added_stages,
    stage_after,
    stage_setup,
    summon_unlocked_by,
)
from godot import Button, Control, InputEvent, Label, Marker2D, exposed, push_warning

_STARS_A_STAGE = 3


def _last_endless() -> str:
    played = game().request
    return played.stage if played and played.stage in ENDLESS_STAGES else ENDLESS_STAGES[0]


@exposed
class StageMap(MenuScreen):
    _backdrop = child(Backdrop, "%Backdrop")
    _pins = child(Control, "%Pins")
    _back = child(Button, "%Back")
    _packs = child(Button, "%Packs")
    _endless = child(Button, "%Endless")
    _daily = child(Button, "%Daily")
    _total = child(Label, "%TotalStars")
    _note = child(Control, "%Note")
    _note_title = child(Label, "%NoteTitle")
    _note_text = child(Label, "%NoteText")

    def _ready(self) -> None:
        super()._ready()
        self._flags: dict[str, StageFlag] = {stage: self._plant(stage) for stage in self._shown()}
        self._challenges = {_last_endless(): self._endless, DAILY: self._daily}
        for stage, button in self._challenges.items():
            button.pressed.connect(partial(self._open, stage))
            button.focus_entered.connect(partial(self._describe, stage))
            button.mouse_entered.connect(partial(self._describe, stage))
        self._stops: dict[str, Button] = {**self._flags, **self._challenges}
        focus_navigation.link_across(
            [self._back, self._packs, *self._stops.values(), self._codex, self._settings]
        )
        self._backdrop.fit()
        self._back.pressed.connect(self._leave)
        self._packs.pressed.connect(self._open_packs)
        self._packs.focus_entered.connect(self._describe_packs)
        self._packs.mouse_entered.connect(self._describe_packs)
        self._noted = self._natural_stage()
        game().packs_changed.connect(self.show_progress)
        game().settings_changed.connect(self.show_progress)
        self.show_progress()
        entrance.one_by_one(self._flags.values(), gap_seconds=0.04)
        controls.focus(self._stops[self._noted])
        played = game().request
        if played and game().ruleset.pack_of(played.stage):
            self._open_packs()

    def _unhandled_input(self, event: InputEvent) -> None:
        if event.is_action_pressed("ui_cancel"):
            self._leave()

    def show_progress(self) -> None:
        profile = game().profile
        for stage, flag in self._flags.items():
            flag.show_stage(stage, profile)
        for stage, button in self._challenges.items():
            emblem = "daily" if stage == DAILY else "endless"
            button.icon = icon(
                emblem if progress.is_open(profile, stage, ruleset=game().ruleset) else "lock"
            )
        earned = sum(profile.stars(stage) for stage in self._flags)
        self._total.text = f"{earned} / {_STARS_A_STAGE * len(self._flags)}"
        self._describe(self._noted)

    def _shown(self) -> list[str]:
        """The nine, each followed by the added stages that it opens and that have a marker."""
        stages: list[str] = list(STAGES)
        for stage in reversed(added_stages()):
            if self._backdrop.has_node(f"Art/{file_name(stage)}"):
                try:
                    stage_setup(stage, ruleset=game().ruleset)
                except ContentError as error:
                    push_warning(f"{stage} is left off the map: {error}")
                    continue
                before = progress.stage_before(stage, game().ruleset)
                stages.insert(stages.index(before) + 1 if before else 0, stage)
        return stages

    def _plant(self, stage: str) -> StageFlag:
        pin = spawn("campaign/menus/stage_flag", Control)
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
        opened = [
            stage for stage in STAGES if progress.is_open(profile, stage, ruleset=game().ruleset)
        ]
        if played and played.stage in self._stops and played.stage not in STAGES:
            return played.stage
        if played is None or played.stage not in opened:
            return opened[-1]
        is_won = profile.stars(played.stage, played.difficulty) > 0
        return (stage_after(played.stage, game().ruleset) if is_won else None) or played.stage

    def _describe(self, stage: str) -> None:
        self._noted = stage
        if stage in self._challenges:
            self._describe_challenge(stage)
            return
        profile, summon = game().profile, summon_unlocked_by(stage, game().ruleset)
        self._note_title.text = wording.stage_name(stage)
        before = progress.stage_before(stage, game().ruleset)
        if before and not progress.is_open(profile, stage, ruleset=game().ruleset):
            sentences = [tr("map.locked", stage=wording.stage_name(before))]
        elif not profile.has_won(stage):
            sentences = [tr("map.next")]
        else:
            sentences = [tr("map.heroic_won" if profile.stars(stage, "heroic") else "map.heroic")]
        if profile.has_ribbon(stage):
            sentences.append(tr("map.ribbon"))
        if summon:
            key = "map.earned" if profile.has_won(stage) else "map.prize"
            sentences.append(tr(key, summon=tr(f"summon.{summon}.name")))
        self._note_text.text = " ".join(sentences)

    def _describe_challenge(self, stage: str) -> None:
        kind = "daily" if stage == DAILY else "endless"
        self._note_title.text = f"rule.{kind}.name"
        sentences = [tr(f"map.{kind}")]
        if not progress.is_open(game().profile, stage, ruleset=game().ruleset):
            sentences.append(tr("map.challenge_locked", stage=wording.stage_name(STAGES[-1])))
        self._note_text.text = " ".join(sentences)

    def _describe_packs(self) -> None:
        self._note_title.text = "packs.title"
        self._note_text.text = "packs.some_broken" if game().broken_packs else "packs.map_note"

    def _open_packs(self) -> None:
        self._note.hide()
        spawn("campaign/menus/packs_page", PacksPage, self).closed.connect(self._note.show)

    def _open(self, stage: str) -> None:
        self._describe(stage)
        if progress.is_open(game().profile, stage, ruleset=game().ruleset):
            self._note.hide()
            page = ChallengePage if stage in self._challenges else Briefing
            page.open(self, stage).closed.connect(self._note.show)
        else:
            sound.play("refused")
            motion.bump(self._note)

    def _leave(self) -> None:
        game().go("menus/title")
