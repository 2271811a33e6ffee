"""A card that introduces each of the frontier's enemies and traits at first sight."""

from functools import partial

from baluarte.app.campaign.introductions import lessons_of, next_stranger
from baluarte.app.profile import Profile
from baluarte.nodes.audio import sound
from baluarte.nodes.campaign import abilities, enemy_looks
from baluarte.nodes.campaign.battle import CampaignBattle
from baluarte.nodes.common import motion
from baluarte.nodes.common.lookup import child, clear, find, icon, spawn
from baluarte.nodes.common.text import tr
from baluarte.nodes.hud.battle_part import BattlePart
from baluarte.nodes.hud.hint import Hint
from baluarte.nodes.hud.making_way import MakingWay
from baluarte.nodes.shell.game import game
from baluarte_rules.campaign import EnemyKind, named_enemies
from godot import Button, Control, Label, TextureRect, Timer, exposed

_SECONDS_FOR_A_NAME = 6.0
_SECONDS_FOR_A_TRAIT = 8.0


@exposed
class FirstSight(BattlePart[CampaignBattle]):
    _card = child(Control, "Card")
    _portrait = child(TextureRect, "%Portrait")
    _name = child(Label, "%StrangerName")
    _flavour = child(Label, "%Flavour")
    _traits = child(Control, "%Traits")
    _close = child(Button, "%Dismiss")
    _reading = child(Timer, "Reading")

    def _ready(self) -> None:
        self._kind: EnemyKind | None = None
        self._named = set(named_enemies(game().ruleset))
        self._close.pressed.connect(self._learn)
        self._reading.timeout.connect(self._learn)
        self._way = MakingWay(self._card)
        self._card.minimum_size_changed.connect(self._settle)
        self.battle.camera.refitted.connect(self._settle)
        find(self.battle, Hint, "%Hint").gives_way = lambda: self._kind is not None

    def forget(self) -> None:
        self._kind = None
        self._reading.stop()
        self.hide()

    def refresh(self) -> None:
        session, match = self.battle.session, self.battle.match
        wanted = session.is_played and game().settings.hints and not session.is_over
        if not wanted or session.timeline.is_in_past:
            if self._kind:
                self.forget()
        elif self._kind:
            # Reading takes real time at any speed, and the player may pause to take more.
            self._reading.paused = session.paused
            if self.changed("kind", self._kind.id):
                self._fill(self._kind)
        elif self.changed("second", int(match.seconds)) and (
            kind := next_stranger(match, self._named, game().profile.lessons)
        ):
            self._introduce(kind)

    def _introduce(self, kind: EnemyKind) -> None:
        self._kind = kind
        self.changed("kind", kind.id)
        self._fill(kind)
        self.show()
        self._settle()
        self._reading.start(
            _SECONDS_FOR_A_NAME + _SECONDS_FOR_A_TRAIT * self._traits.get_child_count()
        )
        motion.pop_in(self._card)
        sound.play("hint")

    def _fill(self, kind: EnemyKind) -> None:
        self._portrait.texture = enemy_looks.portrait(kind)
        self._name.text = tr(f"enemy.{kind.id}.name")
        self._flavour.text = tr(f"enemy.{kind.id}.flavour")
        self._flavour.visible = not kind.traits  # A small card hides less.
        clear(self._traits)
        for trait, text in abilities.trait_texts(kind).items():
            row = spawn("campaign/hud/trait_row", Control, self._traits)
            find(row, TextureRect, "Icon").texture = icon(f"trait_{trait}")
            find(row, Label, "%Text").text = f"{tr(f'trait.{trait}.name')}. {text}"
            answers = find(row, Label, "%Answers")
            answers.text = abilities.trait_answers(trait)
            answers.visible = f"trait-{trait}" not in game().profile.lessons

    def _settle(self) -> None:
        if self.visible:
            self._way.place()

    def _learn(self) -> None:
        for lesson in lessons_of(self._kind) if self._kind else ():
            game().update_profile(partial(Profile.with_lesson, lesson=lesson))
        self.forget()
