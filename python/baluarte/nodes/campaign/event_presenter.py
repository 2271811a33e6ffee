"""Where a campaign's events become sights and sounds."""

from functools import partial

from baluarte.nodes.audio import sound
from baluarte.nodes.campaign import enemy_looks, looks
from baluarte.nodes.campaign.core import cracks_at
from baluarte.nodes.campaign.counters import Counters
from baluarte.nodes.campaign.field import CampaignField
from baluarte.nodes.campaign.magic import DRAWN_RADIUS_PIXELS
from baluarte.nodes.campaign.space import PIXELS, to_pixels
from baluarte.nodes.campaign.tower_presenter import TowerPresenter
from baluarte.nodes.common import motion, preparing
from baluarte.nodes.common.text import signed, tr
from baluarte.nodes.hud.field_camera import FieldCamera
from baluarte.nodes.hud.toast import Toast
from baluarte_rules import Event
from baluarte_rules import campaign as rules
from godot import Vector2

_EFFECTS = "death_puff", "dust_puff", "level_up", "summon_flash"
_SOUNDS = "core_hit", "hint", "summon_leave", "summon_ready", "wave_start", "xp"
_ABOVE = (0, -70)


class CampaignPresenter:
    def __init__(
        self,
        match: rules.CampaignMatch,
        field: CampaignField,
        camera: FieldCamera,
        counters: Counters,
        toast: Toast,
    ) -> None:
        self._match = match
        self._field = field
        self._effects = field.effects
        self._camera = camera
        self._counters = counters
        self._toast = toast
        self.towers = TowerPresenter(match, field)
        self._get_ready()

    def _get_ready(self) -> None:
        """Loads now what would make a frame of the battle late."""
        setup = self._match.setup
        for name in _EFFECTS:
            self._effects.expect(f"effects/{name}")
        sound.expect(*_SOUNDS)
        sound.expect(*(f"death_{kind.weight}" for kind in setup.enemies))
        for kind in setup.enemies:
            preparing.later(self._field, partial(enemy_looks.portrait, kind))
        for name in {summon.magic for summon in setup.summons.values()}:
            self._effects.expect(f"campaign/magic/{name}", "burst")
            sound.expect(f"cast_{name}", f"burst_{name}")
        for summon in setup.summons.values():
            preparing.later(self._field, partial(self._prepare_summon, summon))
            sound.expect(f"summon_{summon.weight}")

    def _prepare_summon(self, kind: rules.SummonKind) -> None:
        """Its first appearance loads its scene and its shader, and notes its animations."""
        summon = looks.summon(kind, self._field)
        summon.appear()
        summon.free()

    def present(self, event: Event) -> None:
        self.towers.present(event)
        match event:
            case rules.EnemyKilled():
                self._kill(event)
            case rules.CoreDamaged(health=health):
                self._damage_core(health)
            case rules.SpellCast(circle=circle, magic=magic):
                if summon := self._field.circles[circle].summon:
                    summon.cast_at(to_pixels(event.aim))
                sound.play(f"cast_{magic}")
            case rules.SpellBurst():
                self._burst(event)
            case _:
                self._present_order(event)

    def _present_order(self, event: Event) -> None:
        plots, setup = self._field.plots, self._match.setup
        match event:
            case rules.ConstructionStarted(plot=plot, form=form):
                self._effects.play("dust_puff", plots[plot].global_position)
                sound.play("evolve_start" if setup.forms[form].parent else "build_start")
            case rules.ConstructionFinished(plot=plot, form=form):
                if tower := plots[plot].tower:
                    tower.appear()
                evolved = setup.forms[form].parent is not None
                self._effects.play(
                    "level_up" if evolved else "dust_puff", plots[plot].global_position
                )
                sound.play("evolve_done" if evolved else "build_done")
            case rules.ConstructionCancelled() | rules.TowerSold():
                at = plots[event.plot].global_position
                self._effects.play("dust_puff", at)
                self._effects.say(signed(event.refund), at + Vector2(*_ABOVE))
                sound.play("sell" if isinstance(event, rules.TowerSold) else "cancel")
            case rules.TargetingChanged():
                sound.play("targeting")
            case rules.Summoned(circle=circle, summon=summon):
                self._effects.play("summon_flash", self._field.circles[circle].global_position)
                sound.play(f"summon_{setup.summons[summon].weight}")
            case rules.PinChanged():
                sound.play("pin")
            case rules.SummonLeft():
                sound.play("summon_leave")
            case rules.WaveStarted(number=number):
                is_last = number == len(setup.waves)
                self._toast.say(
                    tr("hud.last_wave" if is_last else "hud.wave_begins", number=number)
                )
                sound.play("last_wave" if is_last else "wave_start")

    def present_hit(self, hit: rules.EnemyHit) -> None:
        self.towers.present_hit(hit)
        self._field.crowd.note_hit(hit.enemy, hit.damage > 0 and not motion.reduced)

    def _kill(self, kill: rules.EnemyKilled) -> None:
        kind = self._match.setup.enemies[kill.kind]
        drawn = self._field.crowd.last_drawn(kill.enemy)
        at = Vector2(drawn[0], drawn[1]) if drawn else to_pixels(kill.at)
        if self._effects.has_room:
            body = enemy_looks.dying(kind)
            self._effects.keep_until_finished(body)
            body.position, body.scale = at, Vector2(drawn[2] if drawn else 1, 1)
            body.player.play("death")
            self._effects.play("death_puff", at, body.height / 70)
        sound.play("fire_kill" if kill.cause == "fire" else f"death_{kind.weight}")
        self._counters.fly_xp(at)

    def _damage_core(self, health: int) -> None:
        core = self._field.core
        if health == 0:
            sound.play("core_shatter")
            self._camera.shake(14)
        elif cracks_at(health, self._match.setup.core_health) > core.cracks:
            sound.play("core_crack")
            self._camera.shake(7)
        elif core.flinch():
            sound.play("core_hit")

    def _burst(self, burst: rules.SpellBurst) -> None:
        size = burst.radius * PIXELS / DRAWN_RADIUS_PIXELS
        self._effects.show_scene(
            f"campaign/magic/{burst.magic}", to_pixels(burst.at), size, "burst"
        )
        sound.play(f"burst_{burst.magic}")
        if self._match.setup.summons[burst.summon].weight == "heavy":
            self._camera.shake(4)
