"""The sights and sounds of what players do: shots, shells, dodges, abilities and defences."""

from baluarte.app.siege.session import SiegeSession, TriggerPulled
from baluarte.nodes.audio import sound
from baluarte.nodes.common import motion
from baluarte.nodes.common.text import tr
from baluarte.nodes.hud.field_camera import FieldCamera
from baluarte.nodes.siege.field import SiegeField
from baluarte.nodes.siege.space import DRAWN_RADIUS, SHOT_HEIGHT, to_pixels
from baluarte_rules import Command, Event
from baluarte_rules import siege as rules
from baluarte_rules.siege import TICKS_PER_SECOND, UNIT
from godot import Vector2

_IMPACTS = {"flesh": ("goo_hit", "hit"), "egg": ("goo_hit", "hit")}
_IMPACTS |= {"shield": ("spark", "shield_hit"), "wall": ("spark", "ricochet")}
# Each gun's sound, and its kick in pixels.
_GUNS = {"pistol": ("shot", 1.2), "rifle": ("rifle", 1.6), "shotgun": ("shotgun", 6)}
_GUNS |= {"piercer": ("piercer", 3.5), "flamer": ("flamer", 0)}
_ABILITY_EFFECTS = {"ranger": "frenzy", "mechanic": "overhaul", "farmer": "slam", "scholar": "mend"}
# Each shell's sound as it leaves, its effect and sound as it lands, and its shake.
_SHELLS = {
    "mortar": ("mortar", "shell_burst", "shell", 0),
    "grenade": ("throw", "blast", "blast", 8),
    "spit": ("spit", "spit_splash", "acid", 0),
}
_TURRET_SOUNDS = {"built": "build", "upgraded": "upgrade", "moved": "move", "jammed": "jam"}
_TURRET_SOUNDS |= {"finished": "finished", "wrecked": "wrecked"}
_FREQUENT_SOUNDS = ("shot", "turret_shot", "hit", "mortar", "shell", "frost", "dodge", "surge")
_DRAWN_FLAME_LENGTH = 200
_DRAWN_BLAST_RADIUS = 130


def play(name: str) -> None:
    sound.play(f"siege_{name}")


class ArmsPresenter:
    def __init__(self, session: SiegeSession, field: SiegeField, camera: FieldCamera) -> None:
        self._session, self._match = session, session.siege
        self._field, self._camera = field, camera
        if self._match.setup.figures.guns:
            sound.expect(*(f"siege_{name}" for name in _FREQUENT_SOUNDS))

    def anticipate(self, seat: int, command: Command) -> None:
        """A guest sees and hears its own deed at once, and not again when the host confirms it."""
        if self._session.is_predicted:
            match command:
                case rules.Dodge():
                    self._dodge(seat)
                case rules.UseAbility():
                    self._ability(seat)
                case rules.Throw():
                    play("throw")

    def present(self, event: Event) -> bool:
        """False if the event is not one of these."""
        field = self._field
        match event:
            case rules.ShotFired():
                self._shot(event)
            case TriggerPulled(player=seat):
                self._fire(seat)
            case rules.ReloadStarted(player=seat):
                seconds = self._match.gun_of(seat).reload_ticks / TICKS_PER_SECOND
                field.survivors[seat].reload(seconds)
                self._play_if_local(seat, "reload")
            case rules.Reloaded(player=seat) | rules.GunChanged(player=seat):
                self._play_if_local(seat, "reloaded")
            case rules.Bought(player=seat):
                self._play_if_local(seat, "buy")
            case rules.Dodged(player=seat) if not self._is_anticipated(seat):
                self._dodge(seat)
            case rules.AbilityUsed(player=seat) if not self._is_anticipated(seat):
                self._ability(seat)
            case rules.ShellThrown():
                self._throw(event)
            case rules.ShellLanded(shell=shell):
                self._land(shell)
            case rules.FrostPulsed(turret=index):
                self._chill(index)
            case rules.TurretChanged():
                self._change_turret(event)
            case rules.BarricadeChanged():
                self._change_barricade(event)
            case _:
                return False
        return True

    def _shot(self, shot: rules.ShotFired) -> None:
        field, end = self._field, to_pixels(shot.x, shot.y, SHOT_HEIGHT)
        if shot.zombie is not None and not motion.reduced:
            boss = self._match.state.boss
            if boss and shot.zombie == boss.zombie:
                field.boss.flash()
            elif shot.struck == "flesh":
                field.horde.flash(shot.zombie)
        if shot.turret is not None:
            turret = field.defences.turret(shot.turret)
            turret.aim_at(end)
            turret.once("fire")
            field.tracers.trace(turret.muzzle, end, "rapid")
            play("turret_shot")
            return
        if shot.zombie is not None and self._session.party[shot.player].is_local:
            field.horde.show_health(shot.zombie)
        if not (shot.is_extra or self._is_anticipated(shot.player)):
            self._fire(shot.player)
        if (gun := self._match.state.players[shot.player].gun) == "flamer":
            return
        muzzle = field.survivors[shot.player].muzzle
        field.tracers.trace(muzzle, end, gun)
        # A splash for every pellet would hide what they hit.
        if shot.struck in _IMPACTS and not (shot.is_extra and gun == "shotgun"):
            effect, noise = _IMPACTS[shot.struck]
            spray = end - muzzle if effect == "goo_hit" else muzzle - end
            field.show_effect(effect, end, 0.8, turn=spray.angle())
            self._play_if_local(shot.player, noise)

    def _fire(self, seat: int) -> None:
        local_seats, gun = self._session.local_seats, self._match.state.players[seat].gun
        angle = self._field.survivors[seat].fire()
        noise, kick = _GUNS[gun]
        if gun == "flamer":
            self._breathe_fire(seat, angle)
        play(noise if seat in local_seats or not local_seats or not kick else "turret_shot")
        if kick and local_seats == [seat]:
            self._camera.shake(kick)

    def _breathe_fire(self, seat: int, angle: float) -> None:
        (x, y), reach = self._session.place_of(seat), self._match.gun_of(seat).range
        way = Vector2.from_angle(angle) * reach
        clear = reach / UNIT * self._match.clear_share(x, y, x + int(way.x), y + int(way.y))
        muzzle = self._field.survivors[seat].muzzle
        length = clear - muzzle.distance_to(to_pixels(x, y, SHOT_HEIGHT)) / 2
        self._field.show_effect("flame", muzzle, max(0.2, length / _DRAWN_FLAME_LENGTH), turn=angle)

    def _dodge(self, seat: int) -> None:
        self._field.effects.play("dust_puff", to_pixels(*self._session.place_of(seat)), 0.6)
        self._play_if_local(seat, "dodge")

    def _ability(self, seat: int) -> None:
        character, at = self._match.characters[seat], to_pixels(*self._session.place_of(seat))
        reach = self._match.setup.figures.abilities[character].reach or DRAWN_RADIUS
        self._field.show_effect(_ABILITY_EFFECTS[character], at, reach / DRAWN_RADIUS)
        self._field.effects.say(tr(f"siege.ability.{character}.name"), at - Vector2(0, 120))
        play(f"ability_{character}")
        if character == "farmer":
            self._camera.shake(9)

    def _throw(self, thrown: rules.ShellThrown) -> None:
        shell = thrown.shell
        if thrown.turret is not None:
            turret = self._field.defences.turret(thrown.turret)
            turret.aim_at(to_pixels(shell.x, shell.y))
            turret.once("fire")
        elif shell.owner is not None and self._is_anticipated(shell.owner):
            return
        play(_SHELLS[shell.kind][0])

    def _land(self, shell: rules.Shell) -> None:
        _, effect, noise, shake = _SHELLS[shell.kind]
        drawn = _DRAWN_BLAST_RADIUS if effect == "blast" else DRAWN_RADIUS
        size = 1 if shell.kind == "spit" else shell.radius / UNIT / drawn
        self._field.show_effect(effect, to_pixels(shell.x, shell.y), size)
        play(noise)
        if shake:
            self._camera.shake(shake)

    def _chill(self, index: int) -> None:
        turret, sprite = self._match.state.turrets[index], self._field.defences.turret(index)
        reach = self._match.arms[turret.owner].turret_kinds["frost"][turret.level - 1].range
        sprite.once("fire")
        self._field.show_effect("frost_pulse", sprite.node.position, reach / UNIT / DRAWN_RADIUS)
        play("frost")

    def _change_turret(self, event: rules.TurretChanged) -> None:
        sprite = self._field.defences.turret(event.turret)
        play(_TURRET_SOUNDS[event.change])
        if event.change == "wrecked":
            self._field.show_effect("splinters", sprite.node.position)
        elif event.change != "jammed":
            sprite.once("build")
            is_ready = event.change in ("upgraded", "finished")
            self._field.effects.play("level_up" if is_ready else "dust_puff", sprite.node.position)

    def _change_barricade(self, event: rules.BarricadeChanged) -> None:
        barricade = event.barricade
        if event.change == "broken":
            self._field.show_effect("splinters", to_pixels(barricade.x, barricade.y), 1.4)
            play("wrecked")
        elif event.change == "struck":
            self._field.defences.barricade(barricade).once("hit")
            play("shield_hit")
        else:
            self._field.defences.barricade(barricade).once("build")
            play(_TURRET_SOUNDS[event.change])

    def _is_anticipated(self, seat: int) -> bool:
        return self._session.is_predicted and self._session.party[seat].is_local

    def _play_if_local(self, seat: int, name: str) -> None:
        if self._session.party[seat].is_local:
            play(name)
