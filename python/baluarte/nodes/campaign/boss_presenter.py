"""The passing sights and sounds of a boss: its entrance, its moves, its phases and its fall."""

from baluarte.app.campaign.boss_watch import place_of_move
from baluarte.nodes.audio import sound
from baluarte.nodes.campaign import enemy_looks
from baluarte.nodes.campaign.boss_signals import radius_of
from baluarte.nodes.campaign.field import CampaignField
from baluarte.nodes.campaign.space import to_pixels
from baluarte.nodes.common import motion
from baluarte.nodes.common.lookup import find, has_scene, spawn
from baluarte.nodes.common.text import tr
from baluarte.nodes.hud.field_camera import FieldCamera
from baluarte.nodes.hud.toast import Toast
from baluarte_rules import Event
from baluarte_rules import campaign as rules
from godot import Control, Label, TextureRect, Vector2

_MOVE_DRAWN_PIXELS = 150
_BANNER_SECONDS = 2.6


class BossPresenter:
    def __init__(
        self, match: rules.CampaignMatch, field: CampaignField, camera: FieldCamera, toast: Toast
    ) -> None:
        self._match, self._field, self._camera, self._toast = match, field, camera, toast
        self._bosses = {
            number: kind.traits.boss
            for number, kind in enumerate(match.setup.enemies)
            if kind.traits and kind.traits.boss
        }
        if self._bosses:
            for name in ("boss_phase", "boss_fall", "stagger"):
                field.effects.expect(f"effects/{name}")
            sound.expect("boss_enters", "boss_warning", "boss_move", "boss_stagger", "boss_falls")
        for boss in self._bosses.values():
            for move in boss.phases:
                field.effects.expect(_scene_of(move))

    def present(self, events: list[Event]) -> None:
        for event in events if self._bosses else ():
            match event:
                case rules.EnemySpawned(kind=kind) if kind in self._bosses:
                    self._enter(self._match.setup.enemies[kind])
                case rules.EnemyKilled(kind=kind) if kind in self._bosses:
                    name = tr(f"enemy.{self._match.setup.enemies[kind].id}.name")
                    self._toast.say(tr("boss.fallen", name=name))
                    self._quake("boss_fall", to_pixels(event.at), "boss_falls")
                case rules.MoveSignalled():
                    sound.play("boss_warning")
                case rules.MoveEnded() if event.enemy in self._match.state.enemies:
                    self._end_move(event, self._match.state.enemies[event.enemy])
                case rules.PhaseBegan() if event.enemy in self._match.state.enemies:
                    at = self._match.place_of(self._match.state.enemies[event.enemy])
                    self._quake("boss_phase", to_pixels(at), "boss_enters")

    def _enter(self, kind: rules.EnemyKind) -> None:
        sound.play("boss_enters")
        self._camera.shake(10)
        banner = spawn("campaign/hud/boss_banner", Control, self._toast.get_parent())
        find(banner, TextureRect, "%Portrait").texture = enemy_looks.portrait(kind)
        find(banner, Label, "%Name").text = tr(f"enemy.{kind.id}.name")
        find(banner, Label, "%Flavour").text = tr(f"enemy.{kind.id}.flavour")
        motion.pop_in(banner)
        fade = banner.create_tween()
        fade.tween_property(banner, "modulate:a", 0.0, 0.4).set_delay(_BANNER_SECONDS)
        fade.tween_callback(banner.queue_free)

    def _end_move(self, ended: rules.MoveEnded, boss: rules.Enemy) -> None:
        effects = self._field.effects
        if ended.is_staggered:
            x, y, _, height = self._field.crowd.figure_of(boss)
            effects.play("stagger", Vector2(x, y - height * 0.85))
            effects.say(tr("boss.staggered"), Vector2(x, y - height - 20))
            sound.play("boss_stagger")
            return
        move = next(each for each in self._bosses[boss.kind].phases if each.name == ended.move)
        at = to_pixels(place_of_move(move, ended.aim, self._match.place_of(boss)))
        effects.show_scene(_scene_of(move), at, radius_of(move) / _MOVE_DRAWN_PIXELS)
        sound.play("boss_move")
        self._camera.shake(7)

    def _quake(self, effect: str, at: Vector2, noise: str) -> None:
        self._field.effects.play(effect, at)
        sound.play(noise)
        self._camera.shake(12)


def _scene_of(move: rules.Move) -> str:
    own = f"campaign/moves/{move.name}"
    return own if has_scene(own) else "campaign/moves/any"
