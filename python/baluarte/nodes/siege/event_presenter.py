"""Turns a siege's events into sights and sounds. `ArmsPresenter` takes the players' deeds."""

from baluarte.app.siege.session import SiegeSession
from baluarte.nodes.audio import sound
from baluarte.nodes.common.lookup import spawn
from baluarte.nodes.common.text import tr
from baluarte.nodes.hud.field_camera import FieldCamera
from baluarte.nodes.hud.toast import Toast
from baluarte.nodes.siege.arms_presenter import ArmsPresenter, play
from baluarte.nodes.siege.field import SiegeField
from baluarte.nodes.siege.horde import look_of
from baluarte.nodes.siege.space import DRAWN_RADIUS, SHOT_HEIGHT, to_pixels, to_radians
from baluarte_rules import Event
from baluarte_rules import siege as rules
from baluarte_rules.siege import TICKS_PER_SECOND, UNIT, WAVES
from godot import Node2D, Vector2

_GROAN_ONE_KILL_IN = 9
_FLIGHT_SECONDS = 0.22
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


class SiegePresenter:
    def __init__(
        self, session: SiegeSession, field: SiegeField, camera: FieldCamera, toast: Toast
    ) -> None:
        self._session, self._match = session, session.siege
        self._field, self._camera, self._toast = field, camera, toast
        self._fed = self._fed_tick = 0
        self.arms = ArmsPresenter(session, field, camera)

    def choose_music(self) -> None:
        sound.music("siege_boss" if self._match.state.boss else "siege")

    def present(self, event: Event) -> None:
        field, state = self._field, self._match.state
        if self.arms.present(event):
            return
        match event:
            case rules.ZombieKilled():
                self._kill(event)
            case rules.PlayerHurt():
                self._hurt(event)
            case rules.PlayerReturned(player=seat):
                field.show_effect("respawn", to_pixels(*self._session.place_of(seat)))
                play("respawn")
            case rules.ShieldBroke(zombie=zombie):
                self._field.show_effect("shield_break", to_pixels(zombie.x, zombie.y))
                play("shield_break")
            case rules.Exploded():
                self._field.show_effect("blast", to_pixels(event.x, event.y))
                self._camera.shake(9)
                play("blast")
            case rules.TowerDamaged() if state.tower_health:
                field.tower.once("hit")
                play("tower_hit")
            case rules.ZombieLeapt(zombie=zombie):
                field.effects.play("dust_puff", to_pixels(zombie.x, zombie.y), 0.5)
                play("leap")
            case rules.BossFed(health=health) if body := self._match.boss_body:
                self._feed(body, health)
            case rules.EggDestroyed(egg=egg, gold=gold):
                field.burst_egg(egg.id)
                field.effects.say(tr("siege.egg_destroyed", gold=gold), to_pixels(egg.x, egg.y, 70))
                play("egg_crack")
            case rules.EggLaid():
                play("egg")
            case rules.EggHatched(egg=egg):
                field.burst_egg(egg.id)
                play("hatch")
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
                play("wave")
            case rules.WaveCleared():
                say(tr("siege.wave_cleared", gold=self._match.setup.figures.wave_gold))
                play("wave_clear")
            case rules.SurgeAnnounced():
                self._field.portal.once("surge")
                play("surge")
            case rules.MoveSignalled():
                play("warning")
            case rules.BossChanged(change="arrived" | "second-phase" as change):
                say(tr(f"siege.{boss}.name" if change == "arrived" else f"siege.{boss}.enraged"))
                self._camera.shake(8)
                self.choose_music()
                play("boss_roar")
            case rules.BossChanged(change=change) if body := self._match.boss_body:
                self._field.effects.say(tr(f"siege.boss_{change}"), to_pixels(body.x, body.y, 170))
            case rules.SiegeEnded(outcome=outcome):
                self._camera.shake(14)
                play("boss_death" if outcome == "won" else "tower_fall")

    def _feed(self, boss: rules.Zombie, health: int) -> None:
        """Poison feeds it at every step, so the figure is added up and shown once a second."""
        self._fed += health
        if not 0 <= self._match.tick - self._fed_tick < TICKS_PER_SECOND:
            text = tr("siege.boss_fed", health=rules.shown_health(self._fed))
            self._field.effects.say(text, to_pixels(boss.x, boss.y, 190))
            self._fed, self._fed_tick = 0, self._match.tick
            play("feed")

    def _kill(self, kill: rules.ZombieKilled) -> None:
        field, zombie = self._field, kill.zombie
        if zombie.kind == "boss":
            field.boss.die()
            return
        at = to_pixels(zombie.x, zombie.y)
        facing = Vector2(field.horde.facing_of(zombie.id), 1)
        field.effects.perform(f"siege/zombies/{look_of(zombie)}", at, facing, "death")
        size = zombie.radius / (18 * UNIT)
        field.stains.perform("siege/effects/death_splat", at, Vector2(size, size))
        if kill.gold:
            self._field.show_effect("coin", at)
        play("zombie_death" if zombie.id % _GROAN_ONE_KILL_IN else "groan")

    def _hurt(self, hurt: rules.PlayerHurt) -> None:
        if not (hurt.fell or self._session.is_dodging(hurt.player)):
            self._field.survivors[hurt.player].once("hit")
        if self._session.party[hurt.player].is_local:
            self._camera.shake(8 if hurt.fell else 4)
        play("down" if hurt.fell else "hurt")

    def _land(self, hazard: rules.Hazard) -> None:
        noise, effect, shake = _MOVES[hazard.move]
        self._field.boss.strike(hazard.move)
        play(noise)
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
            self._field.show_effect(effect, at + way / 2, reach / 2 / DRAWN_RADIUS)
        elif effect:
            self._field.show_effect(effect, at, max(1, min(reach / DRAWN_RADIUS, 5)))
