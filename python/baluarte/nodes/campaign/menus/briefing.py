"""The page before a battle: its enemies, its difficulty, and the summons to take."""

from collections.abc import Iterable
from functools import partial

from baluarte.app.campaign import progress
from baluarte.app.session import Request
from baluarte.nodes.audio import sound
from baluarte.nodes.campaign import abilities, wording
from baluarte.nodes.campaign.menus.difficulty_card import DifficultyCard
from baluarte.nodes.campaign.menus.enemy_card import EnemyCard
from baluarte.nodes.campaign.menus.first_battle import FirstBattle
from baluarte.nodes.campaign.menus.summon_card import SummonCard
from baluarte.nodes.common import motion
from baluarte.nodes.common.lookup import child, children, file_name, find, spawn
from baluarte.nodes.common.modal import Modal
from baluarte.nodes.common.text import tr
from baluarte.nodes.shell.game import game
from baluarte_rules.campaign import (
    DIFFICULTIES,
    MAX_SUMMONS,
    STAGES,
    SUMMONS,
    named_enemies,
    stage_setup,
    summon_kinds,
    summon_unlocked_by,
)
from godot import Button, Container, Control, Label, Node, ScrollContainer, Vector2, exposed

_ROOMY_SIZE = (1740, 960)
_MARGIN = 24
_CARDS_IN_A_COLUMN = 3


def _remove(cards: Iterable[Node]) -> None:
    for card in cards:
        card.get_parent().remove_child(card)
        card.queue_free()


@exposed
class Briefing(Modal):
    _stage: str
    _title = child(Label, "%Title")
    _brief = child(Label, "%Brief")
    _body = child(Container, "%Body")
    _enemies = child(Container, "%Enemies")
    _enemies_heading = child(Label, "%Enemies/Heading")
    _more_enemies = child(Button, "%MoreEnemies")
    _scroll = child(ScrollContainer, "%Summons")
    _races = child(Container, "%Races")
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
        self._picks = list(progress.suggested_summons(game().profile, game().ruleset))
        self._fill()
        self._more_enemies.pressed.connect(partial(self._show_enemies, 1))
        self._back.pressed.connect(self.close)
        self._start.pressed.connect(self._begin)
        self._explain(self._start, self._general_advice())
        self._advise(self._general_advice())
        self._show_choices()

    def _fill(self) -> None:
        played = game().request
        self._difficulty = played.difficulty if played else "normal"
        if not self._allows(self._difficulty):
            self._difficulty = "normal"
        self._title.text = wording.stage_name(self._stage)
        self._brief.text = wording.stage_brief(self._stage)
        self._summon_cards: dict[str, SummonCard] = {}
        if self._unlocked or self._stage != STAGES[0] or game().ruleset.changes_game:
            self._show_ground(self._stage, summon_kinds(game().ruleset))
        else:
            self._show_first_battle()
        self._level_cards = {level: self._add_difficulty(level) for level in DIFFICULTIES}

    def _show_first_battle(self) -> None:
        for part in (self._enemies, self._scroll, self._count):
            part.hide()
        spawn("campaign/menus/first_battle", FirstBattle, self._body).show_stage(self._stage)

    def _show_ground(self, ground: str, summons: Iterable[str]) -> None:
        """Shows a stage's enemies, and what these summons would do to them."""
        self._ground, self._enemy_page = ground, 0
        for column in children(self._races, Container):
            _remove(children(column, SummonCard))
        self._summon_cards = {summon: self._add_summon(summon) for summon in summons}
        self._show_enemies()

    def _show_enemies(self, turn: int = 0) -> None:
        setup = stage_setup(self._ground, ruleset=game().ruleset)
        named = named_enemies(game().ruleset)  # These are the news, so they come first.
        enemies = sorted(setup.enemies, key=lambda kind: kind.id not in named)
        pages = -(-len(enemies) // _CARDS_IN_A_COLUMN)
        self._enemy_page = (self._enemy_page + turn) % pages
        shown = enemies[self._enemy_page * _CARDS_IN_A_COLUMN :][:_CARDS_IN_A_COLUMN]
        self._enemies_heading.visible, self._more_enemies.visible = pages == 1, pages > 1
        self._more_enemies.text = tr("briefing.page", page=self._enemy_page + 1, pages=pages)
        _remove(children(self._enemies, EnemyCard))
        for enemy in shown:
            card = spawn("campaign/menus/enemy_card", EnemyCard, self._enemies)
            card.introduce(enemy)
            card.show_resistances(enemy)
            card.show_habits(enemy, setup.speed_per_tick)
            self._explain(card, abilities.of_enemy(enemy) or tr("briefing.resistance"))
        for summon_card in self._summon_cards.values():
            summon_card.show_damage(shown)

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
        return self._start

    def _use_room(self) -> None:
        room = self._shade.size - Vector2(_MARGIN, _MARGIN)
        self._panel.custom_minimum_size = room.min(Vector2(*_ROOMY_SIZE))

    def _allows(self, difficulty: str) -> bool:
        is_open = progress.is_open(game().profile, self._stage, difficulty, ruleset=game().ruleset)
        return difficulty in DIFFICULTIES and is_open

    def _add_summon(self, summon: str) -> SummonCard:
        kind = summon_kinds(game().ruleset)[summon]
        card = spawn("campaign/menus/summon_card", SummonCard, self._column_for(summon))
        card.name = file_name(summon)
        if summon not in SUMMONS:  # Its column may not be full.
            card.size_flags_vertical = Control.SIZE_FILL
        card.pressed.connect(partial(self._toggle, summon))
        if summon in self._unlocked or summon in self._picks:
            card.show_summon(kind)
            times = {"stay": kind.stay_ticks, "lock": kind.lock_ticks}
            timing = tr("briefing.timing", **{k: wording.seconds(t) for k, t in times.items()})
            self._explain(card, f"{wording.effect(kind.magic)} {timing}")
        else:
            card.show_locked(kind, summon == summon_unlocked_by(self._ground, game().ruleset))
            self._explain(card, tr("briefing.earn", stage=wording.stage_that_earns(summon)))
        return card

    def _add_difficulty(self, level: str) -> DifficultyCard:
        setup = stage_setup(self._stage, difficulty=level, ruleset=game().ruleset)
        card = spawn("campaign/menus/difficulty_card", DifficultyCard, self._levels)
        card.name = level
        card.pressed.connect(partial(self._choose_difficulty, level))
        card.show_setup(setup, game().profile.stars(self._stage, level), self._allows(level))
        self._explain(card, card.explanation)
        return card

    def _explain(self, control: Control, text: str) -> None:
        control.focus_entered.connect(partial(self._advise, text))
        control.mouse_entered.connect(partial(self._advise, text))
        control.mouse_exited.connect(partial(self._advise, self._general_advice()))

    def _advise(self, text: str, style: str = "SmallLabel") -> None:
        self._advice.text = text
        self._advice.theme_type_variation = style

    def _general_advice(self) -> str:
        if game().ruleset.changes_game:
            return tr("packs.no_progress")
        if self._unlocked:
            return tr("briefing.choose", limit=MAX_SUMMONS)
        return tr("briefing.none_yet", stage=wording.stage_name(STAGES[0]))

    def _toggle(self, summon: str) -> None:
        if summon in self._picks:
            self._picks.remove(summon)
        elif summon not in self._unlocked:
            self._refuse(tr("briefing.earn", stage=wording.stage_that_earns(summon)))
        elif len(self._picks) == MAX_SUMMONS:
            self._refuse(tr("briefing.full", limit=MAX_SUMMONS))
        else:
            self._picks.append(summon)
            motion.bump(self._count)
        self._show_choices()

    def _choose_difficulty(self, level: str) -> None:
        if self._allows(level):
            self._difficulty = level
        else:
            self._refuse(tr("briefing.heroic_locked"))
        self._show_choices()

    def _refuse(self, reason: str) -> None:
        sound.play("refused")
        self._advise(reason, "SmallWarningLabel")

    def _show_choices(self) -> None:
        for summon, card in self._summon_cards.items():
            card.set_pressed_no_signal(summon in self._picks)
        for level, level_card in self._level_cards.items():
            level_card.set_pressed_no_signal(level == self._difficulty)
        self._count.text = tr("briefing.count", chosen=len(self._picks), limit=MAX_SUMMONS)

    def _begin(self) -> None:
        picks = tuple(self._picks)
        game().update_profile(lambda profile: profile.with_summons(picks))
        game().play(Request(stage=self._stage, difficulty=self._difficulty, picks=picks))
