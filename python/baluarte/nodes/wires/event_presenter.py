"""The one place that turns the events of Wires into sights and sounds."""

from typing import TYPE_CHECKING

from baluarte.nodes.audio import sound
from baluarte.nodes.common.lookup import spawn
from baluarte.nodes.common.text import tr
from baluarte.nodes.wires.sprite import UnitSprite
from baluarte_rules import Event, wires
from godot import Node2D, Tween, Vector2

if TYPE_CHECKING:
    from baluarte.nodes.wires.battle import WiresBattle

# By squirrel: its action, the sound of it, and the sight where it lands.
_ATTACKS = {
    "normal": ("attack", "wires_throw", "acorn_hit"),
    "flying": ("attack", "wires_glide", "acorn_hit"),
    "boxer": ("ability", "wires_punch", "punch"),
    "charmer": ("ability", "wires_charm", "hearts"),
    "shield": ("attack", "wires_block", "punch"),
}
_FALL, _GETAWAY = (0, 760), (520, -320)


class WiresPresenter:
    def __init__(self, battle: "WiresBattle") -> None:
        self._battle = battle
        self._field = battle.field

    def present(self, event: Event) -> None:
        self._of_squirrels(event)
        self._of_birds(event)
        self._of_lines(event)
        self._of_the_run(event)

    def _of_squirrels(self, event: Event) -> None:
        troop = self._field.troop
        match event:
            case wires.SquirrelPlaced(_, squirrel):
                self._act(troop.figure(squirrel.id), "place", "leaf_puff")
                sound.play("wires_place")
            case wires.SquirrelAttacked(squirrel, bird):
                action, noise, _ = _ATTACKS[squirrel.kind]
                troop.turn(squirrel.id, bird.distance)
                self._act(troop.figure(squirrel.id), action)
                sound.play(noise)
            case wires.SquirrelHurt(squirrel):
                self._flinch(troop.figure(squirrel.id), "fur_puff")
            case wires.FeatherStopped(squirrel):
                self._act(troop.figure(squirrel.id), "ability", "block")
                sound.play("wires_block")
            case wires.SquirrelSeized():
                sound.play("wires_kidnap")
            case wires.SquirrelRescued(squirrel):
                self._act(troop.figure(squirrel.id), "place", "leaf_puff")
                sound.play("wires_rescue")
            case wires.SquirrelLost() if figure := troop.take(event.squirrel.id):
                self._lose(figure, event)

    def _lose(self, figure: UnitSprite, event: wires.SquirrelLost) -> None:
        if event.how == "removed":
            self._puff("leaf_puff", figure.middle)
            figure.free()
            sound.play("wires_remove")
        elif event.how == "electrocuted":
            figure.leave("electrocuted")
            sound.play("wires_electrocuted")
        elif event.how == "beaten":
            figure.leave("death")
            sound.play("wires_squirrel_death")
        elif event.how == "fell":
            figure.keep_up("carried")
            self._send_away(figure, _FALL)
        else:
            self._send_away(figure, _GETAWAY)
            if kidnapper := self._field.flock.take(event.squirrel.carried_by or 0):
                self._send_away(kidnapper, _GETAWAY)
            sound.play("wires_squirrel_death")

    def _of_birds(self, event: Event) -> None:
        flock = self._field.flock
        match event:
            case wires.BirdLanded(bird):
                self._act(flock.figure(bird.id), "land")
                sound.play("wires_thud" if bird.kind == "big" else "wires_bird_land")
            case wires.BirdAttacked(bird, threw):
                is_grand = threw or bird.kind == "big"
                self._act(flock.figure(bird.id), "ability" if is_grand else "attack")
                sound.play("wires_feather" if threw else "wires_thud" if is_grand else "wires_peck")
            case wires.BirdWhirled():
                sound.play("wires_whirl")
            case wires.BirdHit(bird, shot) if shot.squirrel:
                figure, sight = flock.figure(bird.id), _ATTACKS[shot.squirrel][2]
                if figure and bird.doing in ("carrying", "pecking"):
                    self._puff(sight, figure.middle)
                else:
                    self._flinch(figure, sight)
                sound.play("wires_acorn_hit")
            case wires.BirdKilled(bird) if figure := flock.take(bird.id):
                self._puff("feather_puff", figure.middle)
                figure.leave("death")
                sound.play("wires_bird_death")
            case wires.CablePecked(bird, weight) if figure := flock.figure(bird.id):
                self._puff("peck_sparks", figure.at + Vector2(figure.muzzle.x, 0))
                if weight:
                    self._field.effects.say(f"-{weight}", figure.at + Vector2(0, 40))
                sound.play("wires_cable_peck")

    def _of_lines(self, event: Event) -> None:
        battle = self._battle
        match event:
            case wires.LineBroke(line, load, limit):
                self._puff("snap_sparks", self._middle_of(line))
                battle.herald.say(tr("wires.broke", line=line + 1, load=load, limit=limit))
                battle.camera.shake(12)
                sound.play("wires_snap")
            case wires.LineRestrung(line):
                self._puff("upgrade", self._middle_of(line))
                sound.play("wires_restring")
            case wires.LineUpgraded(line):
                for point in self._field.cables[line].stretch(wires.TILE, 99 * wires.TILE)[::4]:
                    self._puff("upgrade", point)
                sound.play("wires_upgrade")
            case wires.LineSheltered():
                sound.play("wires_shelter")
            case wires.DischargeStruck():
                battle.camera.shake(7)
                sound.play("wires_discharge")

    def _of_the_run(self, event: Event) -> None:
        battle = self._battle
        match event:
            case wires.WorkerHired():
                self._puff("leaf_puff", self._field.marker("Hollow"))
                sound.play("wires_place")
            case wires.TripCompleted(pay):
                self._puff("acorn_gain", self._field.marker("Hollow"))
                self._field.effects.say(f"+{pay}", self._field.marker("Hollow") + Vector2(0, -70))
                sound.play("wires_money")
            case wires.RoundStarted(number):
                battle.herald.say(tr("wires.round_started", number=number))
                sound.play("wires_round_start")
            case wires.RoundCleared(number):
                battle.herald.say(tr("wires.round_cleared", number=number))
                sound.play("wires_round_won")
            case wires.TreeReached(bird):
                self._puff("leaf_puff", self._field.cables[bird.line].point(0))
                battle.camera.shake(10)
                sound.play("wires_invaded")

    def _middle_of(self, line: int) -> Vector2:
        return self._field.cables[line].point(self._battle.match.setup.lines.tiles * wires.TILE / 2)

    def _act(self, figure: UnitSprite | None, action: str, sight: str = "") -> None:
        if figure:
            figure.act(action)
            if sight:
                self._puff(sight, figure.middle)

    def _flinch(self, figure: UnitSprite | None, sight: str) -> None:
        if figure:
            figure.act("hit", interrupts=False)
            self._puff(sight, figure.middle)

    def _puff(self, name: str, at: Vector2) -> None:
        if self._field.effects.has_room:
            effect = spawn(f"wires/effects/{name}", Node2D)
            effect.position = at
            self._field.effects.keep_until_finished(effect)

    @staticmethod
    def _send_away(figure: UnitSprite, way: tuple[int, int]) -> None:
        tween = figure.node.create_tween()
        flight = tween.tween_property(figure.node, "position", figure.at + Vector2(*way), 1.0)
        flight.set_ease(Tween.EASE_IN).set_trans(Tween.TRANS_QUAD)
        tween.parallel().tween_property(figure.node, "modulate:a", 0.0, 0.25).set_delay(0.75)
        tween.tween_callback(figure.free)
