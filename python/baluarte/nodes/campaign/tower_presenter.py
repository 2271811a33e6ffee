"""The sights and sounds of towers at work: shots, impacts, chains, guards, plans and silence."""

import math

from baluarte.nodes.audio import sound
from baluarte.nodes.campaign import looks
from baluarte.nodes.campaign.field import CampaignField
from baluarte.nodes.campaign.space import PIXELS, to_pixels
from baluarte.nodes.campaign.tower import magic_colour
from baluarte_rules import Event
from baluarte_rules import campaign as rules
from godot import Color, Vector2

_SPLASH_DRAWN_PIXELS = 60
_JUMP_DRAWN_PIXELS = 100
_HIT_SIZE = 1.5
_BLOW_SIZE = 0.7  # Larger, it would hide the guard.


class TowerPresenter:
    def __init__(self, match: rules.CampaignMatch, field: CampaignField) -> None:
        self._match, self._field, self._effects = match, field, field.effects
        forms = match.setup.forms
        self._shot_sounds = {id_: looks.shot_sound(form) for id_, form in forms.items()}
        self._hit_sounds = {id_: looks.hit_sound(form) for id_, form in forms.items()}
        self._impacts = {
            (id_, magic): looks.impact_scene(form, magic)
            for id_, form in forms.items()
            for magic in looks.magics_shot_by(form)
        }
        self._conduits = {id_ for id_, magic in self._impacts if magic}
        sound.expect(*self._shot_sounds.values(), *self._hit_sounds.values())
        for scene in self._impacts.values():
            self._effects.expect(scene)
        self._shot: rules.ShotLanded | None = None
        """The one whose hits are coming."""
        self._last_hit: Vector2 | None = None
        self._reaction_hits = 0

    def present(self, event: Event) -> None:
        plots = self._field.plots
        match event:
            case rules.ShotFired():
                if tower := plots[event.plot].tower:
                    tower.fire_at(to_pixels(event.aim))
                sound.play(self._shot_sounds[event.form])
            case rules.ShotLanded():
                self._land(event)
            case rules.Reacted(caught=caught):
                self._reaction_hits = caught
            case rules.GuardStruck(plot=plot):
                self._shot = None
                if figures := self._match.figures_of(plot):
                    sound.play(self._shot_sounds[figures.id])
            case rules.GuardFell():
                sound.play("guard_fell")
            case rules.RallyMoved(point=point):
                self._effects.play("dust_puff", to_pixels(point), 0.5)
                sound.play("rally")
            case rules.AbilityLearnt(plot=plot):
                self._effects.play("level_up", plots[plot].global_position)
                sound.play("evolve_done")
            case rules.PlanChanged(form=goal):
                sound.play("pin" if goal else "cancel")
            case rules.TowerSilenced():
                sound.play("tower_silenced")

    def _magic_of(self, plot: int, form: str) -> rules.Magic | None:
        return self._match.magic_near(plot) if form in self._conduits else None

    def _land(self, shot: rules.ShotLanded) -> None:
        self._shot, self._last_hit, self._reaction_hits = shot, None, 0
        if shot.splash_radius:
            scene = self._impacts[shot.form, self._magic_of(shot.plot, shot.form)]
            size = shot.splash_radius * PIXELS / _SPLASH_DRAWN_PIXELS
            self._effects.show_scene(scene, to_pixels(shot.at), size)
            sound.play(self._hit_sounds[shot.form])

    def present_hit(self, hit: rules.EnemyHit) -> None:
        if self._reaction_hits:
            self._reaction_hits -= 1
        elif hit.source.kind == "tower":
            plot, form, shot = hit.source.site, hit.source.id, self._shot
            figures = self._match.setup.forms[form]
            if figures.splash_radius and not figures.attack:  # which is many hits, and no chain
                return
            at, magic = self._field.chest_of(hit.enemy, hit.at), self._magic_of(plot, form)
            if not figures.splash_radius:
                self._effects.show_scene(
                    self._impacts[form, magic], at, _HIT_SIZE if shot else _BLOW_SIZE
                )
                sound.play(self._hit_sounds[form])
            if shot and self._last_hit is not None and _is_jump(shot, hit):
                self._show_jump(self._last_hit, at, magic)
            self._last_hit = at

    def _show_jump(self, start: Vector2, end: Vector2, magic: rules.Magic | None) -> None:
        stretch = Vector2(start.distance_to(end) / _JUMP_DRAWN_PIXELS, 1)
        if bolt := self._effects.perform("campaign/impacts/chain_jump", start, stretch):
            bolt.rotation = start.angle_to_point(end)
            bolt.modulate = magic_colour(magic).lerp(Color.WHITE, 0.5)


def _is_jump(shot: rules.ShotLanded, hit: rules.EnemyHit) -> bool:
    """Of a hit after the first: only a chain reaches beyond the splash."""
    return not shot.splash_radius or math.dist(shot.at, hit.at) > shot.splash_radius
