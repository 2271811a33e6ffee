"""The page before a battle: its field and enemies, its difficulty, and what to take into it."""

from collections.abc import Iterable
from functools import partial

from baluarte.app.campaign import loadout, outlook, progress
from baluarte.app.campaign.outlook import is_boss
from baluarte.app.session import Request
from baluarte.nodes.audio import sound
from baluarte.nodes.campaign import restriction_wording, talent_wording, wording
from baluarte.nodes.campaign.menus.difficulty_card import DifficultyCard
from baluarte.nodes.campaign.menus.enemy_row import EnemyRow
from baluarte.nodes.campaign.menus.field_sketch import FieldSketch
from baluarte.nodes.campaign.menus.first_battle import FirstBattle
from baluarte.nodes.campaign.menus.summon_card import SummonCard
from baluarte.nodes.campaign.menus.talent_row import TalentRow
from baluarte.nodes.common import motion
from baluarte.nodes.common.lookup import child, children, clear, file_name, find, spawn
from baluarte.nodes.common.modal import Modal
from baluarte.nodes.common.text import tr
from baluarte.nodes.shell import recording_files
from baluarte.nodes.shell.game import game
from baluarte_rules.campaign import (
    DIFFICULTIES,
    MAX_SUMMONS,
    STAGES,
    SUMMONS,
    TRIAL,
    CampaignSetup,
    Restriction,
    enemy_kinds,
    named_enemies,
    restriction_of,
    stage_setup,
    summon_kinds,
    talent_kinds,
)
from godot import Button, Container, Control, Label, Node, ScrollContainer, Vector2, exposed

_ROOMY_SIZE = (1740, 1000)
_MARGIN = 16
_CARDS_IN_A_COLUMN = 3


@exposed
class Briefing(Modal):
    _stage: str
    _title = child(Label, "%Title")
    _brief = child(Label, "%Brief")
    _resume = child(Button, "%Resume")
    _body = child(Container, "%Body")
    _field = child(Control, "%Field")
    _sketch = child(FieldSketch, "%Sketch")
    _enemies = child(Container, "%Enemies")
    _enemies_heading = child(Label, "%EnemiesHeading")
    _scroll = child(ScrollContainer, "%Summons")
    _races = child(Container, "%Races")
    _loadout = child(Control, "%Loadout")
    _talent_row = child(TalentRow, "%TalentRow")
    _levels = child(Container, "%Difficulties")
    _count = child(Label, "%Count")
    _advice = child(Label, "%Advice")
    _back = child(Button, "%Back")
    _start = child(Button, "%Start")

    @staticmethod
    def open(parent: Node, stage: str) -> "Briefing":
        page = spawn("campaign/menus/briefing", Briefing)
        page._stage = stage
        parent.add_child(page)
        return page

    def _ready(self) -> None:
        super()._ready()
        self._shade.resized.connect(self._use_room)
        self._use_room()
        self._unlocked = progress.unlocked_summons(game().profile, game().ruleset)
        self._difficulty = "normal"
        self._rule: Restriction | None = None
        self._parties: dict[Restriction | None, list[str]] = {}
        self._summon_cards: dict[str, SummonCard] = {}
        self._level_cards: dict[str, DifficultyCard] = {}
        self._fill()
        self._back.pressed.connect(self.close)
        self._start.pressed.connect(self._begin)
        self._resume.pressed.connect(self._resume_save)
        self._talent_row.changed.connect(self._show_choices)
        self._start.focus_entered.connect(self._advise_generally)
        self._explain(self._sketch)
        self._show_choices()

    @property
    def _picks(self) -> list[str]:
        """A trial has a party of its own, so that looking at one does not upset the usual one."""
        if self._rule not in self._parties:
            party = progress.suggested_summons(game().profile, game().ruleset, self._rule)
            self._parties[self._rule] = list(party)
        return self._parties[self._rule]

    def _fill(self) -> None:
        self._title.text = wording.stage_name(self._stage)
        self._brief.text = wording.stage_brief(self._stage)
        trial = restriction_of(self._stage, difficulty=TRIAL, ruleset=game().ruleset)
        levels = (*DIFFICULTIES, TRIAL) if trial and self._allows(TRIAL) else DIFFICULTIES
        self._level_cards = {level: self._add_difficulty(level) for level in levels}
        played = game().request
        if played and played.difficulty in levels and self._allows(played.difficulty):
            self._difficulty = played.difficulty
        if self._unlocked or self._stage != STAGES[0] or game().ruleset.changes_game:
            self._show_difficulty()
        else:
            self._show_first_battle()

    def _show_first_battle(self) -> None:
        for part in (self._field, self._scroll, self._loadout):
            part.hide()
        spawn("campaign/menus/first_battle", FirstBattle, self._body).show_stage(self._stage)

    def _show_difficulty(self) -> None:
        setup = stage_setup(self._stage, difficulty=self._difficulty, ruleset=game().ruleset)
        self._show_battle(setup, summon_kinds(game().ruleset))

    def _show_battle(self, setup: CampaignSetup, summons: Iterable[str]) -> None:
        """Shows its field and enemies, and what these summons would do to them."""
        self._rule = setup.restriction
        self._sketch.show_field(setup)
        self._show_enemies(setup)
        for card in self._summon_cards.values():
            card.get_parent().remove_child(card)
            card.queue_free()
        self._summon_cards = {summon: self._add_summon(summon, setup) for summon in summons}

    def _show_enemies(self, setup: CampaignSetup) -> None:
        own = {kind.id for kind in enemy_kinds(setup.borrowed_stage or setup.stage, game().ruleset)}
        has_guests = any(kind.id not in own for kind in setup.enemies)
        heading = "briefing.enemies_and_guests" if has_guests else "briefing.enemy_kinds"
        self._enemies_heading.text = tr(heading, kinds=len(setup.enemies))
        named = named_enemies(game().ruleset)  # These are the news, so they come first.
        clear(self._enemies)
        for enemy in sorted(
            setup.enemies, key=lambda kind: (not is_boss(kind), kind.id not in named)
        ):
            row = spawn("campaign/menus/enemy_row", EnemyRow, self._enemies)
            row.introduce(enemy, setup.speed_per_tick, enemy.id not in own)
            self._explain(row)

    def _column_for(self, summon: str) -> Container:
        """Its race's, or else one of those that follow, to which the page scrolls."""
        if summon in SUMMONS:
            return find(self._races, Container, summon.partition("-")[0].capitalize())
        for column in children(self._races, Container)[len(SUMMONS) // _CARDS_IN_A_COLUMN :]:
            if len(children(column, SummonCard)) < _CARDS_IN_A_COLUMN:
                return column
        self._scroll.horizontal_scroll_mode = ScrollContainer.SCROLL_MODE_AUTO
        return spawn("campaign/menus/summon_column", Container, self._races)

    def first_control(self) -> Control:
        return self._resume if self._resume.visible else self._start

    def _use_room(self) -> None:
        room = self._shade.size - Vector2(_MARGIN, _MARGIN)
        self._panel.custom_minimum_size = room.min(Vector2(*_ROOMY_SIZE))

    def _allows(self, difficulty: str) -> bool:
        return progress.is_open(game().profile, self._stage, difficulty, game().ruleset)

    def _is_barred(self, summon: str) -> bool:
        magic = summon_kinds(game().ruleset)[summon].magic
        return self._rule is not None and self._rule.bars_summon(summon, magic)

    def _add_summon(self, summon: str, setup: CampaignSetup) -> SummonCard:
        kind = summon_kinds(game().ruleset)[summon]
        card = spawn("campaign/menus/summon_card", SummonCard, self._column_for(summon))
        card.name = file_name(summon)
        if summon not in SUMMONS:  # Its column may not be full.
            card.size_flags_vertical = Control.SIZE_FILL
        card.pressed.connect(partial(self._toggle, summon))
        if summon not in (*self._unlocked, *self._picks):
            card.show_locked(kind, kind.unlocked_by == self._stage)
        elif self._is_barred(summon):
            card.show_barred(kind)
        else:
            card.show_summon(kind, setup.enemies)
        self._explain(card)
        return card

    def _add_difficulty(self, level: str) -> DifficultyCard:
        setup = stage_setup(self._stage, difficulty=level, ruleset=game().ruleset)
        card = spawn("campaign/menus/difficulty_card", DifficultyCard, self._levels)
        card.name = level
        card.pressed.connect(partial(self._choose_difficulty, level))
        card.show_setup(setup, game().profile.stars(self._stage, level), self._allows(level))
        self._explain(card)
        return card

    def _explain(self, part: SummonCard | DifficultyCard | EnemyRow | FieldSketch) -> None:
        for entered in (part.focus_entered, part.mouse_entered):
            entered.connect(lambda: self._advise(part.explanation))
        part.mouse_exited.connect(self._advise_generally)

    def _advise(self, text: str, style: str = "SmallLabel") -> None:
        self._advice.text = text
        self._advice.theme_type_variation = style

    def _advise_generally(self) -> None:
        warnings = []
        if self._difficulty == TRIAL and self._rule:
            warnings.append(restriction_wording.with_title(self._rule))
        if idle := self._idle_talents():
            warnings.append(tr("talents.idle", names=", ".join(map(talent_wording.name, idle))))
        if warnings and not game().ruleset.changes_game:
            self._advise(" ".join(warnings), "SmallWarningLabel")
        else:
            self._advise(self._general_advice())

    def _general_advice(self) -> str:
        if game().ruleset.changes_game:
            return tr("packs.no_progress")
        if self._unlocked:
            return tr("briefing.choose", limit=MAX_SUMMONS)
        return tr("briefing.none_yet", stage=wording.stage_name(STAGES[0]))

    def _talents(self) -> tuple[str, ...]:
        if self._rule and self._rule.talents is not None:
            return self._rule.talents
        return loadout.talents_of(game().profile, game().ruleset)

    def _idle_talents(self) -> list[str]:
        talents = [talent_kinds(game().ruleset)[each] for each in self._talents()]
        party = [summon_kinds(game().ruleset)[each] for each in self._picks]
        return outlook.idle_talents(talents, party)

    def _toggle(self, summon: str) -> None:
        if summon in self._picks:
            self._picks.remove(summon)
        elif summon not in self._unlocked or self._is_barred(summon):
            return self._refuse(self._summon_cards[summon].explanation)
        elif len(self._picks) == MAX_SUMMONS:
            return self._refuse(tr("briefing.full", limit=MAX_SUMMONS))
        else:
            self._picks.append(summon)
            motion.bump(self._count)
        if self._rule is None:
            picks = tuple(self._picks)
            left_out = tuple(each for each in self._unlocked if each not in picks)
            game().update_profile(lambda profile: profile.with_summons(picks, left_out))
        return self._show_choices()

    def _choose_difficulty(self, level: str) -> None:
        if not self._allows(level):
            self._refuse(tr("briefing.heroic_locked"))
            return
        self._difficulty = level
        if self._field.visible:
            self._show_difficulty()
        self._show_choices()

    def _refuse(self, reason: str) -> None:
        sound.play("refused")
        self._show_choices()
        self._advise(reason, "SmallWarningLabel")

    def _show_choices(self) -> None:
        for summon, card in self._summon_cards.items():
            card.set_pressed_no_signal(summon in self._picks)
        for level, level_card in self._level_cards.items():
            level_card.set_pressed_no_signal(level == self._difficulty)
        self._count.text = tr("briefing.count", chosen=len(self._picks), limit=MAX_SUMMONS)
        are_fixed = self._rule is not None and self._rule.talents is not None
        self._talent_row.show_talents(self._talents(), self._idle_talents(), are_fixed)
        self._resume.visible = bool(game().library.saves_of(self._stage))
        self._advise_generally()

    def _resume_save(self) -> None:
        for save in game().library.saves_of(self._stage)[:1]:
            recording_files.resume(save)

    def _begin(self) -> None:
        picks = tuple(self._picks)
        game().play(Request(stage=self._stage, difficulty=self._difficulty, picks=picks))
