"""The one place that turns the events of Wires into sights and sounds."""

from baluarte.app.wires.match_stats import is_false_alarm
from baluarte.nodes.audio import sound
from baluarte.nodes.common.text import number, signed, tr
from baluarte.nodes.hud.field_camera import FieldCamera
from baluarte.nodes.hud.toast import Toast
from baluarte.nodes.wires.field import WiresField
from baluarte.nodes.wires.sprite import UnitSprite
from baluarte_rules import Event, wires
from godot import Tween, Vector2

# By squirrel: its action, the sound of it, and the sight where it lands.
_ATTACKS = {
    "normal": ("attack", "wires_throw", "acorn_hit"),
    "flying": ("attack", "wires_glide", "acorn_hit"),
    "boxer": ("ability", "wires_punch", "punch"),
    "charmer": ("ability", "wires_charm", "hearts"),
    "shield": ("attack", "wires_block", "punch"),
}
_HEAVY = ("big", *wires.BOSSES)
_FALL, _GETAWAY = (0, 760), (520, -320)


class WiresPresenter:
    def __init__(
        self, match: wires.WiresMatch, field: WiresField, camera: FieldCamera, toast: Toast
    ) -> None:
        self._match, self._field, self._camera, self._toast = match, field, camera, toast

    def present(self, event: Event) -> None:
        self._of_squirrels(event)
        self._of_birds(event)
        self._of_lines(event)
        self._of_actions(event)
        self._of_the_run(event)

    def _of_squirrels(self, event: Event) -> None:
        troop = self._field.troop
        match event:
            case wires.SquirrelPlaced(_, squirrel):
                self._act(troop.sprite(squirrel.id), "place", "leaf_puff")
                sound.play("wires_place")
            case wires.SquirrelAttacked(squirrel, bird):
                action, noise, _ = _ATTACKS[squirrel.kind]
                troop.turn(squirrel.id, bird.distance)
                self._act(troop.sprite(squirrel.id), action)
                sound.play(noise)
            case wires.SquirrelHurt(squirrel):
                self._flinch(troop.sprite(squirrel.id), "fur_puff")
            case wires.FeatherStopped(squirrel):
                self._act(troop.sprite(squirrel.id), "ability", "block")
                sound.play("wires_block")
            case wires.SquirrelSeized():
                sound.play("wires_kidnap")
            case wires.SquirrelRescued(squirrel):
                self._act(troop.sprite(squirrel.id), "place", "leaf_puff")
                sound.play("wires_rescue")
            case wires.SquirrelLost() if sprite := troop.take(event.squirrel.id):
                self._lose(sprite, event)

    def _lose(self, sprite: UnitSprite, event: wires.SquirrelLost) -> None:
        if event.how == "removed":
            self._puff("leaf_puff", sprite.middle)
            sprite.free()
            sound.play("wires_remove")
        elif event.how == "electrocuted":
            sprite.leave("electrocuted")
            sound.play("wires_electrocuted")
        elif event.how == "beaten":
            sprite.leave("death")
            sound.play("wires_squirrel_death")
        elif event.how == "fell":
            sprite.keep_up("carried")
            self._send_away(sprite, _FALL)
        else:
            self._send_away(sprite, _GETAWAY)
            if kidnapper := self._field.flock.take(event.squirrel.carried_by or 0):
                self._send_away(kidnapper, _GETAWAY)
            sound.play("wires_squirrel_death")

    def _of_birds(self, event: Event) -> None:
        flock = self._field.flock
        match event:
            case wires.BirdLanded(bird):
                self._act(flock.sprite(bird.id), "land")
                sound.play("wires_thud" if bird.kind in _HEAVY else "wires_bird_land")
            case wires.BirdAttacked(bird, threw):
                is_grand = threw or bird.kind in _HEAVY
                self._act(flock.sprite(bird.id), "ability" if is_grand else "attack")
                sound.play("wires_feather" if threw else "wires_thud" if is_grand else "wires_peck")
            case wires.BirdWhirled():
                sound.play("wires_whirl")
            case wires.BirdHit(bird, shot) if shot.squirrel:
                sprite, sight = flock.sprite(bird.id), _ATTACKS[shot.squirrel][2]
                if sprite and bird.doing in ("carrying", "pecking"):
                    self._puff(sight, sprite.middle)
                else:
                    self._flinch(sprite, sight)
                sound.play("wires_acorn_hit")
            case wires.BirdWounded(bird, damage, cause) if sprite := flock.sprite(bird.id):
                self._flinch(sprite, "snap_sparks" if cause == "shock" else "acorn_hit")
                self._field.effects.say(number(-damage), sprite.at + sprite.top)
                sound.play("wires_shock" if cause == "shock" else "wires_acorn_hit")
            case wires.BirdHopped():
                sound.play("wires_flutter")
            case wires.BirdKilled(bird) if sprite := flock.take(bird.id):
                self._puff("feather_puff", sprite.middle)
                sprite.leave("death")
                sound.play("wires_bird_death")
            case wires.CablePecked(bird, weight) if sprite := flock.sprite(bird.id):
                self._puff("peck_sparks", sprite.at + Vector2(sprite.muzzle.x, 0))
                if weight:
                    self._field.effects.say(number(-weight), sprite.at + Vector2(0, 40))
                sound.play("wires_cable_peck")

    def _of_lines(self, event: Event) -> None:
        match event:
            case wires.LineBroke(line, load, limit):
                self._puff("snap_sparks", self._middle_of(line))
                self._toast.say(tr("wires.broke", line=line + 1, load=load, limit=limit))
                self._camera.shake(12)
                sound.play("wires_snap")
            case wires.LineRestrung(line):
                self._puff("upgrade", self._middle_of(line))
                sound.play("wires_restring")
            case wires.LineUpgraded(line):
                for point in self._field.cables[line].stretch(wires.TILE, 99 * wires.TILE)[::4]:
                    self._puff("upgrade", point)
                sound.play("wires_upgrade")
            case wires.LineSheltered(line):
                if is_false_alarm(self._match, line):
                    self._remark("wires.false_alarm", line)
                sound.play("wires_shelter")
            case wires.BirdsDodged(line) if self._match.burden(line).birds:
                self._remark("wires.dodged", line)
                sound.play("wires_flutter")
            case wires.LineStunned():
                self._camera.shake(9)
                sound.play("wires_stun")
            case wires.DischargeStruck():
                self._camera.shake(7)
                sound.play("wires_discharge")

    def _of_actions(self, event: Event) -> None:
        cables = self._field.cables
        match event:
            case wires.SquirrelMoved():
                sound.play("wires_scamper")
            case wires.AcornThrown():
                sound.play("wires_lob")
            case wires.AcornLanded(line, distance):
                self._puff("punch", cables[line].point(distance) + Vector2(0, -50), 1.6)
                sound.play("wires_bonk")
            case wires.RescueBought(line):
                self._puff("upgrade", cables[line].point(0) + Vector2(-44, -40))
                sound.play("wires_upgrade")
            case wires.RescueSprung(line):
                cables[line].sweep()
                self._toast.say(tr("wires.rescued", line=line + 1))
                self._camera.shake(9)
                sound.play("wires_sweep")

    def _of_the_run(self, event: Event) -> None:
        match event:
            case wires.WorkerHired():
                self._puff("leaf_puff", self._field.marker("Hollow"))
                sound.play("wires_place")
            case wires.TripCompleted(pay):
                self._puff("acorn_gain", self._field.marker("Hollow"))
                self._field.effects.say(signed(pay), self._field.marker("Hollow") + Vector2(0, -70))
                sound.play("wires_money")
            case wires.RoundStarted(number):
                self._toast.say(tr("wires.round_started", number=number))
                sound.play("wires_round_start")
            case wires.RoundCleared(number):
                self._toast.say(tr("wires.round_cleared", number=number))
                sound.play("wires_round_won")
            case wires.TreeReached(bird):
                self._puff("leaf_puff", self._field.cables[bird.line].point(0))
                self._camera.shake(10)
                sound.play("wires_invaded")

    def _middle_of(self, line: int) -> Vector2:
        cable = self._field.cables[line]
        return cable.point(cable.length / 2)

    def _remark(self, key: str, line: int) -> None:
        self._field.effects.say(tr(key), self._middle_of(line) + Vector2(0, 116))

    def _act(self, sprite: UnitSprite | None, action: str, sight: str = "") -> None:
        if sprite:
            sprite.act(action)
            if sight:
                self._puff(sight, sprite.middle)

    def _flinch(self, sprite: UnitSprite | None, sight: str) -> None:
        if sprite:
            sprite.act("hit", interrupts=False)
            self._puff(sight, sprite.middle)

    def _puff(self, name: str, at: Vector2, size: float = 1) -> None:
        self._field.effects.show_scene(f"wires/effects/{name}", at, size)

    @staticmethod
    def _send_away(sprite: UnitSprite, way: tuple[int, int]) -> None:
        tween = sprite.node.create_tween()
        flight = tween.tween_property(sprite.node, "position", sprite.at + Vector2(*way), 1.0)
        flight.set_ease(Tween.EASE_IN).set_trans(Tween.TRANS_QUAD)
        tween.parallel().tween_property(sprite.node, "modulate:a", 0.0, 0.25).set_delay(0.75)
        tween.tween_callback(sprite.free)
