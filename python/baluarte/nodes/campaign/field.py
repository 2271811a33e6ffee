"""Everything that stands or moves on a stage, kept in step with the match's state."""

from baluarte.nodes.campaign import looks
from baluarte.nodes.campaign.circle import Circle
from baluarte.nodes.campaign.core import Core
from baluarte.nodes.campaign.crowd import Crowd
from baluarte.nodes.campaign.flights import Flight, Flights
from baluarte.nodes.campaign.plot import Plot
from baluarte.nodes.campaign.space import PIXELS, to_pixels
from baluarte.nodes.campaign.squads import Squads
from baluarte.nodes.common.lookup import child, children, find, shader
from baluarte.nodes.effects.effects import Effects
from baluarte_rules.campaign import CampaignMatch, Magic, Point, Shot, Spell
from godot import Node, Node2D, Vector2, exposed

_SPELL_ARC = 0.12


@exposed
class CampaignField(Node2D):
    crowd = child(Crowd, "Crowd")
    squads = child(Squads, "Squads")
    flights = child(Flights, "Flights")
    effects = child(Effects, "Effects")

    def set_stage(self, stage: Node, match: CampaignMatch) -> None:
        self._match = match
        self.core = find(stage, Core, "Core")
        self.plots = children(find(stage, Node, "Plots"), Plot)
        self.circles = children(find(stage, Node, "Circles"), Circle)
        geometry = match.setup.geometry
        if (len(self.plots), len(self.circles)) != (len(geometry.plots), len(geometry.circles)):
            raise LookupError("Plots and Circles may hold only plot.tscn and circle.tscn")
        self._shown_towers: object = None
        self._busy_plots: list[int] = []
        self.crowd.prepare(match)
        self.squads.prepare(match, self.crowd)
        self._shot_scenes: dict[tuple[str, Magic | None], str] = {}
        self._shot_arcs: dict[str, float] = {}
        for form in match.setup.forms.values():
            tower = looks.tower(form)
            for carried in looks.magics_shot_by(form):
                scene = self._shot_scenes[form.id, carried] = looks.shot_scene(form, carried)
                self._shot_arcs.setdefault(scene, tower.shot_arc)
            tower.free()
        shader("batches/rig")  # Compiled now, and not as the first tower is finished.
        for scene in self._shot_arcs:
            self.flights.expect(scene)
        for magic in {summon.magic for summon in match.setup.summons.values()}:
            self.flights.expect(f"campaign/magic/{magic}")

    def forget(self) -> None:
        self._shown_towers = None
        self.crowd.forget()
        self.squads.forget()
        self.flights.keep_only(set())
        self.effects.clear()

    def show_sites(self) -> None:
        state, setup = self._match.state, self._match.setup
        # Most towers stand unchanged for minutes, and a call for each adds up.
        towers = [
            tower and (tower.form, tower.abilities, not tower.construction, tower.silenced_until)
            for tower in state.towers
        ]
        is_changed = (towers, state.plans) != self._shown_towers
        if is_changed:
            self._shown_towers = towers, dict(state.plans)
        looked_at = range(len(towers)) if is_changed else self._busy_plots
        self._busy_plots = [n for n in looked_at if self.plots[n].show_state(self._match, n)]
        for circle, caster in zip(self.circles, state.casters, strict=True):
            circle.show_state(caster, setup, state.tick)

    def show_movers(self) -> None:
        state = self._match.state
        self.core.show_state(state.core_health, self._match.setup.core_health)
        self.crowd.show_state()
        self.squads.show_state()
        flying: list[Shot | Spell] = [*state.shots, *state.spells]
        self.flights.keep_only({each.id for each in flying})
        for each in flying:
            if each.id not in self.flights.scene_of:
                flight = self._shot(each) if isinstance(each, Shot) else self._spell(each)
                self.flights.launch(each.id, flight)

    def chest_of(self, enemy: int, at: Point) -> Vector2:
        """The rules' point `at`, moved to where that enemy's body is drawn in relation to it."""
        figure, living = self.crowd.last_drawn(enemy), self._match.state.enemies.get(enemy)
        if figure is None:
            return to_pixels(at)
        x, y, _, height = figure
        now = self._match.place_of(living) if living else at
        return Vector2(x + (at[0] - now[0]) * PIXELS, y - height * 0.45 + (at[1] - now[1]) * PIXELS)

    def _shot(self, shot: Shot) -> Flight:
        plot = self.plots[shot.source.site]
        start = plot.tower.muzzle if plot.tower else plot.global_position
        end = self.chest_of(shot.target, shot.aim)
        scene = self._shot_scenes[shot.source.id, shot.magic]
        ticks = shot.fired_tick, shot.lands_tick
        return Flight(scene, start, end, *ticks, self._shot_arcs[scene])

    def _spell(self, spell: Spell) -> Flight:
        circle = self.circles[spell.source.site]
        start = circle.summon.muzzle if circle.summon else circle.global_position
        scene = f"campaign/magic/{self._match.setup.summons[spell.source.id].magic}"
        ticks = spell.cast_tick, spell.lands_tick
        return Flight(scene, start, to_pixels(spell.aim), *ticks, _SPELL_ARC)
