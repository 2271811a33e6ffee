"""The reach of each presence at work, and of the one that is about to be summoned."""

from math import dist

from baluarte.app.campaign.loadout_magic import presences_of
from baluarte.nodes.campaign import talent_wording
from baluarte.nodes.campaign.battle import CampaignBattle
from baluarte.nodes.campaign.presence_ring import PresenceRing
from baluarte.nodes.campaign.sites import Site, Sites
from baluarte.nodes.campaign.space import PIXELS, to_pixels
from baluarte.nodes.campaign.summoner import Summoner
from baluarte.nodes.common.lookup import child, find, spawn
from baluarte.nodes.hud.battle_part import BattlePart
from godot import Node2D, Sprite2D, Vector2, export, exposed


@exposed
class Presences(BattlePart[CampaignBattle]):
    sign_position = export(Vector2, default=Vector2(-44, 8))
    """Of the sign on a tower that gains. Further signs stand above it."""

    _sites = child(Sites, "%Sites")
    _summoner = child(Summoner, "%Summoner")

    def _ready(self) -> None:
        self._marks: list[Node2D] = []
        self._has_any = any(talent.presence for talent in self.battle.match.setup.talents)

    def refresh(self) -> None:
        if not self._has_any:
            return
        state, slot = self.battle.match.state, self._summoner.slot
        chosen = None if slot is None else state.bar[slot]
        summons = [caster.summon if caster else chosen for caster in state.casters]
        standing = [caster is not None for caster in state.casters]
        built = [plot for plot, tower in enumerate(state.towers) if tower and tower.form]
        pointed = self._sites.pointed_at
        pointed = pointed if pointed and pointed.kind == "circle" else None
        if self.changed("marks", (summons, standing, built, pointed)):
            while self._marks:
                self._marks.pop().queue_free()
            self._signs: dict[int, set[str]] = {plot: set() for plot in built}
            for circle, summon in enumerate(summons):
                if summon:
                    self._mark(circle, summon, standing[circle], pointed == Site("circle", circle))

    def _mark(self, circle: int, summon: str, is_standing: bool, is_pointed_at: bool) -> None:
        setup = self.battle.match.setup
        centre = setup.geometry.circles[circle]
        for talent, presence in presences_of(setup, summon):
            ring = spawn("campaign/presence_ring", PresenceRing, self.battle.field)
            ring.position = to_pixels(centre)
            picture = talent_wording.icon(talent.id)
            ring.show_reach(
                presence.radius * PIXELS, setup.summons[summon].magic, picture, is_pointed_at
            )
            self._marks.append(ring)
            for plot in self._signs if presence.towers and (is_standing or is_pointed_at) else ():
                if dist(setup.geometry.plots[plot], centre) <= presence.radius:
                    self._sign(plot, talent.id)

    def _sign(self, plot: int, talent: str) -> None:
        if talent not in self._signs[plot]:
            sign = spawn("campaign/presence_sign", Node2D, self.battle.field)
            place = to_pixels(self.battle.match.setup.geometry.plots[plot]) + self.sign_position
            sign.position = place + Vector2(0, -42 * len(self._signs[plot]))
            find(sign, Sprite2D, "Icon").texture = talent_wording.icon(talent)
            self._signs[plot].add(talent)
            self._marks.append(sign)
