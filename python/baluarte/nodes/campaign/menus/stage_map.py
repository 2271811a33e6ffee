"""The campaign's map."""

from datetime import date
from functools import partial

from baluarte.app.campaign import loadout, progress, story
from baluarte.app.campaign.flag_places import Place, clear_place
from baluarte.nodes.audio import sound
from baluarte.nodes.campaign import wording
from baluarte.nodes.campaign.menus import map_notes
from baluarte.nodes.campaign.menus.briefing import Briefing
from baluarte.nodes.campaign.menus.challenge_page import ChallengePage
from baluarte.nodes.campaign.menus.daily_offer import offer_daily
from baluarte.nodes.campaign.menus.packs_page import PacksPage
from baluarte.nodes.campaign.menus.stage_flag import StageFlag
from baluarte.nodes.campaign.menus.talent_notice import trim_stored_talents
from baluarte.nodes.campaign.menus.talents_page import TalentsPage
from baluarte.nodes.campaign.story.chapters import Chapters
from baluarte.nodes.campaign.story.teller import tell_if_due
from baluarte.nodes.common import controls, motion
from baluarte.nodes.common.lookup import child, file_name, find, icon, spawn
from baluarte.nodes.menus import entrance, focus_navigation
from baluarte.nodes.menus.backdrop import Backdrop
from baluarte.nodes.menus.screen import MenuScreen
from baluarte.nodes.shell.game import game
from baluarte_rules import ContentError
from baluarte_rules.campaign import (
    DAILY,
    ENDLESS_STAGES,
    PLAY_ORDER,
    added_stages,
    stage_setup,
)
from godot import (
    Button,
    Control,
    InputEvent,
    Label,
    Marker2D,
    Node2D,
    Vector2,
    exposed,
    push_warning,
)


def _last_endless() -> str:
    played = game().request
    return played.stage if played and played.stage in ENDLESS_STAGES else ENDLESS_STAGES[0]


@exposed
class StageMap(MenuScreen):
    _backdrop = child(Backdrop, "%Backdrop")
    _pins = child(Control, "%Pins")
    _back = child(Button, "%Back")
    _packs = child(Button, "%Packs")
    _talents = child(Button, "%Talents")
    _story = child(Button, "%Story")
    _endless = child(Button, "%Endless")
    _daily = child(Button, "%Daily")
    _total = child(Label, "%TotalStars")
    _note = child(Control, "%Note")
    _note_title = child(Label, "%NoteTitle")
    _note_text = child(Label, "%NoteText")

    def _ready(self) -> None:
        super()._ready()
        self._places: list[Place] = []
        self._flags: dict[str, StageFlag] = {stage: self._plant(stage) for stage in self._shown()}
        self._challenges = {_last_endless(): self._endless, DAILY: self._daily}
        for stage, button in self._challenges.items():
            button.pressed.connect(partial(self._open, stage))
            button.focus_entered.connect(partial(self._describe, stage))
            button.mouse_entered.connect(partial(self._describe, stage))
        self._stops: dict[str, Button] = {**self._flags, **self._challenges}
        self._talents.pressed.connect(self._open_talents)
        self._talents.focus_entered.connect(self._describe_talents)
        self._talents.mouse_entered.connect(self._describe_talents)
        self._backdrop.fit()
        self._story.pressed.connect(partial(spawn, "campaign/story/chapters", Chapters, self))
        self._back.pressed.connect(self._leave)
        self._packs.pressed.connect(self._open_packs)
        self._packs.focus_entered.connect(self._describe_packs)
        self._packs.mouse_entered.connect(self._describe_packs)
        self._noted = self._natural_stage()
        game().packs_changed.connect(self.show_progress)
        game().settings_changed.connect(self.show_progress)
        self.show_progress()
        entrance.one_by_one(self._flags.values(), gap_seconds=0.02)
        controls.focus(self._first_stop())
        played = game().request
        if played and game().ruleset.pack_of(played.stage):
            self._open_packs()
        tell_if_due(self, story.due_on_map(game().profile))
        trim_stored_talents()

    def _unhandled_input(self, event: InputEvent) -> None:
        if event.is_action_pressed("ui_cancel"):
            self._leave()

    def show_progress(self) -> None:
        profile, next_stage = game().profile, progress.next_stage(game().profile)
        for stage, flag in self._flags.items():
            flag.show_stage(stage, profile, stage == next_stage)
        for stage, button in self._challenges.items():
            emblem = "daily" if stage == DAILY else "endless"
            button.icon = icon(
                emblem if progress.is_open(profile, stage, ruleset=game().ruleset) else "lock"
            )
        earned = progress.progress_of(profile).stars
        self._total.text = f"{earned} / {progress.STARS_A_STAGE * len(PLAY_ORDER)}"
        has_news = bool(loadout.unseen(profile, game().ruleset))
        self._talents.visible = bool(loadout.opened(profile, game().ruleset))
        self._talents.text = "map.talents_news" if has_news else "talents.title"
        self._talents.theme_type_variation = "PrimaryButton" if has_news else ""
        self.call_deferred("_link_stops")  # once the containers have placed their buttons
        self._describe(self._noted)

    def _shown(self) -> list[str]:
        """The game's own, and the added stages that have a marker."""
        stages: list[str] = list(PLAY_ORDER)
        for stage in added_stages():
            if self._backdrop.has_node(f"Art/{file_name(stage)}"):
                try:
                    stage_setup(stage, ruleset=game().ruleset)
                except ContentError as error:
                    push_warning(f"{stage} is left off the map: {error}")
                    continue
                stages.append(stage)
        return stages

    def _plant(self, stage: str) -> StageFlag:
        # Not a Control, which would grow with the interface scale and crowd its neighbours.
        pin = spawn("campaign/menus/stage_flag", Node2D)
        pin.name = f"{file_name(stage)}_pin"
        x, y = find(self._backdrop, Marker2D, f"Art/{file_name(stage)}").position
        self._places.append((x, y) if stage in PLAY_ORDER else clear_place((x, y), self._places))
        pin.position = Vector2(*self._places[-1])
        self._pins.add_child(pin)
        flag = find(pin, StageFlag, "Button")
        flag.name = file_name(stage)
        flag.pressed.connect(partial(self._open, stage))
        flag.focus_entered.connect(partial(self._describe, stage))
        return flag

    def _link_stops(self) -> None:
        buttons = (self._back, self._packs, self._talents, self._story, self._codex, self._settings)
        stops = [each for each in (*buttons, *self._stops.values()) if each.visible]
        focus_navigation.link_scattered(stops, lambda each: each.get_global_rect().get_center())

    def _natural_stage(self) -> str:
        """The same after a loss or a battle off the way, or else the next to win."""
        profile, played = game().profile, game().request
        stage = played.stage if played and played.stage in self._stops else None
        is_won = played and stage in PLAY_ORDER and profile.stars(played.stage, played.difficulty)
        return (
            (None if is_won else stage) or progress.next_stage(profile) or stage or PLAY_ORDER[-1]
        )

    def _first_stop(self) -> Button:
        """The first win pays for the first talent, so it leads there."""
        played = game().request
        has_first_win = progress.progress_of(game().profile).won == PLAY_ORDER[:1]
        is_news = played and has_first_win and loadout.unseen(game().profile, game().ruleset)
        return self._talents if is_news else self._stops[self._noted]

    def _describe(self, stage: str) -> None:
        self._noted = stage
        if stage in self._challenges:
            self._note_title.text = "rule.daily.name" if stage == DAILY else "rule.endless.name"
            self._note_text.text = map_notes.of_challenge(stage)
        else:
            self._note_title.text = wording.stage_name(stage)
            self._note_text.text = map_notes.of_stage(stage)

    def _describe_talents(self) -> None:
        self._note_title.text = "talents.title"
        self._note_text.text = map_notes.of_talents()

    def _open_talents(self) -> None:
        self._note.hide()
        page = spawn("campaign/menus/talents_page", TalentsPage, self)
        page.closed.connect(self._come_back)
        page.closed.connect(lambda: controls.focus(self._stops[self._noted]))

    def _come_back(self) -> None:
        self._note.show()
        self.show_progress()

    def _describe_packs(self) -> None:
        self._note_title.text = "packs.title"
        self._note_text.text = "packs.some_broken" if game().broken_packs else "packs.map_note"

    def _open_packs(self) -> None:
        self._note.hide()
        spawn("campaign/menus/packs_page", PacksPage, self).closed.connect(self._note.show)

    def _open(self, stage: str) -> None:
        self._describe(stage)
        if progress.is_open(game().profile, stage, ruleset=game().ruleset):
            if teller := tell_if_due(self, story.due_before(game().profile, stage)):
                teller.closed.connect(partial(self._open_page, stage))
            else:
                self._open_page(stage)
        else:
            sound.play("refused")
            motion.bump(self._note)

    def _open_page(self, stage: str) -> None:
        self._note.hide()
        if stage == DAILY:
            offer_daily(self, self._open_daily, self._come_back)
            return
        page = ChallengePage if stage in self._challenges else Briefing
        page.open(self, stage).closed.connect(self._come_back)

    def _open_daily(self, day: date, seed: int) -> None:
        ChallengePage.open_daily(self, day, seed).closed.connect(self._come_back)

    def _leave(self) -> None:
        game().go("menus/title")
