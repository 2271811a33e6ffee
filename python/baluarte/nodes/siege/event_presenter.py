"""The one place where a siege's events become sights and sounds."""

from baluarte.app.siege.session import SiegeSession, TriggerPulled
from baluarte.nodes.audio import sound
from baluarte.nodes.common import motion
from baluarte.nodes.common.lookup import spawn
from baluarte.nodes.common.text import tr
from baluarte.nodes.effects.effects import Effects
from baluarte.nodes.hud.field_camera import FieldCamera
from baluarte.nodes.hud.toast import Toast
from baluarte.nodes.siege.field import SiegeField
from baluarte.nodes.siege.horde import look_of
from baluarte.nodes.siege.space import SHOT_HEIGHT, to_pixels, to_radians
from baluarte_rules import Event
from baluarte_rules import siege as rules
from baluarte_rules.siege import UNIT, WAVES
from godot import Node2D, Vector2

_DRAWN_RADIUS = 100
_GROAN_ONE_KILL_IN = 9
_FLIGHT_SECONDS = 0.22
_IMPACTS = {"flesh": ("goo_hit", "hit"), "shield": ("spark", "shield_hit")}
_IMPACTS |= {"wall": ("spark", "ricochet")}
# Each move's sound, the effect where it lands or that flies down its lane, and its shake.
_MOVES = {
    "charge": ("charge", "", 8),
    "cleave": ("cleave", "slam", 7),
    "hook": ("hook", "hook", 0),
    "lay": ("egg", "", 0),
    "web": ("web", "", 0),
    "pounce": ("slam", "slam", 9),
    "toll": ("bell", "shockwave", 8),
    "drop": ("bell", "bell_drop", 4),
    "procession": ("groan", "ghost_burst", 0),
    "flasks": ("glass", "flask_burst", 0),
    "miasma": ("gas", "", 0),
    "transfusion": ("gas", "ghost_burst", 0),
    "blink": ("blink", "ghost_burst", 4),
    "wail": ("wail", "shockwave", 10),
    "lances": ("lances", "lance", 0),
}


def _play(name: str) -> None:
    sound.play(f"siege_{name}")


class SiegePresenter:
    def __init__(
        self, session: SiegeSession, field: SiegeField, camera: FieldCamera, toast: Toast
    ) -> None:
        self._session, self._match = session, session.siege
        self._field, self._camera, self._toast = field, camera, toast

    def choose_music(self) -> None:
        sound.music("siege_boss" if self._match.state.boss else "siege")

    def present(self, event: Event) -> None:
        field, state = self._field, self._match.state
        match event:
            case rules.ShotFired():
                self._shot(event)
            case TriggerPulled(player=seat):
                self._fire(seat)
            case rules.ZombieKilled():
                self._kill(event)
            case rules.ReloadStarted(player=seat):
                field.survivors[seat].reload(self._match.setup.figures.gun.reload_ms / 1000)
                self._play_if_local(seat, "reload")
            case rules.Reloaded(player=seat):
                self._play_if_local(seat, "reloaded")
            case rules.PlayerHurt():
                self._hurt(event)
            case rules.PlayerReturned(player=seat):
                self._effect("respawn", to_pixels(state.players[seat].x, state.players[seat].y))
                _play("respawn")
            case rules.ShieldBroke(zombie=zombie):
                self._effect("shield_break", to_pixels(zombie.x, zombie.y))
                _play("shield_break")
            case rules.Exploded():
                self._effect("blast", to_pixels(event.x, event.y))
                self._camera.shake(9)
                _play("blast")
            case rules.TowerDamaged() if state.tower_health:
                field.tower.once("hit")
                _play("tower_hit")
            case rules.TurretChanged(change="jammed"):
                _play("jam")
            case rules.TurretChanged(turret=index, change=change):
                sprite = field.turret(index)
                sprite.once("build")
                field.effects.play(
                    "level_up" if change == "upgraded" else "dust_puff", sprite.node.position
                )
                _play({"built": "build", "upgraded": "upgrade", "moved": "move"}[change])
            case rules.EggLaid():
                _play("egg")
            case rules.EggHatched(egg=egg):
                field.hatch(egg.id)
                _play("hatch")
            case rules.HazardLanded(hazard=hazard):
                self._land(hazard)
            case _:
                self._announce(event)

    def _announce(self, event: Event) -> None:
        say, boss = self._toast.say, self._match.setup.boss
        match event:
            case rules.WaveStarted(number=number):
                say(tr("hud.last_wave" if number == WAVES else "hud.wave_begins", number=number))
                self._field.portal.once("surge")
                _play("wave")
            case rules.WaveCleared():
                say(tr("siege.wave_cleared", gold=self._match.setup.figures.wave_gold))
                _play("wave_clear")
            case rules.MoveSignalled():
                _play("warning")
            case rules.BossChanged(change="arrived" | "second-phase" as change):
                say(tr(f"siege.{boss}.name" if change == "arrived" else f"siege.{boss}.enraged"))
                self._camera.shake(8)
                self.choose_music()
                _play("boss_roar")
            case rules.BossChanged(change=change) if body := self._match.boss_body:
                self._field.effects.say(tr(f"siege.boss_{change}"), to_pixels(body.x, body.y, 170))
            case rules.SiegeEnded(outcome=outcome):
                self._camera.shake(14)
                _play("boss_death" if outcome == "won" else "tower_fall")

    def _shot(self, shot: rules.ShotFired) -> None:
        field, end = self._field, to_pixels(shot.x, shot.y, SHOT_HEIGHT)
        if shot.zombie is not None and not motion.reduced:
            boss = self._match.state.boss
            if boss and shot.zombie == boss.zombie:
                field.boss.flash()
            elif shot.struck == "flesh":
                field.horde.flash(shot.zombie)
        if shot.turret is not None:
            turret = field.turret(shot.turret)
            turret.point_gun((end - turret.gun.global_position).angle())
            turret.once("fire")
            field.overlay.trace(turret.muzzle, end, shot.player, is_turret=True)
            _play("turret_shot")
            return
        session = self._session
        if not (session.is_predicted and session.party[shot.player].is_local):
            self._fire(shot.player)
        muzzle = field.survivors[shot.player].muzzle
        field.overlay.trace(muzzle, end, shot.player, is_turret=False)
        if shot.struck in _IMPACTS:
            effect, noise = _IMPACTS[shot.struck]
            spray = end - muzzle if shot.struck == "flesh" else muzzle - end
            self._effect(effect, end, turn=spray.angle(), is_airborne=True)
            self._play_if_local(shot.player, noise)

    def _fire(self, seat: int) -> None:
        local_seats = self._session.local_seats
        self._field.survivors[seat].fire()
        _play("shot" if seat in local_seats or not local_seats else "turret_shot")
        if local_seats == [seat]:
            self._camera.shake(1.5)

    def _kill(self, kill: rules.ZombieKilled) -> None:
        field, zombie = self._field, kill.zombie
        if zombie.kind == "boss":
            field.boss.die()
            return
        at = to_pixels(zombie.x, zombie.y)
        facing = Vector2(field.horde.facing_of(zombie.id), 1)
        field.effects.perform(f"siege/zombies/{look_of(zombie)}", at, facing, "death")
        self._effect("death_splat", at, zombie.radius / (18 * UNIT), layer=field.stains)
        if kill.gold:
            self._effect("coin", at)
        _play("zombie_death" if zombie.id % _GROAN_ONE_KILL_IN else "groan")

    def _hurt(self, hurt: rules.PlayerHurt) -> None:
        if not hurt.fell:
            self._field.survivors[hurt.player].once("hit")
        if self._session.party[hurt.player].is_local:
            self._camera.shake(8 if hurt.fell else 4)
        _play("down" if hurt.fell else "hurt")

    def _land(self, hazard: rules.Hazard) -> None:
        noise, effect, shake = _MOVES[hazard.move]
        self._field.boss.strike(hazard.move)
        _play(noise)
        if shake:
            self._camera.shake(shake)
        at, reach = to_pixels(hazard.x, hazard.y), hazard.reach / UNIT
        way = Vector2.from_angle(to_radians(hazard.angle)) * reach
        if effect and hazard.shape == "lane":
            missile = spawn(f"siege/effects/{effect}", Node2D, self._field)
            missile.position, missile.rotation = at - Vector2(0, SHOT_HEIGHT), way.angle()
            flight = missile.create_tween()
            flight.tween_property(missile, "position", missile.position + way, _FLIGHT_SECONDS)
            flight.tween_callback(missile.queue_free)
        elif effect and hazard.shape == "cone":
            self._effect(effect, at + way / 2, reach / 2 / _DRAWN_RADIUS)
        elif effect:
            self._effect(effect, at, max(1, min(reach / _DRAWN_RADIUS, 5)))

    def _effect(
        self,
        name: str,
        at: Vector2,
        size: float = 1,
        *,
        turn: float = 0,
        is_airborne: bool = False,
        layer: Effects | None = None,
    ) -> None:
        layer = layer or self._field.effects
        effect = layer.perform(f"siege/effects/{name}", at, Vector2(size, size))
        if effect is not None and is_airborne:
            effect.rotation, effect.z_index = turn, 1

    def _play_if_local(self, seat: int, name: str) -> None:
        if self._session.party[seat].is_local:
            _play(name)
